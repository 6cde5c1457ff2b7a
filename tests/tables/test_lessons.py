import re
from dataclasses import replace
from functools import cache
from random import Random
from typing import get_args

import pytest

from bot.engine.errors import Refusal
from bot.engine.game import shuffler
from bot.engine.notation import write_move
from bot.engine.rules import Bonuses
from bot.render.catalogue import LANGUAGES, _bundle, has_message
from bot.render.turn.lessons import lesson_end, lesson_text
from bot.render.turn.teaching import typed_move
from bot.render.words import Words
from bot.tables import lobby
from bot.tables.lessons import LESSONS
from bot.tables.lessons.slips import SlipKind
from bot.tables.table import World
from bot.tables.turn.commands import Command, read_line, run_command
from bot.tables.turn.draft import Draft
from bot.tables.turn.offers import offers
from tests.tabletop import bare_table, seats

WORLD = World(0, shuffler(Random(1)))
THREE_LINES = 135
TERMS = {
    "en": "stock,pile,discard,side,meld,rank,natural,wild,opening,frozen|freez,block,canasta,mixed,group,"
    "sequence,samba,book,clean,dirty,foot,bolivia,escalera,go(es|ing)? out,red three,deal,take the pile",
    "sv": "talong,högen,kasta,lag(et|ets)?\\b,kombination,valör,naturlig,vil[dt],första lägg,frys,spärr,"
    "canast,oren,grupp,sekvens,samb[ao],fot,bolivia,escalera,går? ut,röda? tre,giv,ta högen",
}
each_lesson = pytest.mark.parametrize("game", LESSONS)
each_language = pytest.mark.parametrize("language", LANGUAGES)


def typing(table, *lines):
    for line in lines:
        table = run_command(table, table.deals[0].number, 0, read_line(line), WORLD).table
    return table


def wanted(table):
    return LESSONS[table.setup.lesson].move(table.tally.moves, table.deals[0].state.view(0))


@cache
def walk(game):
    """The table at each of the learner's steps, and then at the end."""
    tables = [lobby.begin_if_ready(bare_table(LESSONS[game].rules, lesson=game, seats=seats(1)), WORLD).table]
    while (table := tables[-1]).open:
        tables.append(
            run_command(
                table, table.deals[0].number, 0, Command("whole", write_move(wanted(table))), WORLD
            ).table
        )
    return tables


def at(topic):
    return next(
        table
        for game, lesson in LESSONS.items()
        for table in walk(game)[:-1]
        if lesson.script[table.tally.moves][1] == topic
    )


@cache
def slips(game, step):
    """The table after each wrong try: a draw or any discard, alone or after a ready-made play."""
    table = walk(game)[step]
    plays = [
        Command("offer", offer.key)
        for offer in offers(table.deals[0].draft.plan(table.deals[0].state.view(0)))
    ]
    ends = [
        Command("draw"),
        Command("out"),
        *(Command("discard", card) for card in set(table.deals[0].state.view(0).hand)),
    ]
    found = {}
    for commands in ([*play, end] for play in ([], *([each] for each in plays)) for end in ends):
        after = table
        try:
            for command in commands:
                after = (
                    run_command(after, after.deals[0].number, 0, command, WORLD).table
                    if after.tally.moves == table.tally.moves
                    else after
                )
        except Refusal:
            continue
        if after.deals[0].draft.nudged:
            found[after.deals[0].draft, after.deals[0].draft.slip] = after
    return list(found.values())


def said(table, language="en"):
    return lesson_text(Words(language), table.sight(0)).replace("\ufe0e", "").replace("`", "")


def summary(sight, language="en"):
    return "\n".join(
        section.text for section in lesson_end(Words(language, pictures=False), sight).sections[1:]
    )


def readings(game, language):
    """In order, each text that everyone reads, with those that a slip at that step can bring."""
    *steps, end = walk(game)
    for step, table in enumerate(steps):
        yield said(table, language), [said(each, language) for each in slips(game, step)]
    yield summary(end.sight(0), language), []


@each_lesson
@each_language
def test_a_term_is_first_met_in_bold(game, language):
    untaught = set(TERMS.get(language, TERMS["en"]).split(","))
    for text, asides in readings(game, language):
        for term in sorted(untaught):
            # With a capital, Samba or Bolivia is the name of a game.
            if met := re.search(rf"\b(?!Samba|Bolivia)(?i:{term})", text):
                assert text[: met.start()].count("**") % 2, (term, text)
                untaught.remove(term)
        early = [(term, each) for term in untaught for each in asides if re.search(rf"(?i)\b({term})", each)]
        assert early == []
    assert len(TERMS.get(language, TERMS["en"]).split(",")) - len(untaught) >= 15


@each_lesson
@each_language
def test_a_step_or_a_slip_is_three_lines_on_a_phone(game, language):
    *steps, _ = readings(game, language)
    ideas = [text.splitlines()[0].replace("**", "") for step, asides in steps for text in (step, *asides)]
    assert [idea for idea in ideas if len(idea) > THREE_LINES] == []


@pytest.mark.parametrize(
    ("topic", "lines", "reason", "kept"),
    [
        ("red-three", ["discard K"], "break up your kings", ""),
        ("red-three", ["discard 6"], "6♣ would do in a real game", ""),
        ("red-three", ["discard 3"], "save it", ""),
        ("open", ["discard 5"], "meld first", ""),
        ("open", ["discard 8H"], "need 8♥ for the opening", ""),
        ("open", ["meld 8 8 8", "meld K K K", "discard 7"], "break up your sevens", "8 8 8 K K K"),
        ("open", ["meld K K K, 8 8 8; discard 9"], "9♠ would do", "K K K 8 8 8"),
        ("black-three", ["discard 6"], "6♣ would leave the pile open", ""),
        ("freeze", ["discard 6"], "6♣ would not freeze", ""),
        ("freeze", ["meld 9 9 2; discard 6"], "uses up your wild two", ""),
        ("take", ["draw"], "Your two sevens", ""),
        ("after-take", ["discard 2"], "2♣ is wild", ""),
        ("after-take", ["discard K"], "K♦ fits", ""),
        ("canasta", ["meld K 2; discard 5"], "add 5♣ to their fives", "K 2"),
        ("canasta", ["meld K; discard 3"], "still need 2♣", "K"),
        ("canasta", ["meld K; discard 2"], "Don't throw 2♣ away", "K"),
        ("canasta", ["meld Q Q Q", "meld K 2", "discard 3"], "You may meld Q♠ Q♥ Q♦", "K 2"),
        ("canasta", ["meld Q Q 2, K; discard 3"], "Put 2♣ on the kings", "K"),
        ("ask", ["meld J J J; discard 5"], "with cards in hand", "J J J"),
        ("ask", ["out"], "without asking", "Q Q Q J J J 9 9 9 8"),
        ("sequence", ["meld JH-AH; discard 3"], "needs 10♥", "A K Q J"),
        ("sequence", ["meld 4 4 4, 10H-AH; discard 3"], "You may meld 4", "A K Q J 10"),
        ("sequence-take", ["take 9H, 4 4 4"], "You may meld 4", ""),
        ("samba", ["discard 8"], "makes your sequence a samba", ""),
        ("wild-meld", ["discard 4"], "The wild meld needs", ""),
        ("foot", ["meld K; discard 7"], "play on from your foot", "K"),
        ("foot", ["meld K 2; discard 7"], "Put the wild with the sevens", "K"),
        ("books-take", ["draw"], "Your two queens", ""),
        ("samba-out", ["meld 7S 7S 7S, 7D 7D 7C > new; discard 9"], "in one group", "7 7 7"),
    ],
)
def test_a_slip_is_explained_and_keeps_the_melds_that_were_right(topic, lines, reason, kept):
    table = typing(at(topic), *lines)
    assert table.tally.moves == at(topic).tally.moves
    assert reason in said(table)
    laid = [
        card[:-1]
        for step in table.deals[0].draft.plan(table.deals[0].state.view(0)).steps
        for card in step.cards
    ]
    assert sorted(laid) == sorted(kept.split())
    assert (
        typing(table, typed_move(Words(), table.deals[0].state.view(0), wanted(table))).tally.moves
        > table.tally.moves
    )


@each_lesson
@each_language
def test_the_line_that_the_terminal_suggests_plays_on_after_any_slip(game, language):
    for step, following in enumerate(walk(game)[1:]):
        for table in {each.deals[0].draft: each for each in slips(game, step)}.values():
            line = typed_move(Words(language), table.deals[0].state.view(0), wanted(table))
            assert typing(table, line).tally.moves == following.tally.moves, line


def test_only_what_is_left_to_do_is_asked_for():
    assert said(at("open")).endswith("(4/14):** meld K×3, 8×3, then discard 5♣.")
    assert said(typing(at("open"), "meld 8 8 8")).endswith("** meld K×3, then discard 5♣.")
    assert said(typing(at("open"), "meld 8 8 8, K K K; discard 9")).endswith("** discard 5♣.")
    assert said(typing(at("after-take"), "meld J J J")).endswith("** take back J♠ J♥ J♦, then discard 6♣.")


def test_after_going_out_unasked_only_the_question_is_left():
    table = typing(at("ask"), "out")
    assert said(table).endswith("** ask your partner if you may go out.")
    assert not typing(table, "ask").open


def test_a_nudge_stored_with_no_slip_still_reads():
    assert "this lesson needs another" in said(
        at("open").with_each_deal(lambda deal: deal.with_draft(Draft(nudged=True)))
    )


def test_every_slip_has_words_and_a_step_rewords_only_real_slips():
    kinds = set(get_args(SlipKind))
    assert all(has_message("en", f"lesson-slip-{kind}") for kind in kinds)
    topics = {topic for lesson in LESSONS.values() for _, topic in lesson.script if topic}
    messages = [_bundle("en").get_message(f"lesson-{topic}") for topic in topics]
    assert {kind for message in messages for kind in message.attributes} <= kinds


@pytest.mark.parametrize(
    ("game", "facts"),
    [
        ("canasta", ["120 from 3,000 points.", "at most 3 in a meld", "with no meld", "to 5,000"]),
        ("samba", ["150 from 7,000", "at most 2 in a group", "2 sambas or canastas", "to 10,000"]),
    ],
)
def test_a_lesson_ends_with_what_a_real_game_needs(game, facts):
    text = summary(walk(game)[-1].sight(0))
    assert [each for each in ("joker 50, ace and two 20", "cost 100 each", *facts) if each not in text] == []


@each_language
def test_the_summary_follows_the_rules(language):
    sight = walk("canasta")[-1].sight(0)
    changes = {"minimums": ((0, 61), (777, 62)), "least_minimum": 63, "max_wilds": 64, "out_bonus": 65}
    rules = replace(sight.rules, **changes, target=66, bonuses=Bonuses(red_three=67))
    numbers = set(map(int, re.findall(r"\d+", summary(replace(sight, rules=rules), language))))
    assert numbers == {0, 777, *range(61, 68), 50, 20, 10, 5}
