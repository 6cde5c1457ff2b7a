"""Whatever the bot calls a play, typing that makes the play."""

import re
from collections import Counter
from itertools import cycle, islice
from random import Random

import pytest

from bot.engine.errors import Ambiguous, Refusal
from bot.engine.game import shuffler
from bot.engine.moves import Answer, Ask, Finish, Lay, Take
from bot.engine.notation import write_cards, write_move, write_steps
from bot.engine.rules.variants import rules_for
from bot.engine.view import Phase
from bot.render.actions.panel import Play
from bot.render.catalogue import LANGUAGES
from bot.render.message import Menu
from bot.render.turn.completion import discard_choices, meld_choices
from bot.render.turn.offer_text import offer_label
from bot.render.turn.panel import panel
from bot.render.turn.teaching import move_text, typed_move
from bot.render.words import Words, shorten
from bot.tables.table import World
from bot.tables.turn.commands import Command, read_line, run_command
from bot.tables.turn.offers import offers
from tests.positions import KINGS, position, random_house, random_move
from tests.tabletop import actor_of, random_game, table_at

READERS = [Words(language, text_only, markup=False) for language in LANGUAGES for text_only in (False, True)]
PLAIN_BUTTONS = ("draw", "take", "pass", "out", "ask", "yes", "no", "undo")


def obeyed(table, command):
    return run_command(
        table, table.deals[0].number, actor_of(table), command, World(0, shuffler(Random(0)))
    ).table


def outcome(table, command):
    """What the command leads to, less the suits that change nothing."""

    def faces(cards):
        return sorted(card if table.rules.suits_matter and card.natural else str(card.rank) for card in cards)

    try:
        after = obeyed(table, command)
    except Refusal as refusal:
        return refusal.kind
    deal = after.deals[0].state
    if len(after.scores) > len(table.scores):
        return after.scores[-1]
    plan = after.deals[0].draft.plan(after.deals[0].state.view(actor_of(table)))
    if deal.question:
        plan = plan.begin(deal.view(actor_of(table))).extend(deal.question.steps)
    melds = [faces(meld.cards) for meld in plan.melds if meld]
    discards = faces(deal.pile[-1:]), faces(filter(None, [after.deals[0].draft.discard]))
    return after.tally.moves, deal.turn.phase, deal.totals, faces(plan.hand), melds, discards


def tapped(words, table):
    for row in panel(words, table.sight(actor_of(table))).rows:
        if isinstance(row, Menu):
            yield from ((each.label, Command(each.action.verb, each.action.text)) for each in row.entries)
        else:
            yield from (
                (b.label, Command(b.action.verb, b.action.text)) for b in row if isinstance(b.action, Play)
            )


def labels(words, table, rng):
    """Each label, the command that it stands for, and the typed commands that must do the same."""
    sight = table.sight(actor_of(table))
    drawing = sight.board.turn.phase is Phase.DRAW
    for label, command in tapped(words, table):
        if command.verb in PLAIN_BUTTONS:
            yield command, read_line(label)
        elif command.verb in ("offer", "discard") and not re.search(r": \d+ (cards|kort)\b", label):
            line = read_line(label)
            verb = "discard" if command.verb == "discard" else "take" if line.verb == "take" else "meld"
            yield from ((command, line), (command, Command(verb, label)))
    verb = "take" if drawing else "meld"
    for typed in ("", " ".join(rng.choices(sight.view.hand, k=2))):
        for option in meld_choices(words, sight, typed, taking=drawing)[:4]:
            yield Command(verb, option.value), Command(verb, option.label)
    for option in [] if drawing else discard_choices(words, sight, "")[-2:]:
        yield Command("discard", option.value), Command("discard", option.label)
    if table.deals[0].draft.empty:
        move = random_move(sight.view, rng)
        goes_out = isinstance(move, Finish) and not move.discard  # typed, it waits for Go out or Ask
        meant = Command("meld", write_steps(move.steps)) if goes_out else Command("whole", write_move(move))
        if isinstance(move, Answer):
            meant = Command(write_move(move))
        yield from ((meant, read_line(say(words, sight.view, move))) for say in (move_text, typed_move))
        if isinstance(move, Take | Ask):
            yield meant, Command(verb, move_text(words, sight.view, move))


def check(words, table, rng):
    count = 0
    for meant, typed in labels(words, table, rng):
        assert outcome(table, typed) == outcome(table, meant), (
            typed.text,
            meant.text,
            table.deals[0].state.view(actor_of(table)),
        )
        count += 1
    return count


def check_game(game, players, seed, turns):
    rng, readers, count = Random(seed), cycle(READERS), 0
    for table, _ in islice(random_game(rules_for(game, players, random_house(rng, game)), rng), turns):
        words = rng.choice(READERS) if table.tally.moves % 2 else next(readers)
        moves = table.tally.moves
        for _ in range(2):
            if not table.open or table.tally.moves != moves:
                break
            count += check(words, table, rng)
            drafting = [c for _, c in tapped(words, table) if c.verb in ("offer", "rank", "pick", "build")]
            table = obeyed(table, rng.choice(drafting)) if drafting else table
    return count


@pytest.mark.parametrize(("game", "players"), [("canasta", 2), ("canasta", 4), ("samba", 2), ("samba", 4)])
def test_every_label_of_a_random_game_reads_back(game, players):
    assert check_game(game, players, seed=players, turns=24) > 200


TRICKY = {
    "a take with a third nine in hand": position("9S 9H 9D 4C 5C", KINGS, pile="4D 9C"),
    "the top card alone, with its twin in hand": position("KD 4C 5C", KINGS, pile="4D KD"),
    "five fours and four fives": position("4S 4S 4H 4H 4D 5S 5H 5D 5C 9C 8C", KINGS, drawn=True),
    "two wilds that complete a canasta": position("KD 2C 2C JK 4C 5C", "KS KS KH", "9S 9H 9D", drawn=True),
    "a second group": position("KS KH KD 4C 9C", "KS KH KC", "KD KD 2C", game="samba", drawn=True),
    "going out": position("3S 3S 3C AS AH 2C 8H 9H 4C", KINGS, KINGS, "5H 6H 7H", game="samba", drawn=True),
}


@pytest.mark.parametrize("words", READERS, ids=repr)
@pytest.mark.parametrize("name", TRICKY)
def test_labels_that_could_be_misread_read_back(name, words):
    assert check(words, table_at(TRICKY[name]), Random(0)) > 5


def test_a_label_grows_only_where_it_must():
    def first(deal):
        plan = table_at(deal).deals[0].draft.plan(deal.view(0))
        return offer_label(Words(), plan, offers(plan)[0])

    assert first(position("9S 9H 4C 5C", KINGS, pile="4D 9C")) == "Take with 9×2"
    assert first(TRICKY["a take with a third nine in hand"]) == "Take with 9×2"


@pytest.mark.parametrize("words", READERS, ids=repr)
@pytest.mark.parametrize(
    ("deal", "verb", "text"),
    [
        (position("7S 7H 4C 2C", "9S 9H 9D", pile="4D 7C"), "take", "2 7s"),
        (position("KS KS KD 4C 5C", "KS KH KC", "KD KD 2C", game="samba", drawn=True), "meld", "K K"),
        (position("KS KH KD KC 4C 5C", "KS KH KC", game="samba", drawn=True), "meld", "K K K > new"),
        (position("KS KH KD QS QH QD 2C 4C 5C", drawn=True), "meld", "KKK 2 QQQ"),
        (position("KS KH 4C", game="samba", drawn=True), "discard", "K"),
    ],
)
def test_each_choice_of_an_ambiguous_text_reads_back(deal, verb, text, words):
    table = table_at(deal)
    with pytest.raises(Ambiguous) as caught:
        obeyed(table, Command(verb, text))
    seen = Counter()
    for choice in caught.value.fields["choices"]:
        steps = (choice,) if isinstance(choice, Lay) else choice
        meant = write_steps(steps) if isinstance(steps[0], Lay) else write_cards(steps)
        shown = words._field("choices", (choice,))
        result = outcome(table, Command(verb, shown))
        assert result == outcome(table, Command(verb, meant)), shown
        assert result != "ambiguous"
        seen[repr(result)] += 1
    assert len(seen) == seen.total() > 1


@pytest.mark.parametrize("words", READERS, ids=repr)
def test_a_label_cut_short_is_refused(words):
    table = table_at(TRICKY["going out"])
    plan = table.deals[0].draft.plan(table.deals[0].state.view(0))
    label = offer_label(words, plan, offers(plan)[0])
    assert {outcome(table, Command("meld", shorten(label, most))) for most in range(2, len(label))} == {
        "unreadable"
    }
