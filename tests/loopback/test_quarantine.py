"""The real process, when Discord flags it as spam."""

from tests.loopback.faults import Faults
from tests.loopback.match import Match
from tests.loopback.process import until
from tests.loopback.server import DM_OFFSET, OWNER

TEAM_OWNER = 7


async def test_a_teams_owner_is_told_once_and_players_are_called_in_the_channel(server, served):
    server.team = {"id": "5", "name": "Team", "icon": None, "owner_user_id": str(TEAM_OWNER), "members": []}
    match = Match(served)
    served.variables["CANASTA_RESTART_BACKOFF"] = "off"
    await served.start()
    await until(lambda: match.sql("SELECT 1 FROM facts WHERE key = 'owner-channel'"))
    fault = Faults(server).refuse("/users/@me/channels", 403, 20026)
    await match.deal()
    await until(lambda: match.may_move)
    await until(lambda: match.sql("SELECT 1 FROM facts WHERE value = 'quarantine'"))
    await served.kill()
    await served.start()
    await match.turn()
    await until(lambda: match.may_move)
    assert match.calls(match.actor)[-1]["channel_id"] == str(match.channel_id)
    assert len(fault.hits) == 1
    (alert,) = server.visible(TEAM_OWNER + DM_OFFSET)
    assert "20026" in alert["content"] and "20026" in served.output
    assert server.requests.count(("POST", f"/channels/{TEAM_OWNER + DM_OFFSET}/messages")) == 1
    assert not server.visible(OWNER + DM_OFFSET) and "Traceback" not in served.output
