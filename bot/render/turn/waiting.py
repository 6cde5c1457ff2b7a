"""What a player can do between turns, and their plan."""

from collections.abc import Iterator
from dataclasses import replace

from bot.engine.cards import Card, by_rank
from bot.engine.plan import Plan
from bot.engine.view import Phase, Turn, View
from bot.render import names
from bot.render.actions.home import NextTable
from bot.render.actions.panel import AskForPlan, LookAtDeal, Nudge, Refresh, SetPlan, ShowPile
from bot.render.message import MOST_BUTTONS, ROW_WIDTH, Button, Message, Row, Section, lines, rows_of
from bot.render.pictures import hand_picture
from bot.render.table.channel import details_button
from bot.render.table.match_text import deal_name
from bot.render.table.talk_text import may_talk, reaction_buttons, say_button
from bot.render.turn.hand_text import hand_text
from bot.render.words import Words, moment
from bot.tables.sight import Sight
from bot.tables.timing.pace import PACES
from bot.tables.turn.warnings import could_be_melded


def waiting_controls(words: Words, sight: Sight, view: View) -> tuple[str, list[Row]]:
    """The panel is not edited as the turn goes round, so it names nobody's turn and has Refresh."""
    if sight.result.playing_out or not sight.has_company:
        return "", next_table_row(words, sight)

    may_plan = not sight.seats[view.seat].away and view.board.turn.seat != view.seat
    first = [Button(words("button-refresh"), Refresh(sight.id))]
    if may_plan:
        first.append(Button(words("button-plan"), AskForPlan(sight.id, sight.deal_number)))
    if may_talk(sight):
        first.append(say_button(words, sight))
    if PACES[sight.setup.pace].nudge_after:
        first.append(Button(words("button-nudge"), Nudge(sight.id)))
    looks = (Button(words("button-pile-short"), ShowPile(sight.id)), details_button(words, sight))
    reactions = reaction_buttons(words, sight) if may_talk(sight) and words.talk else []
    others = [
        Button(deal_name(words.plain, each.number), LookAtDeal(sight.id, each.number))
        for each in sight.open_deals
        if each.number != sight.deal_number
    ]
    text = lines(
        words("waiting", when=moment(max(each.since for each in sight.open_deals))),
        _plan_line(words, view, sight.turn.planned) if sight.turn.planned else "",
    )
    return text, [*next_table_row(words, sight), tuple(first), (*looks, *reactions), *rows_of(others)]


def next_table_row(words: Words, sight: Sight) -> list[Row]:
    button = Button(words("button-next-table"), NextTable(), "primary")
    return [(button,)] if sight.inbox.waited_for_elsewhere else []


def plan_reports(words: Words, sight: Sight) -> Iterator[str]:
    for report in sight.inbox.plan_reports:
        if report.drew:
            text = words("plan-played", drew=words.cards(report.drew), card=words.card(report.card))
        else:
            text = words("plan-stopped", card=words.card(report.card))
        yield f"{deal_name(words, report.deal)}: {text}" if sight.rules.at_once else text


def plan_question(words: Words, sight: Sight, view: View) -> Message:
    """A button for each card that could be thrown. Of a huge hand, for one of each rank."""
    cards = list({_short_name(words.plain, view, card): card for card in view.hand}.values())
    if len(cards) > MOST_BUTTONS - ROW_WIDTH:
        cards = [same[0] for same in by_rank(view.hand).values()]
    buttons = [
        Button(
            _short_name(words.plain, view, card),
            SetPlan(sight.id, sight.deal_number, card),
            "primary" if card == sight.turn.planned else "secondary",
        )
        for card in cards
    ]
    withdraw = (
        [Button(words("button-no-plan"), SetPlan(sight.id, sight.deal_number))] if sight.turn.planned else []
    )
    back = Button(words("button-form-back"), Refresh(sight.id))
    if words.drawn:
        hand = Section(words("plan-how"), picture=hand_picture(words, view))
    else:
        hand = Section(lines(hand_text(words, view, view.hand), words("plan-how")))
    return Message(
        _headed(words, sight, words("plan-question")), (hand,), (*rows_of(buttons), (*withdraw, back))
    )


def plan_offer(words: Words, sight: Sight, card: Card) -> Message:
    """The answer to a discard out of turn."""
    button = Button(
        words("button-plan-this", card=words.plain.card(card)),
        SetPlan(sight.id, sight.deal_number, card),
        "primary",
    )
    return Message(_headed(words, sight, words("plan-offer", card=words.card(card))), rows=((button,),))


def _headed(words: Words, sight: Sight, text: str) -> str:
    deal = f" · {deal_name(words, sight.deal_number)}" if sight.rules.at_once else ""
    return lines(f"**{names.table_title(words, sight)}**{deal}", text)


def _short_name(words: Words, view: View, card: Card) -> str:
    return words.card(card) if view.rules.suit_counts(card) else words.rank(card.rank)


def _plan_line(words: Words, view: View, card: Card) -> str:
    after_a_draw = replace(view, board=replace(view.board, turn=Turn(view.seat, Phase.PLAY)))
    meldable = could_be_melded(Plan.begin(after_a_draw), card)
    return words("plan-set-meldable" if meldable else "plan-set", card=words.card(card))
