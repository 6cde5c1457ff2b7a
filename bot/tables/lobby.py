"""Making a table, sitting down at it, starting it and ending it."""

from dataclasses import replace

from bot.engine.errors import Refusal
from bot.engine.events import Cut
from bot.engine.game import cut, start_game
from bot.tables.header import MAX_TABLE_NAME, ClosedBy, Level, Place, Seat, Status, one_line
from bot.tables.lessons import LESSONS
from bot.tables.table import Change, Table, World
from bot.tables.turn.play import deal_record, logged


def table_name(typed: str) -> str:
    name = one_line(typed)
    if len(name) > MAX_TABLE_NAME:
        raise Refusal("name-too-long", most=MAX_TABLE_NAME)
    return name


def like(table: Table) -> Table:
    """An empty table with the same choices, which waits for the same people."""
    same = {name: getattr(table, name) for name in ("name", "rules", "place", "level", "pace", "hints")}
    return Table(awaited=table.people, **same)


def join(table: Table, seat: Seat, world: World) -> Change:
    """Someone already seated may join again to name a partner. A full table starts."""
    table.require(Status.LOBBY)
    if seat.partner_id is not None:
        _check_partner(table, seat)
    if seat.user_id is not None and seat.user_id in table.people:
        if seat.partner_id is None:
            raise Refusal("already-seated")
        return Change(table.with_seat(table.seat_of(seat.user_id), seat))
    return begin_if_ready(replace(table, seats=(*table.seats, seat)), world)


def begin_if_ready(table: Table, world: World) -> Change:
    """When it is full, or has all the people of a rematch, or has no place for others to join from."""
    all_back = table.awaited and set(table.awaited) <= set(table.people)
    ready = all_back or len(table.seats) == table.rules.players or table.place is None
    if table.lesson:
        return _begin_lesson(table)
    return begin(table, world) if ready else Change(table)


def set_deals(table: Table, user_id: int, deals: int | None) -> Change:
    table.require(Status.LOBBY)
    if user_id != table.maker_id:
        raise Refusal("maker-sets")
    return Change(replace(table, rules=replace(table.rules, deals=deals)))


def leave(table: Table, user_id: int) -> Change:
    table.require(Status.LOBBY)
    table.seat_of(user_id)
    seats = tuple(
        replace(seat, partner_id=None) if seat.partner_id == user_id else seat
        for seat in table.seats
        if seat.user_id != user_id
    )
    if not seats:
        return close(replace(table, seats=(), maker_id=None), "empty")
    return Change(replace(table, seats=seats, maker_id=seats[0].user_id))


def start(table: Table, user_id: int, level: Level | None, world: World) -> Change:
    table.require(Status.LOBBY)
    if user_id != table.maker_id:
        raise Refusal("maker-starts")
    return begin(replace(table, level=level or table.level), world)


def begin(table: Table, world: World) -> Change:
    """Fill the empty seats with computer players, cut, and deal."""
    rules = table.rules
    players = [*table.seats, *[Seat()] * (rules.players - len(table.seats))]
    draws = cut(rules, world.shuffle)
    highest_first = sorted(range(rules.players), key=lambda n: [card.rank for card in draws[n]], reverse=True)
    order = _seating(players, highest_first) if rules.sides < rules.players else highest_first
    game, dealt = start_game(rules, world.shuffle)
    events = [Cut(tuple(draws[n] for n in order)), *dealt]
    seats = tuple(replace(players[n], partner_id=None) for n in order)
    rated = table.place is not None and len(table.people) == rules.players
    table = replace(
        table, seats=seats, game=game, status=Status.PLAYING, rated=rated, started_at=world.now, awaited=()
    )
    return Change(logged(table, events), tuple(events), (deal_record(game),))


def end(table: Table, user_id: int, *, moderator: bool) -> Change:
    """A lobby is its maker's to end. A game takes all its people, or a moderator."""
    table.require_open()
    if table.status is Status.LOBBY and user_id == table.maker_id:
        return close(table, "maker")
    if moderator:
        return close(table, "moderator")
    if table.status is Status.LOBBY:
        raise Refusal("maker-ends")
    table.seat_of(user_id)
    table = replace(table, end_votes=tuple(dict.fromkeys((*table.end_votes, user_id))))
    return close(table, "agreed") if set(table.people) <= set(table.end_votes) else Change(table)


def close(table: Table, why: ClosedBy) -> Change:
    seats = tuple(replace(seat, partner_id=None) for seat in table.seats)
    return Change(replace(table, status=Status.CLOSED, closed_by=why, end_votes=(), seats=seats))


def move(table: Table, place: Place) -> Change:
    """To another server only if the bot has lost the channel, since the players may not all be members."""
    table.require_open()
    if table.place is None:
        raise Refusal("move-solo")
    if table.place.guild_id != place.guild_id and not table.channel_lost:
        raise Refusal("move-other-server")
    if table.place.channel_id == place.channel_id and not table.channel_lost:
        raise Refusal("already-here")
    return Change(replace(table, place=place, channel_lost=False, placings=table.placings + 1))


def _begin_lesson(table: Table) -> Change:
    """No cut: the learner leads."""
    game, events = start_game(table.rules, LESSONS[table.lesson].deck)
    seats = (*table.seats, *[Seat()] * (table.rules.players - 1))
    table = replace(table, seats=seats, game=game, status=Status.PLAYING)
    return Change(logged(table, events), tuple(events), (deal_record(game),))


def _check_partner(table: Table, seat: Seat) -> None:
    if table.rules.sides == table.rules.players:
        raise Refusal("no-partners-here")
    if seat.partner_id == seat.user_id:
        raise Refusal("own-partner")
    pair = {seat.user_id, seat.partner_id}
    for other in table.seats:
        theirs = {other.user_id, other.partner_id}
        if (
            other.partner_id
            and other.user_id != seat.user_id
            and seat.partner_id in theirs
            and theirs != pair
        ):
            raise Refusal("partner-taken")


def _seating(players: list[Seat], highest_first: list[int]) -> list[int]:
    """Rule 1: chosen partners stay together, the rest pair off by the cut, and partners sit opposite."""
    index = {seat.user_id: n for n, seat in enumerate(players) if seat.user_id is not None}
    partners: dict[int, int] = {}
    for n, seat in enumerate(players):
        if seat.partner_id in index and not {n, index[seat.partner_id]} & partners.keys():
            partners |= {n: index[seat.partner_id], index[seat.partner_id]: n}
    free = [n for n in highest_first if n not in partners]
    for one, other in zip(free[::2], free[1::2], strict=True):
        partners |= {one: other, other: one}
    firsts = [n for n in highest_first if highest_first.index(n) < highest_first.index(partners[n])]
    return [*firsts, *(partners[n] for n in firsts)]
