from unittest.mock import patch

from bot.manager import StorageFailed
from bot.manager.alerts import SAME_TROUBLE_SECONDS, Alerts


async def told_of_backup(manager):
    alerts = manager.outbox.alerts
    alerts.report("backup", "no room")
    assert alerts.untold() == {"backup": "no room"}
    alerts.note_told("backup")
    await alerts.save()
    return alerts


async def test_a_trouble_is_told_and_logged_once_however_long_it_stands(manager, time, caplog):
    alerts = await told_of_backup(manager)
    for _ in range(50):
        time.now += SAME_TROUBLE_SECONDS
        alerts.report("backup", "still no room")
        await alerts.save()
        assert not alerts.untold()
    assert alerts.standing == {"backup": "still no room"}
    assert caplog.messages == ["The host is needed: backup (no room)"]


async def test_a_trouble_that_comes_back_is_new_only_after_a_calm(manager, time):
    alerts = await told_of_backup(manager)
    for calm, untold in ((SAME_TROUBLE_SECONDS, {}), (SAME_TROUBLE_SECONDS + 1, {"backup": ""})):
        alerts.clear("backup")
        assert not alerts.standing
        time.now += calm
        alerts.report("backup")
        assert alerts.untold() == untold


async def test_what_was_told_outlives_a_restart_once_it_can_be_written(manager, time):
    with patch.object(manager.database, "write", side_effect=StorageFailed):
        alerts = await told_of_backup(manager)
    assert not alerts.untold()
    time.now += 10 * SAME_TROUBLE_SECONDS
    await alerts.save()
    restarted = Alerts(manager.database, manager.now)
    assert not restarted.standing
    restarted.report("backup")
    restarted.report("stuck")
    assert restarted.untold() == {"stuck": ""}
