"""An evening of 60 people, on the injected clock, with the real courier and a post that only listens."""

from collections import Counter
from itertools import combinations

from bot.club.club import Club, one_deal
from bot.club.season import Calendar
from bot.computer import choose
from bot.engine.rules import House
from bot.manager import coaching, playing
from bot.manager.club import league, organising
from bot.manager.table_lookup import Asker
from bot.tables.header import Seat
from bot.tables.timing.pace import HOUR, MINUTE
from cogs.sending import courier
from tests.listener import Listener
from tests.manager.test_season import CHANNEL, GUILD, ORGANISER, Host
from tests.tabletop import actor_of, awaited, short_decks

WALKER, NO_SHOW, LATE = 1, 60, 61


async def join(host, user_id):
    await league.join(host.manager, await host.season(), Asker(0), Seat(user_id, f"P{user_id}"))


async def play(host, absent=()):
    """Everyone who is there makes the moves that they can."""
    for listing in await host.manager.games.of_guild(GUILD):
        while awaited(table := await host.manager.games.load(listing.id)) in set(table.present) - set(absent):
            move = choose(table.deals[0].state.view(actor_of(table)), "easy")
            await playing.command(host.manager, table.id, awaited(table), coaching.command_for(move))


async def test_one_command_takes_sixty_people_to_a_winner(tmp_path, time, monkeypatch, caplog):
    post, host, starts_at = Listener(time), Host(tmp_path / "canasta.db", time), time.now + 2 * HOUR
    host.shuffle, host.deadlines = short_decks(1, 10), []
    monkeypatch.setattr(courier, "Sender", lambda *_: post)
    await host.start()
    try:
        await organising.settle(host.manager, ORGANISER, lambda _: Club(GUILD, "Club", CHANNEL, news=False))
        await league.start(
            host.manager, ORGANISER, one_deal("canasta", House()), Calendar(evening_at=starts_at), "R"
        )
        await join(host, NO_SHOW)
        await host.wait(100 * MINUTE)
        for user_id in range(1, NO_SHOW):
            await join(host, user_id)
        await host.wait(20 * MINUTE)
        assert len(await host.manager.games.of_guild(GUILD)) == 15
        await join(host, LATE)
        for minute in range(120):
            season = await host.season()
            gone = len(season.rounds) >= 2
            # In round 3 one table dawdles, until it is played out.
            slow = (
                [season.entrants[n].user_id for n in season.rounds[2][0]] if len(season.rounds) == 3 else []
            )
            await play(host, [*[WALKER] * gone, *slow])
            await host.wait(MINUTE)
            await host.restart(down=10 * MINUTE) if minute == 4 else None
        report = await league.report(host.manager, season := await host.season())
    finally:
        await host.resources.aclose()

    rounds = [[[season.entrants[n].user_id for n in pod if n >= 0] for pod in pods] for pods in season.rounds]
    played = [{user_id for pod in pods for user_id in pod} for pods in rounds]
    assert played[:3] == [set(range(1, 60)), {*range(1, 60), LATE}, {*range(2, 60), LATE}]
    assert played[3] == played[2] - set(rounds[2][0])
    met = Counter(frozenset(couple) for pods in rounds for pod in pods for couple in combinations(pod, 2))
    assert max(met.values()) == 1
    assert not season.open and season.ending.ended_at < starts_at + 70 * MINUTE
    assert report.standings[0].played >= 3
    assert sum("The evening is over" in each.text for each in post.sent if each.to != CHANNEL) == 60
    assert sum("had to take your seat" in each.text for each in post.sent if each.to == WALKER) == 1
    assert sum(each.to == CHANNEL for each in post.sent) == 3  # the home, the board and the winner
    assert not [record for record in caplog.records if record.levelname == "ERROR"]
