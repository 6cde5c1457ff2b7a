import re

import pytest

from bot.computer import choose
from bot.tables.header import Status
from bot.tables.lessons import LESSONS
from bot.tables.timing.pace import DAY
from tests.club import labels_of, text_of
from tests.positions import KINGS, position

# What a learner taps, reading the lesson; a label with a colon is in the menu.
TAPS = {
    "canasta": "Draw,4,Discard,Draw,Open:,5,Discard,Draw,3,Discard,Draw,2,Discard,Take with,6,Discard,"
    "Draw,Canasta:,3,Discard,Draw,Ask partner",
    "samba": "Draw,Open: 10♥,3,Discard,Take with,3,Discard,Draw,Samba: 8♥,6,Discard,Draw,Go out",
    "bolivia": "Draw,Open: 2,4,Discard,Draw,Bolivia:,3,Discard,Draw,Go out",
    "hand-and-foot": "Draw,Meld all:,5,Discard,Draw,Reach the foot:,Pick up your foot,"
    "Book:,Add 7,6,Discard,Take with,Go out",
}
OWN_IDEAS = {
    "samba": ["sequence", "samba"],
    "bolivia": ["wild meld", "escalera"],
    "hand-and-foot": ["clean", "dirty", "foot"],
}
IDEAS = [
    "red three",
    "opening",
    "black three",
    "frozen",
    "whole pile",
    "canasta",
    "ask your partner",
    "The score",
]


@pytest.mark.parametrize("game", LESSONS)
async def test_a_lesson_is_played_by_taps_in_one_private_message_even_with_closed_dms(club, game):
    club.ann.close_dms()
    panel = await club.ann.slash("canasta learn", game=game)
    read = text_of(panel)
    for label in TAPS[game].split(","):
        panel = await (club.ann.pick if ":" in label else club.ann.tap)(label, panel)
        read += text_of(panel)
    assert "the lesson is over" in panel.content
    assert "Card values" in text_of(await club.ann.tap("Worth remembering", panel))
    assert "Try this" not in read
    assert all(idea in read for idea in (IDEAS if game == "canasta" else OWN_IDEAS[game]))
    assert club.public() == club.ann.dms == []
    assert "Your turn" in text_of(await club.ann.tap("Play a deal", panel))
    assert ((table := await club.table(2)).rules.game, table.setup.level) == (game, "easy")


TERMS = {
    "frozen": "fro?[ez]", "opening": r"open(ing|s\b| for)|to open", "natural": "natural", "wild": "wild",
    "meld": "meld", "canasta": "canasta", "go out": "go(es|ing)? out", "blocks": "block", "rank": "rank",
    "sequence": "sequence", "book": "book", "discard": "discard",
}  # fmt: skip


@pytest.mark.parametrize("game", LESSONS)
async def test_a_lesson_begins_with_the_aim_and_uses_no_word_before_it_teaches_it(club, game):
    panel, taught = await club.ann.slash("canasta learn", game=game), ""
    assert "The aim" in text_of(panel)
    for label in TAPS[game].split(","):
        said = " ".join([*(each.description or "" for each in panel.embeds), *labels_of(panel)]).casefold()
        step = next(each.description for each in panel.embeds if "Now (" in (each.description or ""))
        taught += " ".join(re.findall(r"\*\*(.+?)\*\*", step.partition("**Now (")[0])).casefold() + " "
        early = [
            term for term, spelt in TERMS.items() if re.search(spelt, said) and not re.search(spelt, taught)
        ]
        assert not early, said
        panel = await (club.ann.pick if ":" in label else club.ann.tap)(label, panel)


async def test_a_lesson_that_is_left_goes_on_from_its_message_or_from_learn(club):
    panel = await club.ann.tap("Draw", await club.ann.slash("canasta learn"))
    await club.wait(3 * DAY)
    assert not await club.manager.tables_of(club.ann.id)
    assert "Now (3/" in text_of(await club.ann.tap("Discard", await club.ann.tap("4", panel)))
    await club.wait(3 * DAY)
    await club.ann.slash("canasta learn", game="samba")
    resumed = await club.ann.slash("canasta learn")
    assert "Now (3/" in text_of(resumed)
    assert "Now (1/" in text_of(await club.ann.tap("Start over", resumed))


@pytest.mark.parametrize("game", LESSONS)
async def test_a_wrong_move_gets_a_nudge_at_every_step_in_swedish_and_the_hint_plays_on(club, game):
    club.locales[club.ann.id] = "sv-SE"
    await club.ann.slash("canasta learn", game=game)
    nudges = 0
    while (table := await club.table()).open:
        wanted = LESSONS[game].script[table.tally.moves][0]
        if wanted.startswith("take"):
            nudges += "Prova så här" in await club.ann.says("draw")
        elif wanted != "draw":
            nudges += "Prova så här" in await club.ann.says(
                "discard", card=str(table.deals[0].state.view(0).hand[0])
            )
        assert (await club.table()).tally.moves == table.tally.moves
        await club.ann.tap("Spela draget", await club.ann.slash("hint"))
    assert table.status is Status.FINISHED
    assert nudges == sum(bool(topic) and move != "draw" for move, topic in LESSONS[game].script)


async def test_a_lesson_begun_again_replaces_the_last(club):
    for _ in range(2):
        await club.ann.slash("canasta learn")
    assert [each.id for each in await club.manager.games.of_person(club.ann.id)] == [2]


async def test_a_hint_gives_a_move_and_a_reason_and_can_be_played(club):
    await club.start_at(position("9S 9H 9C 4C", KINGS, players=3, drawn=True), people=1)
    hint = await club.ann.tap("Hint")
    move, reason = text_of(hint).splitlines()
    assert (move, reason[-1]) == ("Hint: meld 9×3; discard 4♣.", ".")
    await club.ann.tap("Play this", hint)
    assert (await club.table()).scores[0].ending.seat == 0


@pytest.mark.parametrize(
    ("people", "options", "on"),
    [(2, {}, True), (2, {"hints": False}, False), (4, {}, False), (4, {"hints": True}, True)],
)
async def test_hints_are_off_in_a_rated_game_unless_the_table_says_otherwise(club, people, options, on):
    await club.start_at(position("KS 4C"), people, **options)
    assert ("Hint" in labels_of(club.ann.panel)) == on
    assert ("Hint: draw" if on else "Hints are off") in await club.ann.says("hint")
    assert ("not your turn" if on else "Hints are off") in await club.bo.says("hint")


async def test_start_sets_the_level_and_a_stand_in_always_plays_normal(club, monkeypatch):
    levels = {}

    def noting(view, level):
        levels[view.seat] = level
        return choose(view, "easy")

    async def in_the_worker(view, level, background):
        return noting(view, level)

    monkeypatch.setattr("bot.manager.computers.choose", noting)
    monkeypatch.setattr("bot.manager.computers.workers_move", in_the_worker)
    await club.ann.slash("canasta new")
    await club.bo.slash("canasta join")
    await club.ann.confirm("canasta start", level="hard")
    await club.bo.slash("canasta away")
    while len(levels) < 3:
        await club.ann.type_move()
    assert levels.pop((await club.table()).seat_of(club.bo.id)) == "normal"
    assert set(levels.values()) == {"hard"}


async def test_a_lesson_that_was_left_for_days_answers_as_it_did(club):
    panel = await club.ann.tap("Draw", await club.ann.slash("canasta learn"))
    before = [await club.ann.says(command) for command in ("hand", "hint", "table", "canasta rules")]
    await club.wait(2 * 86400)
    assert await club.manager.tables_of(club.ann.id) == []
    assert [await club.ann.says(command) for command in ("hand", "hint", "table", "canasta rules")] == before
    assert "Your hand" in await club.ann.details(panel)
    await club.ann.tap(labels_of(hint := await club.ann.tap("Hint", panel))[0], hint)
    assert (await club.table()).open and (await club.table()).tally.moves > 1
