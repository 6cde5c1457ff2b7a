"""Hints and lessons, in words."""

from collections.abc import Iterator, Sequence
from functools import partial

from bot.computer.advice import Advice, Reason
from bot.engine.cards import JOKER, SUITS, Card, by_rank, in_order
from bot.engine.moves import Answer, Ask, Finish, Lay, Move, Take
from bot.engine.plan import Plan
from bot.engine.suggest import ways_to_take
from bot.engine.view import View
from bot.render.actions.panel import PlayHint
from bot.render.message import Button, Message, lines
from bot.render.table.match_text import in_deal
from bot.render.turn.offer_text import clearest, offer_text, steps_text, with_target
from bot.render.words import SUIT_SIGNS, Words
from bot.tables.sight import Sight
from bot.tables.turn.offers import Offer


def hint_message(words: Words, sight: Sight, advice: Advice) -> Message:
    words = words.for_game(sight.rules)
    move = move_text(words, sight.view, advice.move) if sight.view else ""
    play = Button(words("button-hinted"), PlayHint(sight.id, sight.stamp), "primary")
    return Message(
        lines(in_deal(words, sight, words("hint", move=move)), reasons_text(words, advice.reasons)),
        rows=((play,),),
    )


def reasons_text(words: Words, reasons: Sequence[Reason]) -> str:
    return " ".join(words.filled(f"reason-{reason.code}", reason.fields) for reason in reasons)


def move_text(words: Words, view: View, move: Move) -> str:
    plan = Plan.begin(view)
    match move:
        case Take(steps):
            return words("move-take", melds=steps_text(words, plan, steps))
        case Finish(steps, discard):
            text = offer_text(words, plan, Offer("out", steps, discard))
            if view.before_foot and not discard:
                return words("move-foot", melds=text)
            return words("move-meld", melds=text) if steps else text
        case Ask(finish):
            return words("move-ask", move=move_text(words, view, finish))
        case Answer(yes):
            return words("move-yes" if yes else "move-no")
        case _:
            return words(f"move-{move.kind}")


def typed_move(words: Words, view: View, move: Move) -> str:
    """The move as a line that is easy to type: `meld kings, 8 8 2; discard 4`."""
    words, plan = words.plain, Plan.begin(view)
    spellings = partial(_typed_spellings, words)
    match move:
        case Take(steps):
            if steps == (Lay((), steps[0].target),) and ways_to_take(view) == [move]:
                return words("command-take")
            return f"{words('command-take')} {clearest(words, plan, steps, spellings)}"
        case Finish(steps, discard):
            clauses = [f"{words('command-meld')} {clearest(words, plan, steps, spellings)}"] if steps else []
            if discard:
                suited = view.rules.suit_counts(discard)
                card = _typed_card(words, discard) if suited else words.index(discard.rank)
                clauses.append(f"{words('command-discard')} {card}")
            elif view.before_foot:
                clauses.append(words("verb-foot"))
            return "; ".join(clauses)
        case Ask(finish):
            return f"{words('command-ask')}: {typed_move(words, view, finish)}"
        case Answer(yes):
            return words("button-yes" if yes else "button-no").casefold()
        case _:
            return words(f"command-{move.kind}")


def _typed_spellings(words: Words, plan: Plan, lay: Lay) -> Iterator[str]:
    cards = in_order(lay.cards)
    ranks = by_rank(card for card in cards if not card.wild)
    texts = [" ".join(words.index(card.rank) for card in cards)]
    if len(ranks) > 1:
        low, high = cards[-1], cards[0]
        ends = f"{words.index(low.rank)}-{words.index(high.rank)}"
        unbroken = high.rank - low.rank + 1 == len(cards)
        texts = [f"{words('suit-name', suit=low.suit)} {ends}"] if unbroken else []
    elif len(cards) > 1 and list(cards) == by_rank(plan.hand)[cards[0].rank]:
        texts.insert(0, words("rank-many", rank=cards[0].rank))
    for text in (*texts, " ".join(_typed_card(words, card) for card in cards)):
        if text:
            yield text
        yield from with_target(words, text, lay, plan)


def _typed_card(words: Words, card: Card) -> str:
    """With a letter for the suit where that is the initial of its name, and else with its sign."""
    if card.rank == JOKER:
        return words.index(JOKER)
    by_initial = all(words("suit-name", suit=suit)[0].upper() == suit for suit in SUITS)
    return words.index(card.rank) + (card.suit if by_initial else SUIT_SIGNS[card.suit])
