"""The meter of `benchmarks.everything` hears of each kind of work. No time is checked."""

from benchmarks.everything import names
from benchmarks.everything.meter import Meter
from tests.walker.walk import Reader, Walk, open_walker


async def test_each_kind_of_work_is_charged_under_its_name_and_a_refusal_is_marked(tmp_path):
    meter = Meter()
    with meter.running():
        async with open_walker(
            tmp_path / "canasta.db", Walk(on_refusal=meter.note_refusal), Reader()
        ) as walker:
            club = walker.club
            await club.ann.slash("draw")
            await club.ann.complete("canasta settings", "time-zone", "Sto")
            await club.ann.tap("New table", await club.ann.slash("canasta help"))
            await club.organiser.slash("league start")
            expected = names.expected(club.bot.tree)
    done = {each.name for each in meter.costs if not each.refused}
    assert done & expected == {"/canasta settings time-zone…", "/canasta help", "NewTable", "/league start"}
    assert done - expected == {"clock: season", "courier: home", "courier: entry-open"}
    assert [each.name for each in meter.costs if each.refused] == ["/draw"]
