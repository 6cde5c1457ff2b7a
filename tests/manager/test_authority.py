"""What a member, a maker, a moderator and an organiser may each do."""

from dataclasses import replace

import pytest

from bot.club.club import Club
from bot.engine.errors import Refusal
from bot.engine.rules.variants import rules_for
from bot.manager import making, playing, seating
from bot.manager.club import organising
from bot.manager.table_lookup import Asker
from bot.tables.concerns.setup import Setup, Terms
from bot.tables.concerns.tally import Attendance
from bot.tables.header import Place, Seat
from bot.tables.table import Change, Table
from bot.tables.turn.commands import Command
from tests.positions import KINGS, position
from tests.tabletop import PLACE, actor_of, set_position, started

GUILD, CHANNEL, ROLE = PLACE.guild_id, PLACE.channel_id, 50
ADMIN = Asker(9, GUILD, 999, manages_server=True)
MODERATOR = Asker(9, GUILD, CHANNEL, manages_messages=True)
IVY = Seat(9, "Ivy")


def here(user_id, **fields):
    return Asker(user_id, GUILD, CHANNEL, **fields)


def finding(membership):
    async def look_up(guild_id, user_id):
        return membership

    return look_up


@pytest.fixture
async def lobby(manager):
    """The id of one that person 1 made, and that 2 has joined."""
    table = await making.create(manager, Seat(1, "Ann"), PLACE, rules_for("canasta", 4), Setup())
    return (await seating.take_seat(manager, table.id, Seat(2, "Bo"))).id


@pytest.mark.parametrize(
    ("asker", "place", "moderates"),
    [
        (ADMIN, PLACE, True),
        (ADMIN, None, False),
        (ADMIN, Place(GUILD - 1, CHANNEL), False),
        (ADMIN, Place(GUILD + 1, CHANNEL), False),
        (MODERATOR, PLACE, True),
        (MODERATOR, Place(GUILD, 201, parent_id=CHANNEL), True),
        (replace(MODERATOR, channel_id=201, parent_id=CHANNEL), PLACE, True),
        (MODERATOR, Place(GUILD, 201), False),
        (here(9), PLACE, False),
    ],
)
def test_who_moderates_where(asker, place, moderates):
    assert asker.moderates(place) is moderates


@pytest.mark.parametrize(
    ("membership", "code"), [("gone", "left-that-server"), ("timed-out", "timed-out-there")]
)
async def test_someone_who_is_shut_out_of_the_server_cannot_take_a_seat_from_a_dm(
    manager, lobby, membership, code
):
    await seating.take_seat(manager, lobby, Seat(2, "Bo", partner_id=9))
    with pytest.raises(Refusal, match=code):
        await seating.join(manager, lobby, Asker(9, membership=finding(membership)), IVY)
    assert 9 in (await seating.join(manager, lobby, Asker(9, membership=finding("member")), IVY)).people


async def test_a_stranger_joins_and_watches_only_from_the_tables_channel(manager, lobby):
    for elsewhere in (Asker(9), Asker(9, GUILD, 999)):
        with pytest.raises(Refusal, match="unknown-button"):
            await seating.join(manager, lobby, elsewhere, IVY)
        with pytest.raises(Refusal, match="not-seated"):
            await seating.look(manager, lobby, elsewhere)
    assert (await seating.join(manager, lobby, here(9), IVY)).people == (1, 2, 9)


async def test_a_spectator_sees_no_hand(manager):
    table_id = await started(manager)
    assert (await seating.look(manager, table_id, here(9))).view is None
    assert (await seating.look(manager, table_id, here(1))).view.hand


async def test_another_player_cannot_close_a_lobby(manager, lobby):
    with pytest.raises(Refusal, match="maker-ends"):
        await seating.authority_to_end(manager, lobby, here(2))
    with pytest.raises(Refusal, match="maker-ends"):
        await seating.close_lobby(manager, lobby, here(2), "Bo")
    with pytest.raises(Refusal, match="moderators-only"):
        await seating.close_by_force(manager, lobby, here(2), "Bo")


@pytest.mark.parametrize(
    ("asker", "why"), [(here(1), "maker"), (here(1, manages_server=True), "maker"), (MODERATOR, "moderator")]
)
async def test_its_maker_or_a_moderator_closes_a_lobby(manager, lobby, asker, why):
    await seating.authority_to_end(manager, lobby, asker)
    assert (await seating.close_lobby(manager, lobby, asker, "Name")).result.closed_by == why


async def test_the_makers_role_passes_to_a_player_once_the_maker_has_left_the_server(manager, lobby):
    for asker in (here(9, membership=finding("gone")), here(2, membership=finding("timed-out"))):
        with pytest.raises(Refusal, match="maker-starts"):
            await seating.lobby_of_maker(manager, lobby, asker, "maker-starts")
        assert (await manager.glance(lobby)).people == (1, 2)
    sight = await seating.lobby_of_maker(manager, lobby, here(2, membership=finding("gone")), "maker-starts")
    assert (sight.setup.maker_id, sight.people) == (2, (2,))


async def test_a_moderator_with_a_rating_at_stake_has_only_a_players_vote(manager):
    table_id, player = await started(manager), here(1, manages_server=True)
    assert (await seating.authority_to_end(manager, table_id, player))[1:] == (True, False)
    assert (await seating.authority_to_end(manager, table_id, MODERATOR))[1:] == (False, True)
    await seating.leave(manager, table_id, 1)
    with pytest.raises(Refusal, match="force-own-game"):
        await seating.authority_to_end(manager, table_id, player)


async def test_a_late_tap_on_the_lobbys_leave_costs_no_seat(manager):
    with pytest.raises(Refusal, match="table-playing"):
        await seating.leave(manager, await started(manager), 1, only_lobby=True)


async def test_a_seat_is_offered_only_in_the_tables_channel(manager):
    table_id = await started(manager)
    with pytest.raises(Refusal, match="offer-in-channel"):
        await seating.offer_seat(manager, table_id, Asker(2), None, 9)
    table = await seating.offer_seat(manager, table_id, here(2), None, 9)
    assert table.votes.invite.seat == table.seat_of(2)
    with pytest.raises(Refusal, match="not-your-seat"):
        await seating.withdraw_offer(manager, table_id, here(1))


async def test_a_rematch_is_one_table_and_only_for_those_who_played(manager):
    table_id = await started(manager)
    last_card = position("4C", KINGS, drawn=True, house={"deals": 1})
    await set_position(manager, table_id, last_card, [1, 2, 3, 4])
    await playing.command(manager, table_id, 1, Command("out"))
    with pytest.raises(Refusal, match="not-seated"):
        await seating.rematch(manager, table_id, here(9), IVY)
    with pytest.raises(Refusal, match="left-that-server"):
        await seating.rematch(manager, table_id, Asker(1, membership=finding("gone")), Seat(1, "Ann"))
    first = await seating.rematch(manager, table_id, here(1), Seat(1, "Ann"))
    second = await seating.rematch(manager, table_id, here(2), Seat(2, "Bo"))
    assert (second.id, second.people) == (first.id, (1, 2))
    await seating.close_lobby(manager, first.id, here(1), "Ann")
    assert (await seating.rematch(manager, table_id, here(2), Seat(2, "Bo"))).people == (2,)


@pytest.mark.parametrize(
    ("asker", "organises"),
    [
        (ADMIN, True),
        (here(9, role_ids=(ROLE,)), True),
        (here(9, role_ids=(ROLE + 1,)), False),
        (MODERATOR, False),
        (replace(ADMIN, guild_id=GUILD - 1), False),
        (replace(ADMIN, guild_id=GUILD + 1), False),
    ],
)
def test_who_organises(asker, organises):
    assert organising.organises(Club(GUILD, role_id=ROLE), asker) is organises


async def test_the_organisers_role_can_change_anything_but_the_role(manager):
    await organising.settle(manager, ADMIN, lambda club: replace(club, role_id=ROLE))
    organiser = here(8, role_ids=(ROLE,))
    assert (
        await organising.settle(manager, organiser, lambda club: replace(club, game="samba"))
    ).game == "samba"
    for role_id in (None, ROLE + 1):
        with pytest.raises(Refusal, match="role-by-admin"):
            await organising.settle(manager, organiser, lambda club, new=role_id: replace(club, role_id=new))


@pytest.mark.parametrize(("asker", "code"), [(MODERATOR, "organisers-only"), (Asker(9), "servers-only")])
async def test_nobody_else_does_an_organisers_work(manager, asker, code):
    table_id = await started(manager)
    for attempt in (
        organising.settle(manager, asker, lambda club: club),
        organising.arrange(
            manager, asker, Table(rules=rules_for("canasta", 2), place=PLACE), [1, 2], paired=False
        ),
        organising.overview(manager, asker),
        organising.nudge(manager, asker, table_id, 0),
        organising.seat_stand_in(manager, asker, table_id, 0),
    ):
        with pytest.raises(Refusal, match=code):
            await attempt


async def test_an_organiser_reaches_only_their_own_servers_tables(manager, lobby):
    table_id = await started(manager)
    seat = actor_of(await manager.games.load(table_id))
    for other in (replace(ADMIN, guild_id=GUILD - 1), replace(ADMIN, guild_id=GUILD + 1)):
        assert await organising.overview(manager, other) == []
        with pytest.raises(Refusal, match="no-such-table"):
            await organising.seat_stand_in(manager, other, table_id, seat)
    rows = await organising.overview(manager, ADMIN)
    assert {row.sight.id: (row.seat, row.may_nudge, row.sight.view) for row in rows} == {
        lobby: (None, False, None),
        table_id: (seat, True, None),
    }
    assert (await organising.seat_stand_in(manager, ADMIN, table_id, seat)).seats[seat].away


async def test_a_club_that_moves_is_left_with_one_home(manager):
    await organising.settle(manager, ADMIN, lambda club: replace(club, channel_id=CHANNEL))
    assert await organising.note_home(manager, GUILD, CHANNEL, 7) is None
    assert (await organising.settle(manager, ADMIN, lambda club: club)).home_message_id == 7
    assert (
        await organising.settle(manager, ADMIN, lambda club: replace(club, channel_id=201))
    ).home_message_id is None
    assert await organising.note_home(manager, GUILD, CHANNEL, 8) == (CHANNEL, 8)
    assert await organising.note_home(manager, GUILD, 201, 9) == (CHANNEL, 7)


async def test_only_a_moderator_ends_a_contests_game_and_only_once(manager):
    table_id = await started(manager)

    def in_a_contest(table, world):
        tally = replace(table.tally, attendance=(Attendance(moved=True),) * 4)
        return Change(replace(table, tally=tally, setup=replace(table.setup, terms=Terms(1, 0, 2))))

    await manager.update(table_id, in_a_contest)
    with pytest.raises(Refusal, match="fixed-terms"):
        await seating.authority_to_end(manager, table_id, here(1))
    assert (await seating.close_by_force(manager, table_id, MODERATOR, "Mod")).result.playing_out
    with pytest.raises(Refusal, match="playing-out"):
        await seating.authority_to_end(manager, table_id, MODERATOR)
