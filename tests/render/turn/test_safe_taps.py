"""Green is good for the player, and a tap made from habit does nothing final."""

from dataclasses import replace
from random import Random

import pytest

from bot.engine.errors import Ambiguous, Unreadable
from bot.engine.moves import Lay
from bot.engine.rules.variants import GAMES, rules_for
from bot.render.actions.panel import Play
from bot.render.message import MENU_LENGTH, Menu
from bot.render.turn.completion import discard_choices, meld_choices
from bot.render.turn.offer_text import LONGEST_LABEL, with_dirtying
from bot.render.turn.panel import panel
from bot.render.words import Words
from bot.tables.turn.commands import VERBS, Command, read_line
from tests.positions import KINGS, NINES, after, position, random_house
from tests.render.turn.test_controls import prompt
from tests.render.turn.test_reading_back import READERS, obeyed, outcome, tapped
from tests.tabletop import actor_of, random_game, table_at
from tests.tapping import verb_of

QUEENS, DIRTY = "QS QS QH QH QC QC", "8S 8S 8H 8H 8C 8C 2D"
BOOKS = {"game": "hand-and-foot", "drawn": True}
IN_HAND = BOOKS | {"feet": ["4S 5S 6S"] * 4}
SPOILS = "(dirties a clean book)", "(makes a natural canasta mixed)"


def buttons(table, words=READERS[0]):
    rows = panel(words, table.sight(actor_of(table))).rows
    return {(y, x): b for y, row in enumerate(rows) if isinstance(row, tuple) for x, b in enumerate(row)}


def plays(table):
    """Each play's label, and whether it is green."""
    offered = (each for each in buttons(table).values() if verb_of(each) == "offer")
    return {each.label.replace("\ufe0e", ""): each.style == "success" for each in offered}


def picking(deal, *ranks):
    table = table_at(deal)
    for rank in ranks:
        table = obeyed(table, Command("rank", str(rank)))
    return table


HARMFUL = {
    "six queens on the table": picking(position("2C 4S 5S 9D", DIRTY, QUEENS, **BOOKS)),
    "six queens in hand": picking(position(f"{QUEENS} 2C 4S 5S", DIRTY, **BOOKS)),
    "the place for a pick": picking(position("2C 4S 5S", DIRTY, "QS QH QC", "9S 9H 2H", **BOOKS), 2),
    "one of many places": picking(position("2C 4S 5S", KINGS, NINES, "7S 7H 7D", drawn=True), 2),
    "the way to the foot": picking(position("2C 7S 7H 7D", DIRTY, QUEENS, **IN_HAND)),
    "a second clean book": picking(position("2C 4S 5S", KINGS, DIRTY, QUEENS, house={"clean": 2}, **BOOKS)),
    "a natural canasta": picking(position("2C 4S 5S", KINGS, drawn=True), 2),
    "a canasta of the draft": obeyed(
        obeyed(table_at(position("QD 2C 4S 5S", QUEENS, drawn=True)), Command("meld", "Q")),
        Command("rank", "2"),
    ),
    "a house that needs a natural": picking(position("2C 4S 5S", QUEENS, drawn=True, house={"clean": 1})),
    "going out": picking(position("2C 2D 9S", KINGS, "9H 9D 2S 2H 9C JK", drawn=True)),
    "a take": picking(position("QS QH QD JK 4S 5S", pile="4D QC", game="hand-and-foot", deal=2)),
    **{
        f"the seventh natural is in hand in {game}": picking(
            position("QD 2C 4S 5S", QUEENS, game=game, drawn=True), 2
        )
        for game in ("canasta", "samba", "bolivia")
    },
}


@pytest.mark.parametrize("name", HARMFUL)
def test_a_play_that_costs_a_clean_canasta_says_so_and_is_not_green(name):
    table = HARMFUL[name]
    shown = {label.replace("\ufe0e", ""): False for label, _ in tapped(READERS[0], table)} | plays(table)
    greens = [green for label, green in shown.items() if label.endswith(SPOILS)]
    assert greens and not any(greens), shown


@pytest.mark.parametrize("name", HARMFUL)
def test_its_label_reads_back(name):
    table = HARMFUL[name]
    for words in READERS:
        for label, command in tapped(words, table):
            if command.verb == "offer":
                assert outcome(table, read_line(label)) == outcome(table, command), label


@pytest.mark.parametrize(
    ("deal", "label"),
    [
        (position("2C 4S 5S", KINGS, QUEENS, **BOOKS), "Book: 2♣ to the queens (makes a dirty book)"),
        (position("2C 4S 5S", QUEENS, drawn=True), "Canasta: 2♣ to the queens (makes a mixed canasta)"),
        (position("2C 4S 5S", "QS QS QH QH QC 2D", **BOOKS), "Book: 2♣ to the queens"),
        (position("QD 2C 4S 5S", DIRTY, QUEENS, **BOOKS), "Book: Q to the queens"),
    ],
)
def test_a_wild_that_the_side_can_spare_stays_green(deal, label):
    assert next(iter(plays(table_at(deal)).items())) == (label, True)


@pytest.mark.parametrize("table", [QUEENS, ""])
def test_meld_all_leaves_the_needed_clean_book_alone(table):
    hand = f"7S 7H 7D 6S 6H 6D 2C 4S 5S {'' if table else QUEENS}"
    label, green = next(iter(plays(table_at(position(hand, DIRTY, *filter(None, [table]), **BOOKS))).items()))
    assert label.startswith("Meld all") and "2♣" not in label and green


@pytest.mark.parametrize("typed", ["", "2", "2C > queens"])
def test_autocomplete_says_so_too(typed):
    sight = table_at(position("2C 4S 5S", DIRTY.replace("8C 8C", "2S 2S"), QUEENS, **BOOKS)).sight(0)
    found = [each for each in meld_choices(Words(), sight, typed, taking=False) if each.value[:2] == "2C"]
    assert found and all(each.label.endswith(SPOILS) for each in found if each.value in ("2C", "2C > #2"))


def test_a_typed_draft_that_does_harm_is_warned_of_and_its_last_button_is_not_green():
    table = obeyed(table_at(position("2C", DIRTY, QUEENS, **IN_HAND)), Command("meld", "2 to the queens"))
    assert "dirty a clean book" in prompt(table)
    assert {each.style for each in buttons(table).values()} == {"secondary"}


def test_the_note_comes_first_in_a_label_that_may_be_cut():
    table = HARMFUL["a natural canasta"]
    plan = table.deals[0].draft.plan(table.deals[0].state.view(0))
    label = with_dirtying(
        Words(), plan, (Lay(table.deals[0].draft.picked, 1),), "Add 2 to the kings".ljust(LONGEST_LABEL)
    )
    assert label.startswith(SPOILS)
    assert obeyed(table, read_line(label)).deals[0].draft.entries


def is_final(table, button):
    if not isinstance(button.action, Play):
        return False
    command = Command(button.action.verb, button.action.text)
    return (
        command.verb in VERBS
        and command.verb != "draw"
        and obeyed(table, command).tally.moves > table.tally.moves
    )


@pytest.mark.parametrize("pile", ["9S", "4D 5D 6D 9S"])
def test_draw_is_leftmost_whatever_the_pile(pile):
    shown = buttons(table_at(position("9H 9D 4C 5C", KINGS, pile=pile)))
    assert (shown[0, 0].label, shown[0, 1].label) == ("Draw", "Take with 9×2")


@pytest.mark.parametrize("words", READERS[:2], ids=repr)
@pytest.mark.parametrize(
    "deal",
    [
        position("9H 9D 4C 5C", KINGS, pile="9S", stock=""),
        position("4C 5C", KINGS, pile="9S", stock=""),
        position("4C", KINGS, drawn=True),
        position("9H 9D 9S 4C", KINGS, KINGS.replace("K", "Q"), players=2, drawn=True),
        after(position("9S 9H 9C 4C", KINGS, drawn=True), "ask meld 9 9 9; discard 4"),
    ],
    ids=["take or pass", "pass", "the last card", "out with no partner", "a question"],
)
def test_nothing_final_begins_a_row(deal, words):
    table = table_at(deal, hints=False)
    finals = [x for (_, x), button in buttons(table, words).items() if is_final(table, button)]
    assert finals and 0 not in finals


def test_a_meld_that_ends_the_deal_at_once_is_called_going_out():
    deal = position("9H 9D 9S", KINGS, KINGS.replace("K", "Q"), players=2, drawn=True)
    table = picking(deal, 9)
    assert not plays(table) and any(each.label.startswith("Go out") for each in buttons(table).values())


@pytest.mark.parametrize(("game", "players"), list(zip(GAMES, (2, 4, 3, 4), strict=True)))
def test_tapping_the_same_place_twice_does_nothing_final(game, players, seed=1):
    rng, count = Random(seed), 0
    for table, _ in random_game(rules_for(game, players, replace(random_house(rng, game), deals=1)), rng):
        for _ in range(4 * table.open):
            drafting = {
                at: b
                for at, b in buttons(table).items()
                if verb_of(b) in ("rank", "pick", "undo", "build", "offer")
            }
            if not drafting:
                break
            at, button = rng.choice(list(drafting.items()))
            if (
                following := obeyed(table, Command(button.action.verb, button.action.text))
            ).tally.moves > table.tally.moves:
                assert at[1]
                break
            table, count = following, count + 1
            there = buttons(table).get(at)
            assert not (there and is_final(table, there)), (button.label, there.label)
    assert count > 20


def test_choices_that_are_left_out_are_counted():
    table = table_at(position("2C 4S 5S", *(f"{r}S {r}H {r}D" for r in "AKQJT98765"), drawn=True))
    with pytest.raises(Ambiguous) as caught:
        obeyed(table, Command("meld", "2"))
    assert Words().refusal(caught.value).endswith("#8` or 2 more.")


BIG_HAND = " ".join(rank + suit for rank in "AKQJT987654" for suit in "SHDC") + " 2C 2D JK"


def test_a_menu_that_is_cut_says_so():
    rows = panel(Words(), table_at(position(BIG_HAND, KINGS, game="samba", drawn=True)).sight(0)).rows
    (menu,) = (row for row in rows if isinstance(row, Menu))
    assert len(menu.entries) == MENU_LENGTH and menu.placeholder.startswith("25 of ")


def test_autocomplete_that_is_cut_says_so_and_that_entry_plays_nothing():
    table = table_at(position(BIG_HAND, KINGS, drawn=True))
    lists = {
        "discard": discard_choices(Words(), table.sight(0), ""),
        "meld": meld_choices(Words(), table.sight(0), "", taking=False),
    }
    for verb, options in lists.items():
        assert len(options) == MENU_LENGTH and "more" in options[-1].label
        with pytest.raises(Unreadable):
            obeyed(table, Command(verb, options[-1].value))
    assert {"4S", "2D", "JK"} <= {option.value for option in lists["discard"]}
