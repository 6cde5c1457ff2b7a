"""Four people in two time zones finish a game through a clock change, a holiday, a leaver and an outage."""

from collections import Counter
from datetime import UTC, datetime
from random import Random
from zoneinfo import ZoneInfo

from bot.tables.header import Status
from bot.tables.timing.pace import DAY, HOUR
from cogs.sending.sender import Sender
from tests.tabletop import awaited

START = datetime(2027, 3, 8, 15, tzinfo=UTC).timestamp()  # clocks change on 14 and 28 March
ZONES = ["Europe/Stockholm", "America/New_York"] * 2


def asleep(zone, moment):
    return not 7 <= datetime.fromtimestamp(moment, ZoneInfo(zone)).hour < 22


async def test_a_month_of_play_wakes_nobody_and_repeats_nothing(club, time, monkeypatch):
    time.now, rng, sent, send = START, Random(7), [], Sender.send
    zones = dict(zip(club.people, ZONES, strict=False))

    async def noting(post, channel_id, message, **options):
        table = await club.table()
        sent.append(
            (
                channel_id,
                time.now,
                options["silent"],
                message.content,
                table.tally.moves,
                table.deals[0].wait.reminded,
            )
        )
        return await send(post, channel_id, message, **options)

    for player, zone in zones.items():
        await player.slash(
            "canasta settings", **{"time-zone": zone, "quiet-hours": "22-7", "text-only": True}
        )
    await club.start(pace="daily")
    monkeypatch.setattr(Sender, "send", noting)

    async def outage():
        before = await club.table()
        await club.outage(3 * DAY)
        assert (await club.table()).tally.moves == before.tally.moves

    async def leave():
        await club.di.tap("Leave the game", await club.di.slash("canasta leave"))

    plans = {
        4: lambda: club.bo.slash("canasta away"),
        11: lambda: club.bo.slash("canasta back"),
        14: outage,
        24: leave,
    }
    while (table := await club.table()).open:
        if plans and time.now - START >= min(plans) * DAY:
            await plans.pop(min(plans))()
            continue
        player, turn = await club.actor(), table.tally.turns
        await club.wait(rng.choices([1, 2, 3, 9, 45], [30, 40, 20, 6, 2])[0] * HOUR)
        while asleep(zones[player], time.now):
            await club.wait(HOUR)
        while (table := await club.table()).tally.turns == turn and awaited(table) == player.id:
            await player.type_move(where="dm")

    assert (table.status, plans) == (Status.FINISHED, {})
    assert 28 < (time.now - START) / DAY < 60
    kinds = await club.manager.database.read("SELECT data FROM events WHERE kind = 'seat-changed'")
    assert any(b"timed-out" in data for (data,) in kinds)

    zone_of = {player.member.user.dm_channel.id: zone for player, zone in zones.items()}
    loud = [(channel, moment) for channel, moment, silent, *_ in sent if not silent]
    assert len(loud) > 100
    assert not any(channel not in zone_of or asleep(zone_of[channel], moment) for channel, moment in loud)
    reminders = [(channel, moment) for channel, moment, _, text, *_ in sent if text.startswith("Reminder")]
    assert len(reminders) > 5
    assert set(reminders) <= set(loud)
    assert max(Counter((channel, *what) for channel, _, _, *what in sent).values()) == 1
