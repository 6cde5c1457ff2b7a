"""Making a table, sitting down at it, starting it, and moving it."""

from dataclasses import replace

from bot.engine.cards import Cards
from bot.engine.errors import Refusal
from bot.engine.events import Cut
from bot.engine.game import cut
from bot.engine.rules.variants import rules_for
from bot.tables import holds, match
from bot.tables.concerns.lobby import Hold, Lobby
from bot.tables.concerns.setup import LEVELS, Level
from bot.tables.ending import close
from bot.tables.header import MAX_TABLE_NAME, Place, Seat, Status, one_line
from bot.tables.lessons import LESSONS
from bot.tables.log import Happening, deal_record
from bot.tables.open_deal import OpenDeal
from bot.tables.table import Change, Table, World
from bot.tables.timing.pace import MINUTE, PACES

_JUST_NOW = 10 * MINUTE


def table_name(typed: str) -> str:
    name = one_line(typed)
    if len(name) > MAX_TABLE_NAME:
        raise Refusal("name-too-long", most=MAX_TABLE_NAME)
    return name


def like(table: Table, *, harder: bool = False) -> Table:
    """An empty table with the same choices, which waits for the same people."""
    level = table.setup.level
    if harder and level != LEVELS[-1]:
        level = LEVELS[LEVELS.index(level) + 1]
    setup = replace(table.setup, maker_id=None, level=level, rated=False, anchor=0, terms=None)
    lobby = Lobby(awaited=table.people, by_invitation=True, computers=table.rules.players - len(table.people))
    return Table(rules=table.rules, place=table.place, setup=setup, lobby=lobby)


def leading_to(table: Table, rematch_id: int) -> Change:
    return Change(replace(table, posting=replace(table.posting, rematch_id=rematch_id)))


def join(table: Table, seat: Seat, world: World) -> Change:
    """Someone already seated may join again to name a partner. A full table starts."""
    table.require(Status.LOBBY)
    if seat.partner_id is not None:
        _check_partner(table, seat)
    seated = seat.user_id in table.people
    if seated and seat.partner_id is None:
        raise Refusal("already-seated")
    if not seated:
        table = holds.claim(table, replace(seat, partner_id=None, ready_at=world.now))
    change = Change(table)
    if seat.partner_id is not None:
        change = holds.name_partner(table, seat.holder, seat.partner_id, world)
    return change if seated else change.then(begin_if_ready(change.table, world))


def begin_if_ready(table: Table, world: World) -> Change:
    """When it is full, or has all the people of a rematch, or has no place for others to join from."""
    all_back = table.lobby.awaited and set(table.lobby.awaited) <= set(table.people) and not table.lobby.holds
    ready = all_back or table.free_seats == table.lobby.computers or table.place is None
    if table.setup.lesson:
        return _begin_lesson(table, world)
    if ready and table.must_choose_sides and not all_back and table.setup.maker_id:
        return Change(table).telling(table.setup.maker_id, "choose-sides")
    return _call_the_roll(table, world) if ready else Change(table)


def set_deals(table: Table, user_id: int, deals: int | None) -> Change:
    """With None, the length that it had before it was cut, or else the game's usual one."""
    table.require(Status.LOBBY)
    if user_id != table.setup.maker_id:
        raise Refusal("maker-sets")
    rules, usual = table.rules, rules_for(table.rules.game, table.rules.players)
    longer = (rules.deals, rules.at_once) if rules.deals != 1 else table.lobby.longer or (usual.deals, False)
    deals, at_once = (deals, False) if deals else longer
    lobby = replace(table.lobby, longer=longer)
    return Change(replace(table, rules=replace(rules, deals=deals, at_once=at_once), lobby=lobby))


def leave(table: Table, user_id: int) -> Change:
    table.require(Status.LOBBY)
    partner_id = table.seats[table.seat_of(user_id)].partner_id
    was_maker, table = user_id == table.setup.maker_id, _without(table, user_id)
    if not table.seats and not table.lobby.awaits_named_people:
        return close(table, "empty")
    table = holds.pruned(table)
    if not table.lobby.by_invitation or table.setup.maker_id is None:
        return Change(table)
    # The seat is kept from strangers, and an invitation that promised this partner is made anew.
    calls = (partner_id,) if partner_id in table.lobby.held_for else ()
    change = Change(replace(table, lobby=replace(table.lobby, kept=table.lobby.kept + 1)), calls=calls)
    return change.telling(table.setup.maker_id, "now-maker" if was_maker else "guest-left")


def _without(table: Table, user_id: int | None) -> Table:
    """With no seat for this person. Whoever has sat there longest is the maker, and any roll call is off."""
    table = table if user_id is None else holds.released(table, user_id)
    seats = tuple(seat for seat in table.seats if seat.user_id != user_id)
    setup = replace(table.setup, maker_id=seats[0].user_id if seats else None)
    return replace(table, seats=seats, setup=setup, lobby=replace(table.lobby, unready=()))


def start(
    table: Table, user_id: int, level: Level | None, world: World, together: bool | None = None
) -> Change:
    """`together` is the answer for two people among computers."""
    table.require(Status.LOBBY)
    if user_id != table.setup.maker_id:
        raise Refusal("maker-starts")
    table.require_named_answered()
    if together is not None and table.must_choose_sides:
        table = replace(table, setup=replace(table.setup, together=together))
    table = replace(table, setup=replace(table.setup, level=level or table.setup.level))
    return _call_the_roll(heard(table, user_id, world), world)


def named_people(table: Table) -> list[int]:
    """Those who are awaited in a lobby, and those who sit in it."""
    return list(dict.fromkeys((*table.lobby.awaited, *table.people)))


def reseat(table: Table, leaver: int | None, reserve: int | None, world: World) -> Change:
    """In a lobby whose people were named, give one's seat and partner to another. None is a computer."""
    table.require(Status.LOBBY)
    named = named_people(table)
    if leaver is not None and leaver not in named:
        raise Refusal("not-at-that-table")
    if reserve in named:
        raise Refusal("named-twice")
    links = [(each.user_id, each.partner_id) for each in table.lobby.holds]
    links += [(each.holder, each.partner_id) for each in table.seats]
    partner_id = next((theirs for own, theirs in links if own == leaver), None)
    awaited = [reserve if each == leaver else each for each in table.lobby.awaited] + [reserve]
    table = _without(table, leaver)
    table = replace(table, lobby=replace(table.lobby, awaited=tuple(dict.fromkeys(filter(None, awaited)))))
    if reserve is None:
        return begin_if_ready(table, world) if table.seats else Change(table)
    if len(table.lobby.holds) >= table.free_seats:
        raise Refusal("table-full")
    lobby = table.lobby.holding(Hold(reserve, world.now, partner_id))
    return Change(replace(table, lobby=lobby), calls=(reserve,))


def start_for_organiser(table: Table, world: World) -> Change:
    """With computers in the seats of whoever has not come."""
    table.require(Status.LOBBY)
    if not table.seats:
        raise Refusal("nobody-seated")
    return begin(table, world)


def say_ready(table: Table, user_id: int, world: World) -> Change:
    table.require(Status.LOBBY)
    table = heard(table, user_id, world)
    if not table.lobby.unready:
        raise Refusal("no-roll-call")
    return _call_the_roll(table, world)


def heard(table: Table, user_id: int, world: World) -> Table:
    index = table.seat_of(user_id)
    return table.with_seat(index, replace(table.seats[index], ready_at=world.now))


def _call_the_roll(table: Table, world: World) -> Change:
    """Begin; or at a live table, first ask those who have not been heard from just now."""
    asks = PACES[table.setup.pace].needs_everyone and table.place is not None
    people = (seat for seat in table.seats if seat.user_id is not None)
    unready = tuple(seat.holder for seat in people if asks and world.now - seat.ready_at > _JUST_NOW)
    if not unready:
        return begin(table, world)
    newly_asked = tuple(set(unready) - set(table.lobby.unready))
    return Change(replace(table, lobby=replace(table.lobby, unready=unready)), calls=newly_asked)


def begin(table: Table, world: World) -> Change:
    """Fill the empty seats with computer players, cut, and deal."""
    rules = table.rules
    players = [*table.seats, *[Seat()] * (rules.players - len(table.seats))]
    draws = cut(rules, world.shuffle)
    highest_first = sorted(range(rules.players), key=lambda n: [card.rank for card in draws[n]], reverse=True)
    order = highest_first
    if rules.sides < rules.players:
        order = _seating(_chosen_pairs(table), highest_first)
    seats = tuple(replace(players[n], partner_id=None, ready_at=0) for n in order)
    setup = replace(
        table.setup,
        rated=table.place is not None and len(table.people) == rules.players and not table.setup.friendly,
        anchor=next((index for index, seat in enumerate(seats) if seat.user_id == table.setup.maker_id), 0),
    )
    posting = replace(table.posting, wound_back_to=None, notes=())
    table = replace(table, seats=seats, setup=setup, lobby=table.lobby.ended(), posting=posting)
    return begin_as_seated(table, world.shuffle(rules), world, Cut(tuple(draws[n] for n in order)))


def begin_as_seated(table: Table, deck: Cards, world: World, *cut: Cut) -> Change:
    """Deal to the seats as they are, with this deck for the first deal. Seat 0 leads."""
    dealt = match.first_deals(table.rules, deck, world.shuffle)
    events: list[Happening] = []
    for deal, dealing in dealt:
        events += (*match.marks_for(table.rules, deal.number).events, *cut, *dealing)
        cut = ()  # it is shown with the first deal
    clocks = replace(table.clocks, started_at=world.now)
    by_others = table.lobby.arranged or (table.setup.terms and not table.must_be_finished)
    if not table.has_company and not by_others:
        clocks = replace(clocks, alone_at=world.now)  # they have just begun it themselves
    deals = tuple(OpenDeal(deal) for deal, _ in dealt)
    table = replace(table, deals=deals, status=Status.PLAYING, clocks=clocks)
    return Change.logging(table, tuple(events), tuple(deal_record(deal) for deal, _ in dealt))


def move(table: Table, place: Place) -> Change:
    """To another server only if the bot has lost the channel, since the players may not all be members."""
    table.require_open()
    if table.place is None:
        raise Refusal("move-solo")
    if table.place.guild_id != place.guild_id and not table.posting.channel_lost:
        raise Refusal("move-other-server")
    if table.place.channel_id == place.channel_id:
        place = replace(table.place, unposted=False)  # it is only posted again, at the foot of its channel
    posting = replace(table.posting, channel_lost=False, placings=table.posting.placings + 1)
    return Change(replace(table, place=place, posting=posting))


def assign_thread(table: Table, thread_id: int | None) -> Change:
    place = table.place
    if place is None or not place.wants_thread:
        return Change(table)
    if thread_id is not None:
        place = replace(place, channel_id=thread_id, parent_id=place.channel_id)
    return Change(replace(table, place=replace(place, wants_thread=False)))


def _begin_lesson(table: Table, world: World) -> Change:
    """No cut: the learner leads."""
    seats = (*table.seats, *[Seat()] * (table.rules.players - 1))
    return begin_as_seated(replace(table, seats=seats), LESSONS[table.setup.lesson].deck(table.rules), world)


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


def _chosen_pairs(table: Table) -> dict[int, int]:
    """Each chosen partner, both ways round, by their places in the lobby. The computers' come last."""
    index = {seat.user_id: n for n, seat in enumerate(table.seats)}
    wishes = [(n, index[seat.partner_id]) for n, seat in enumerate(table.seats) if seat.partner_id in index]
    if len(table.seats) == 2 and table.setup.together is not None:
        wishes += [(0, 1)] if table.setup.together else [(0, 2), (1, 3)]
    partners: dict[int, int] = {}
    for one, other in wishes:
        if not {one, other} & partners.keys():
            partners |= {one: other, other: one}
    return partners


def _seating(partners: dict[int, int], highest_first: list[int]) -> list[int]:
    """Rule 1: chosen partners stay together, the rest pair off by the cut, and partners sit opposite."""
    free = [n for n in highest_first if n not in partners]
    for one, other in zip(free[::2], free[1::2], strict=True):
        partners |= {one: other, other: one}
    firsts = [n for n in highest_first if highest_first.index(n) < highest_first.index(partners[n])]
    return [*firsts, *(partners[n] for n in firsts)]
