"""How a season runs itself: its dates, its notices, and the turn from one round to the next."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import NamedTuple

from bot.club import entry
from bot.club.concerns.present import PresentRound
from bot.club.draw import COMPUTER, DrawInput, Fixture, Team
from bot.club.formats import HALF_TIME, SOON
from bot.club.letters import Letter, Subject
from bot.club.outcomes import Outcomes
from bot.club.points import made_no_move
from bot.club.season import Season
from bot.club.standings import champions, scored_games, standings
from bot.engine.errors import Refusal
from bot.tables.concerns.tally import Attendance
from bot.tables.table import World
from bot.tables.timing.quiet_hours import after

_BOARD_SECONDS = 5  # changes within one such span make one edit


class SeasonChange(NamedTuple):
    season: Season
    letters: tuple[Letter, ...] = ()


def with_downtime(season: Season, world: World) -> Season:
    """With its next date moved by the downtime, and any pause, since this was last done."""
    dates = season.dates
    if dates.reckoned_at >= dates.next_at:
        return season
    gaps = world.outages if dates.paused_at is None else (*world.outages, (dates.paused_at, world.now))
    next_at = after(dates.reckoned_at, dates.next_at - dates.reckoned_at, gaps)
    return season.with_dates(next_at=next_at, reckoned_at=max(dates.reckoned_at, min(world.now, next_at)))


def with_rest(season: Season, outcomes: Outcomes, now: float) -> Season:
    """Where a round does not wait for its date, the next is called once its last game is decided."""
    rest, games = season.format.timing.rest, season.present_games()
    if rest is None or season.present.resting or not games or _undecided(season, outcomes):
        return season
    next_at = max(outcomes[game.number].ended_at or now for game in games) + rest
    season = replace(season, present=replace(season.present, resting=True))
    return season.with_dates(next_at=next_at, reckoned_at=min(now, next_at))


def _undecided(season: Season, outcomes: Outcomes) -> bool:
    """Whether the present round has a game that counts, and is not over."""
    ruled = season.overruled(outcomes)
    return any(
        game.number not in outcomes or (outcomes[game.number].ended_at is None and game.number not in ruled)
        for game in season.present_games()
    )


def due_at(season: Season) -> float:
    """When the next notice is to go, or else the round to turn."""
    untold = (ahead for key, ahead in season.notices.items() if key not in season.dates.told)
    return season.dates.next_at - max(untold, default=0)


def pod_to_seat(season: Season) -> int | None:
    """The next pod of the present round that has no tables, if any is to get them."""
    if not season.rounds or season.ending.stopped:
        return None
    return season.present.seated if season.present.seated < len(season.rounds[-1]) else None


def finished_games(season: Season, outcomes: Outcomes) -> tuple[int, int]:
    """How many games of the present round are over, and how many it has."""
    games = [outcomes.get(each.number) for each in season.present_games()]
    return sum(each is not None and each.ended_at is not None for each in games), len(games)


def is_at_its_end(season: Season, outcomes: Outcomes) -> bool:
    """Whether the last round has no game left to wait for."""
    return season.next_round is None and not _undecided(season, outcomes)


def replays_to_deal(season: Season, outcomes: Outcomes) -> list[Fixture]:
    """Those that are wanted and have no table.

    An evening's wait for its last round and for each other, so that nobody has two tables at once.
    """
    wanted = [each.game for each in season.amendments.replays if _lacks_table(season, each.game, outcomes)]
    if not wanted or season.kind != "evening":
        return wanted
    if not season.ending.closing:
        return []
    live = (game for game in season.games() if game.number in outcomes and not outcomes[game.number].ended_at)
    busy, free = {place for game in live for place in game.seats} - {COMPUTER}, []
    for game in wanted:
        if busy.isdisjoint(game.seats):
            busy |= set(game.seats) - {COMPUTER}
            free.append(game)
    return free


def _lacks_table(season: Season, replay: Fixture, outcomes: Outcomes) -> bool:
    if replay.number not in season.amendments.wanted_replays or season.is_being_stopped:
        return False
    return replay.number not in outcomes or outcomes[replay.number].closed_by == "called-off"


def _awaits_games(season: Season, outcomes: Outcomes) -> bool:
    replays = (each.game for each in season.amendments.replays)
    is_open = (each.ended_at is None for each in outcomes.values())
    return any(is_open) or any(_lacks_table(season, each, outcomes) for each in replays)


def replay_ends(season: Season, outcomes: Outcomes, world: World) -> dict[int, float]:
    """When each replay that is not over must end, by its number. One that cannot count has no time."""
    gaps, ends, amendments = (*world.outages, *season.dates.pauses), {}, season.amendments
    counting = {each.value for each in amendments.in_force(outcomes).values() if each.kind == "replay"}
    for replay in amendments.replays:
        number = replay.game.number
        if number not in outcomes or outcomes[number].ended_at is not None:
            continue
        if season.is_being_stopped or number not in counting | amendments.wanted_replays:
            ends[number] = season.dates.next_at
        else:
            ends[number] = after(max(replay.asked_at, outcomes[number].began_at), season.round_seconds, gaps)
    return ends


def overdue_games(season: Season, outcomes: Outcomes, world: World) -> Outcomes:
    """The games that are not over, and whose time is up."""
    if season.dates.paused or pod_to_seat(season) is not None:
        return {}
    ends = replay_ends(season, outcomes, world)
    return {
        number: each
        for number, each in outcomes.items()
        if each.ended_at is None and ends.get(number, season.dates.next_at) <= world.now
    }


def pod_seated(season: Season, now: float) -> SeasonChange:
    """Count a pod as seated, and tell it. Those who have checked in are only sent their hands."""
    pod, timing = season.rounds[-1][season.present.seated], season.format.timing
    next_pod_at = now + len(pod) * timing.seconds_a_letter
    present = replace(season.present, seated=season.present.seated + 1, next_pod_at=next_pod_at)
    later = replace(season, present=present)
    playing = (place for place in pod if place not in season.present.sitting_out)
    return SeasonChange(later, () if timing.check_in else letters_to(season, playing, "round-begun", now))


def games_at_stake(season: Season, outcomes: Outcomes) -> list[Fixture]:
    """Those of the present round that their people have still to finish, and that count."""
    ruled, games = season.overruled(outcomes), season.present_games()
    return [game for game in games if outcomes[game.number].awaits_people and game.number not in ruled]


def notices_due(season: Season, now: float) -> set[int]:
    untold = (each for each in season.notices.items() if each[0] not in season.dates.told)
    return {key for key, seconds in untold if season.dates.next_at - seconds <= now}


def give_notice(season: Season, outcomes: Outcomes, slow: Collection[int], now: float) -> SeasonChange:
    """Send what is due: a warning to the players of open deals, and word of the round to come.

    `slow` are the places that would be so if the round ended now.
    """
    due, letters = notices_due(season, now), list[Letter]()
    if SOON in due and season.next_round and not (season.format.timing.check_in and season.rounds):
        expected = (n for n, each in enumerate(season.entrants) if season.is_expected(each))
        letters += letters_to(season, expected, "round-soon", now)
    if due - {SOON}:
        letters += letters_to(season, sorted(slow), "slow", now)
    if due - {SOON, HALF_TIME}:
        others = {place for game in games_at_stake(season, outcomes) for place in game.seats} - set(slow)
        letters += letters_to(season, sorted(others), "deadline", now)
    return SeasonChange(season.with_dates(told=(*season.dates.told, *sorted(due))), tuple(letters))


def explain_points(season: Season, outcomes: Outcomes, now: float) -> SeasonChange:
    """Write to whoever a game has capped or raised, once."""
    news = [
        (team, each.game.number, each.worth.changed)
        for team, games in scored_games(season, outcomes, but_for=season.explained).items()
        for each in games
        if each.game and each.outcome and each.outcome.attendance
    ]
    places = sorted({place for team, _, changed in news if changed for place in team})
    later = replace(season, explained=season.explained | {number for _, number, _ in news})
    return SeasonChange(later, letters_to(season, places, "points-changed", now))


def absent_entrants(season: Season, outcomes: Outcomes) -> list[int]:
    """Those who let the present round go by or walked away from an evening, and have not asked to go on."""
    seats, playing, ruled = dict[int, list[Attendance]](), set[int](), season.amendments.latest
    for game in season.present_games():
        if (outcome := outcomes.get(game.number)) is None or outcome.awaits_people:
            playing.update(game.seats)
        elif game.number not in ruled:
            for place, seat in zip(game.seats, outcome.attendance, strict=False):
                seats.setdefault(place, []).append(seat)

    def is_absent(place: int) -> bool:
        entrant = season.entrants[place]
        if not entrant.entered or entrant.confirmed > len(season.rounds):
            return False
        walked_away = bool(season.format.timing.check_in) and seats[place][0].gone
        return (made_no_move(seats[place]) or walked_away) and entrant.since_round < len(season.rounds)

    return list(filter(is_absent, sorted(seats.keys() - {COMPUTER, *playing, *season.present.sitting_out})))


def turn_round(
    season: Season, outcomes: Outcomes, absent: Collection[int], random: Random, now: float
) -> SeasonChange:
    """Take the absent out of the season, and draw the next round."""
    form, benched = season.format, {season.entrants[place].user_id or 0 for place in absent}
    before, season = season, entry.withdraw(season, benched)
    partners_told = entry_letters(before, season, now)
    season = entry.pair_the_single(season, now) if form.in_pairs else season
    coming = season.coming
    teams = list(dict.fromkeys(map(season.team_of, coming)))
    given = DrawInput(
        teams,
        [pod for pods in season.rounds for pod in pods],
        # The small part orders those on the same score as the standings do.
        {row.team: row.score - Fraction(row.place, 10**6) for row in standings(season, outcomes)},
        season.planned - len(season.rounds) - 1,
    )
    pods = form.draw(given, random) if len(teams) >= form.fewest else ()
    began = season.dates.next_at if form.timing.rest is None else now
    sitting_out = tuple(sorted({place for team in teams for place in team} - set(coming)))
    season = replace(
        season,
        rounds=(*season.rounds, pods),
        # With nobody left in the room, there is no next round to wait for.
        planned=season.planned if pods or not form.timing.check_in else len(season.rounds) + 1,
        present=PresentRound(sitting_out=sitting_out, next_pod_at=season.present.next_pod_at),
        dates=replace(season.dates, next_at=began + season.round_seconds, reckoned_at=began, told=()),
    )
    of_draw = (board_letter(season, now),) if pods else letters_to(season, coming, "round-off", now)
    partners_told = tuple(replace(each, round=len(season.rounds)) for each in partners_told)
    return SeasonChange(season, (*letters_to(season, absent, "benched", now), *partners_told, *of_draw))


def finish(season: Season, outcomes: Outcomes, now: float) -> SeasonChange:
    """End the season and tell its entrants, once every result is in."""
    if not season.open or _awaits_games(season, outcomes):
        return SeasonChange(season)
    drawn = season.drawn
    told = [
        place
        for place, each in enumerate(season.entrants)
        if not each.barred and (place in drawn or (each.entered and (each.checked_in or not drawn)))
    ]
    to_club = (Letter("season-over", now, contest_id=season.id), Letter("home", now)) if drawn else ()
    over = season.with_ending(ended_at=now, champions=leaders(season, outcomes))
    return SeasonChange(over, (*to_club, *letters_to(season, told, "season-over", now)))


def leaders(season: Season, outcomes: Outcomes) -> tuple[Team, ...]:
    return tuple(row.team for row in champions(standings(season, outcomes)))


def announce_champions(season: Season, outcomes: Outcomes, now: float) -> SeasonChange:
    """For a finished season: tell the club if a correction has changed who won. A replay is waited for."""
    if _awaits_games(season, outcomes):
        return SeasonChange(season)
    later = season.with_ending(champions=leaders(season, outcomes))
    touched = {place for team in set(season.ending.champions) ^ set(later.ending.champions) for place in team}
    to_club = (Letter("new-champion", now, contest_id=season.id), Letter("home", now)) if touched else ()
    return SeasonChange(later, (*to_club, *letters_to(season, sorted(touched), "new-champion", now)))


def stop(season: Season, outcomes: Outcomes, now: float, *, count_round: bool) -> Season:
    """End the season now. A round that is not complete is void, unless it is to be counted."""
    if season.ending.begun:
        raise Refusal("league-over")
    finished, games = finished_games(season, outcomes)
    counts = games > 0 and (finished == games or count_round)
    season = season.with_ending(stopped=True, last_round_void=bool(season.rounds) and not counts)
    told = tuple(season.notices)
    season = season.with_dates(next_at=now, reckoned_at=now, told=told, paused_at=None)
    return replace(season, planned=len(season.rounds))


def entry_letters(before: Season, season: Season, now: float) -> tuple[Letter, ...]:
    """Letters to whoever has been asked to be a partner, has had an answer, or has lost their partner."""
    letters: list[Letter] = []
    for place, old in enumerate(before.entrants):
        new = season.entrants[place]
        if new.user_id != old.user_id or not new.entered:
            continue
        if before.has_partner(place) and not season.has_partner(place):
            letters += letters_to(season, [place], "partner-left", now)
        elif old.wish and not new.wish:
            letters += letters_to(season, [place], "partner-answered", now)
    asked = {(each.user_id, each.wish) for each in season.entrants} - {
        (each.user_id, each.wish) for each in before.entrants
    }
    rounds = len(season.rounds)
    return *letters, *(Letter("partner-asked", now, wish, season.id, rounds) for _, wish in asked if wish)


def board_letter(season: Season, now: float) -> Letter:
    """A letter that posts the noticeboard, or brings it up to date."""
    return Letter("board", now - now % -_BOARD_SECONDS, None, season.id, len(season.rounds))


def letters_to(season: Season, places: Iterable[int], subject: Subject, now: float) -> tuple[Letter, ...]:
    """A letter to each person in these places, spaced out in time."""
    people = [season.entrants[place].user_id for place in places if place != COMPUTER]
    return tuple(
        Letter(
            subject, now + n * season.format.timing.seconds_a_letter, user_id, season.id, len(season.rounds)
        )
        for n, user_id in enumerate(filter(None, people))
    )
