"""Every message keeps Discord's limits, in each language, with the longest names and the largest hands."""

import re
from dataclasses import replace
from random import Random

import pytest

from bot.engine.cards import in_order
from bot.engine.errors import Refusal
from bot.engine.game import shuffler
from bot.engine.rules import House
from bot.engine.rules.options import OPTIONS
from bot.engine.rules.variants import GAMES, rules_for
from bot.engine.suggest import ways_to_take
from bot.engine.tuples import put
from bot.engine.view import Phase
from bot.render.catalogue import LANGUAGES
from bot.render.table.channel import (
    channel_message,
    mention_message,
    pile_message,
    score_message,
    table_message,
)
from bot.render.table.history_text import moves_message, scores_message
from bot.render.table.record_text import games_message, leaderboard_message, stats_message
from bot.render.table.rules_text import help_message, rules_message
from bot.render.table.timing_text import back_message, invitation
from bot.render.turn.completion import discard_choices, meld_choices
from bot.render.turn.panel import details, panel
from bot.render.words import Words
from bot.tables import lobby
from bot.tables.concerns.remarks import Remark
from bot.tables.concerns.votes import Invite, Votes
from bot.tables.header import MAX_PLAYER_NAME, MAX_TABLE_NAME, Seat
from bot.tables.listings import Listing, PlayerRecord
from bot.tables.match import as_match
from bot.tables.table import World
from bot.tables.turn.commands import Command, run_command
from bot.tables.turn.offers import offers
from cogs.layout import arguments, choice
from tests.tabletop import actor_of, bare_table, random_game

READERS = [Words(language, text_only) for language in LANGUAGES for text_only in (False, True)]
LONGEST_HOUSE_RULES = {
    "target": 100_000, "deals": 2, "draw": 2, "canastas": 2, "must_ask": True, "all_red_threes": True,
    "clean": 2, "dirty": 2, "unopened_freeze": False, "take_onto_canasta": False,
    "hand": 13, "whole_pile": True,
}  # fmt: skip


def units(text):
    """Length as Discord may count it, in UTF-16."""
    return len((text or "").encode("utf-16-le")) // 2


def check_limits(message):
    given = arguments(message)
    embeds, rows = given["embeds"], given["view"].to_components()
    assert given["content"] or embeds
    assert units(given["content"]) <= 2000
    assert len(embeds) <= 10
    assert all(
        (embed.description or embed.image.url)
        and units(embed.description) <= 4096
        and units(embed.title) <= 256
        for embed in embeds
    )
    assert sum(units(embed.title) + units(embed.description) for embed in embeds) <= 6000
    assert all(0 < units(each.picture.alt) <= 1024 for each in message.sections if each.picture)
    assert len(rows) <= 5
    assert all(1 <= len(row["components"]) <= 5 for row in rows)
    components = [each for row in rows for each in row["components"]]
    ids = [each["custom_id"] for each in components]
    assert len(set(ids)) == len(ids)
    assert all(len(each) <= 100 for each in ids)
    for each in components:
        if "options" in each:
            values = [option["value"] for option in each["options"]]
            assert 1 <= len(set(values)) == len(values) <= 25
            assert all(0 < units(option["label"]) <= 100 for option in each["options"])
            assert units(each["placeholder"]) <= 150
        elif each["type"] == 2:
            assert 0 < units(each["label"]) <= 80


def check_table(table, events):
    for words in READERS:
        public = table.sight(None, events[-24:])
        check_limits(channel_message(words, public))
        check_limits(table_message(words, public, with_pile=True))
        if public.shown:
            check_limits(scores_message(words, public))
        if public.scores:
            check_limits(score_message(words, public, public.scored_numbers[-1]))
        if actor_of(table) is None:
            continue
        for page in (0, -1):
            check_limits(moves_message(words, table.sight(None, events[-150:]), 1, page))
        check_limits(
            back_message(words, [replace(table, id=n).sight(actor_of(table), events[-150:]) for n in (1, 2)])
        )
        check_limits(invitation(words, public, 0))
        sight = table.sight(actor_of(table), events[-80:])
        message = panel(words, sight, words.refusal(Refusal("stale")))
        assert not re.search("[♠♥♦♣]", panel(words, sight).content)
        for each in (
            message,
            details(words, sight),
            pile_message(words, sight),
            mention_message(words, sight, 2**63, message),
        ):
            check_limits(each)
        for found in (discard_choices(words, sight, ""), meld_choices(words, sight, "", taking=False)):
            offered = [choice(option.label, option.value) for option in found]
            assert len(offered) <= 25
            assert all(0 < units(each.name) <= 100 and 0 < len(each.value) <= 100 for each in offered)


def with_big_hand(table, size):
    """The actor is given cards from the stock, then the pile, then the other hands."""
    deal = table.deals[0].state
    others = [card for seat, hand in enumerate(deal.hands) if seat != actor_of(table) for card in hand]
    spare = [card for card in (*deal.stock, *deal.pile, *others) if card not in ("3H", "3D")]
    hand = in_order([*deal.hands[actor_of(table)], *spare][:size])
    deal = replace(deal, hands=put(deal.hands, actor_of(table), hand), fresh=hand[:20])
    seats = tuple(replace(seat, away="own" * (n != actor_of(table))) for n, seat in enumerate(table.seats))
    return replace(
        table.with_deal(replace(table.deals[0], state=deal, deadline=2e9)),
        seats=seats,
        clocks=replace(table.clocks, expected_at=2e9, closes_at=2e9),
        votes=Votes(to_end=table.people[1:], silent_seat=0, invite=Invite(0, 2**63)),
        posting=replace(table.posting, channel_lost=True),
    )


@pytest.mark.parametrize(
    ("game", "players", "letter"),
    [
        ("canasta", 3, "W"),
        ("samba", 6, "🃏"),
        ("bolivia", 5, "*"),
        ("hand-and-foot", 5, "@"),
        ("hand-and-foot", 6, "*"),
    ],
)
def test_every_message_keeps_every_limit(game, players, letter):
    house = {name: value for name, value in LONGEST_HOUSE_RULES.items() if OPTIONS[name].is_for(game)}
    rng, rules = Random(players), rules_for(game, players, House(**house))
    seats = tuple(Seat(2**62 + n, letter * MAX_PLAYER_NAME, 2**62 + (n ^ 1)) for n in range(rules.players))
    longest = {"id": 10**14, "name": letter * MAX_TABLE_NAME, "seats": seats}
    check_table(bare_table(rules, **longest | {"seats": seats[:-1]}), ())
    talk = tuple(Remark(n, 1, seats[0].name, 0, seats[0].name[0] * 200) for n in range(1, 31))
    match, events = next(random_game(as_match(rules, 6), Random(1), **longest | {"talk": talk}))
    check_table(match, events)
    playing = match.sight(None)
    for words in READERS:
        check_limits(rules_message(words, rules))
        check_limits(help_message(words))
        listings = [
            Listing(10**14 + n, longest["name"], rules.game, "playing", 1, 1, None, (1,)) for n in range(25)
        ]
        check_limits(games_message(words, [(each, playing) for each in listings], seats[0].user_id))
        standings = [
            PlayerRecord(rules.game, 10**18 + n, seats[0].name, 9999, 9999, 100_000, 9999, 2000)
            for n in range(16)
        ]
        check_limits(leaderboard_message(words, standings, None, 0, standings[-1].user_id))
        check_limits(stats_message(words, seats[0].name, standings[: len(GAMES)]))
    for table, events in random_game(rules, rng, **longest):
        if not table.open:
            check_table(table, events)
        elif rng.random() < 0.015 or events[-1].kind in ("asked", "dealt"):
            check_table(table, events)
            check_table(lobby.close(table, "agreed").table, events)
            if events[-1].kind != "asked":
                check_drafting(with_big_hand(table, rng.choice([40, 80, 120])), events, rng)


def check_drafting(table, events, rng):
    world, seat = World(0, shuffler(rng)), actor_of(table)
    check_table(table, events)
    if ways_to_take(table.deals[0].state.view(seat)):
        table = run_command(table, table.deals[0].number, seat, Command("build"), world).table
    elif table.deals[0].state.view(seat).has_turn(Phase.DRAW):
        return
    for _ in range(rng.randrange(12)):
        plan = table.deals[0].draft.plan(table.deals[0].state.view(seat))
        plays = [Command("offer", offer.key) for offer in offers(plan) if offer.purpose != "take"]
        picks = [Command("rank", str(card.rank)) for card in plan.hand[::10]]
        drafted = (
            run_command(table, table.deals[0].number, seat, rng.choice(plays + picks), world).table
            if plan.hand and not table.deals[0].draft.held(plan)
            else table
        )
        if drafted.tally.moves == table.tally.moves:
            table = drafted
    check_table(table, events)
