"""What people do with a season or an evening: start it, enter it, read it and stop it."""

from collections.abc import Callable, Collection
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from bot.club import entry, rounds
from bot.club.corrections import Correction, letters_about
from bot.club.formats import SeasonKind
from bot.club.letters import Letter
from bot.club.reports import LeagueReport
from bot.club.rulings.entrants import chosen_substitute
from bot.club.season import Calendar, Noticeboard, Season, has_room_for, open_entry
from bot.engine.errors import Refusal, Unreadable
from bot.engine.rules import Rules
from bot.manager.club.contests import commit, save
from bot.manager.club.measuring import measures_of
from bot.manager.club.organising import as_organiser, zone_for
from bot.manager.store import GameManager
from bot.manager.table_lookup import Asker
from bot.storage.clubs import saving_contest
from bot.storage.corrections import saving_correction
from bot.tables.header import Seat


async def start(
    manager: GameManager, asker: Asker, rules: Rules, calendar: Calendar, table_name: str
) -> Season:
    """Open a season or an evening for entry. `rules` are those of one deal."""
    club = await as_organiser(manager, asker)
    await _require_room(manager, club.guild_id, calendar.kind)
    measured = await measures_of(rules)
    async with manager.club_locks[club.guild_id, calendar.kind]:
        await _require_room(manager, club.guild_id, calendar.kind)
        last, now = await manager.clubs.season(club.guild_id, kind=calendar.kind), manager.now()
        number = last.number + 1 if last else 1
        season = open_entry(club.guild_id, number, rules, calendar, table_name, now, measured)
        season = replace(season, id=await manager.clubs.next_id())
        # Where people check in, the board announces it.
        letters = [] if season.format.timing.check_in else [Letter("entry-open", now, contest_id=season.id)]
        await save(manager, None, season, *letters)
        return season


async def _require_room(manager: GameManager, guild_id: int, kind: SeasonKind) -> None:
    if not has_room_for(kind, await manager.clubs.current(guild_id)):
        raise Refusal("league-running" if kind == "season" else "evening-running")


async def repeat(manager: GameManager, asker: Asker, evening: Season) -> Season:
    """Open an evening like this one, at the same time of the next week."""
    await require_organiser_of(manager, evening, asker)
    if evening.kind != "evening" or not evening.schedule.starts_at:
        raise Unreadable("unknown-button")
    start_was = datetime.fromtimestamp(evening.schedule.starts_at, ZoneInfo(await zone_for(manager, asker)))
    weeks = (start_was + timedelta(weeks=n) for n in count(1))
    calendar = Calendar(
        evening.schedule.rounds,
        partners=evening.partners,
        evening_at=next(each.timestamp() for each in weeks if each.timestamp() > manager.now()),
        minutes=evening.schedule.minutes,
    )
    return await start(manager, asker, evening.rules, calendar, evening.table_name)


async def current(manager: GameManager, guild_id: int) -> list[Season]:
    return await manager.clubs.current(guild_id)


async def find(manager: GameManager, asker: Asker, season_id: int | None = None) -> Season:
    """The one that a button names, or else the first that a command could mean."""
    if season_id is None:
        return (await candidates(manager, asker))[0]
    season = await manager.clubs.season_with_id(season_id)
    if asker.guild_id != season.guild_id and asker.user_id not in season.mentioned:
        raise Refusal("no-league")
    return season


async def candidates(manager: GameManager, asker: Asker) -> list[Season]:
    """What a command could mean: those that are open here, or else the last; in a DM, the asker's own."""
    if asker.guild_id is not None:
        if not (found := await manager.clubs.current(asker.guild_id)):
            raise Refusal("no-league")
    else:
        found = await seasons_of(manager, asker.user_id)
    still_open = [each for each in found if each.open]
    if len({each.guild_id for each in still_open or found}) != 1:
        raise Refusal("league-in-server")
    return still_open or [max(found, key=lambda each: each.ending.ended_at or 0)]


async def seasons_of(manager: GameManager, user_id: int) -> list[Season]:
    """Each server's latest, where the person has entered it."""
    guild_ids = dict.fromkeys(guild_id for _, guild_id in await manager.clubs.entered_by(user_id))
    return [
        each
        for guild_id in guild_ids
        for each in await manager.clubs.current(guild_id)
        if user_id in each.people
    ]


async def numbered(manager: GameManager, guild_id: int, number: int, kind: SeasonKind = "season") -> Season:
    if (other := await manager.clubs.season(guild_id, number, kind)) is None:
        raise Refusal("no-such-season", number=number)
    return other


async def join(
    manager: GameManager, season: Season, asker: Asker, seat: Seat, partner_id: int | None = None
) -> Season:
    """Enter or check in; and with `partner_id`, ask that person, or accept them if they asked first."""
    await asker.require_member_of(season.guild_id)
    user_id, now = seat.holder, manager.now()

    def enter(each: Season) -> Season:
        if partner_id is None:
            return entry.join(each, user_id, seat.name, now)
        return entry.name_partner(each, user_id, seat.name, partner_id, now)

    # Someone who has never had a DM from the bot learns where their hand will come.
    first_dm = season.takes_check_ins(now) and (await manager.people.get(user_id)).dm_channel_id is None
    letters = [Letter("checked-in", now, user_id, season.id, len(season.rounds))] if first_dm else []
    if partner_id is None:
        return await _change(manager, season, enter, *letters, told=user_id)
    async with manager.club_locks[season.guild_id, "log"]:  # the partner may be a substitute
        return await _change(manager, season, enter, *letters, told=user_id)


async def answer_partner(
    manager: GameManager, season: Season, asker: Asker, seat: Seat, asked_by: int, *, yes: bool
) -> Season:
    entry.require_asked(season, asker.user_id, asked_by)
    if yes:
        return await join(manager, season, asker, seat, asked_by)
    return await _change(manager, season, lambda each: entry.decline_partner(each, asker.user_id, asked_by))


async def leave(manager: GameManager, season: Season, user_id: int) -> Season:
    return await _change(manager, season, lambda each: entry.leave(each, user_id))


async def skip(manager: GameManager, season: Season, user_id: int, meant: int | None) -> Season:
    return await _change(manager, season, lambda each: entry.skip(each, user_id, meant))


async def withdraw_departed(manager: GameManager, season: Season) -> Season:
    """Take out whoever has left the server."""
    entered = (each.user_id for each in season.entrants if each.entered and each.user_id)
    gone: Collection[int] = await manager.departed(season.guild_id, entered)
    return await _change(manager, season, lambda each: entry.withdraw(each, gone)) if gone else season


async def require_organiser_of(manager: GameManager, season: Season, asker: Asker) -> None:
    if (await as_organiser(manager, asker)).guild_id != season.guild_id:
        raise Refusal("organisers-only")


async def progress(manager: GameManager, season: Season, asker: Asker) -> tuple[int, int]:
    """For an organiser who may stop it: how many games of the present round are over, and how many it has."""
    await require_organiser_of(manager, season, asker)
    if season.ending.begun:
        raise Refusal("league-over")
    return rounds.finished_games(season, await manager.clubs.outcomes(season.id))


async def stop(manager: GameManager, season: Season, asker: Asker, *, count_round: bool = False) -> Season:
    """Stop it. `season` is as the organiser saw it, so a round that has begun since is not counted."""
    await progress(manager, season, asker)
    async with manager.club_locks[season.guild_id, season.kind]:
        before = await manager.clubs.season_with_id(season.id)
        count_round = count_round and len(before.rounds) == len(season.rounds)
        outcomes = await manager.clubs.outcomes(season.id)
        stopped = rounds.stop(before, outcomes, manager.now(), count_round=count_round)
        await save(manager, before, stopped)
        return stopped


async def note_board(manager: GameManager, season: Season, board: Noticeboard) -> None:
    """Keep where the noticeboard is. The season's timer is left alone, or it would be posted again."""
    async with manager.club_locks[season.guild_id, season.kind]:
        await manager.clubs.rewrite(replace(await manager.clubs.season_with_id(season.id), noticeboard=board))


async def _change(
    manager: GameManager,
    season: Season,
    change: Callable[[Season], Season],
    *letters: Letter,
    told: int | None = None,
) -> Season:
    """`told` is someone who sees the outcome in the answer, and needs no letter about it."""
    async with manager.club_locks[season.guild_id, season.kind]:
        before = await manager.clubs.season_with_id(season.id)
        changed = change(rounds.with_downtime(before, manager.world()))
        others = (
            each for each in rounds.entry_letters(before, changed, manager.now()) if each.user_id != told
        )
        if (ruling := chosen_substitute(before, changed)) is None:
            await save(manager, before, changed, *letters, *others)
            return changed
        changed = changed.amended(count=changed.amendments.count + 1)
        chooser = changed.entrants[changed.entrants[ruling.place].partner or 0]
        number, now = await manager.corrections.count(season.guild_id) + 1, manager.now()
        fix = Correction(
            id=number,
            guild_id=season.guild_id,
            ruling=ruling,
            at=now,
            by=chooser.member,
            by_partner=True,
            reason="",
            form_id=-number,
        )
        statements = *saving_correction(fix), *saving_contest(before, changed, now)
        await commit(manager, season.guild_id, statements, [*letters, *others, *letters_about(fix, changed)])
        return changed


async def report(
    manager: GameManager, season: Season, user_id: int | None = None, *, ranked: bool = True
) -> LeagueReport:
    """All that is shown of a season; with `user_id`, that person's open games too.

    Unless it is `ranked`, its standings are left empty.
    """
    outcomes = await manager.clubs.outcomes(season.id)
    standings = await manager.clubs.standings(season, outcomes) if ranked else ()
    open_ids = {each.table_id for each in outcomes.values() if each.awaits_people}
    own = await manager.tables_of(user_id) if user_id else []
    minds_holidays = not season.format.timing.check_in
    back_at = (await manager.people.get(user_id)).back_at if user_id and minds_holidays else 0
    season, last = rounds.with_downtime(season, manager.world()), await manager.clubs.current(season.guild_id)
    if (
        user_id
        and back_at <= manager.now()
        and season.place_of(user_id) in rounds.absent_entrants(season, outcomes)
    ):
        season = entry.withdraw(season, [user_id])  # as the next draw will
    return LeagueReport(
        season=season,
        outcomes=outcomes,
        now=manager.now(),
        away_for_this_round=back_at > manager.now(),
        away_for_next_round=back_at > season.dates.next_at,
        club_name=(await manager.clubs.get(season.guild_id)).name,
        standings=standings,
        seasons=max(each.number for each in (season, *last) if each.kind == season.kind),
        others=tuple(each for each in last if each.kind != season.kind),
        tables=tuple(each for each in own if each.id in open_ids),
    )
