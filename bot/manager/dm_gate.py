"""When the bot may open a DM channel or send a DM: one pace for the whole bot, and a pause after a refusal.

Discord publishes no limit. It is reported to refuse a few dozen openings at once, and to quarantine a bot
at about 30, which only an appeal lifts.
"""

import json
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Literal, NamedTuple

from bot.manager.alerts import Alerts
from bot.storage.database import Database, StorageFailed
from bot.tables.timing.pace import DAY, HOUR, MINUTE

log = logging.getLogger(__name__)

Request = Literal["open", "send"]

OPENED_AT_ONCE = 8
SECONDS_AN_OPENING = 5.0
_KEPT_FOR_URGENT = 3  # of those that can be opened at once
_SHORTEST_PAUSE, _LONG_PAUSE, _LONGEST_PAUSE = MINUTE, 10 * MINUTE, HOUR
_FORGOTTEN_AFTER = 7 * DAY
_FACT = "dm-gate"


class DmsHeld(Exception):
    """The DM must wait. If `long`, Discord has been refusing DMs for some time, or is going to."""

    def __init__(self, until: float, *, long: bool = False) -> None:
        self.until, self.long = until, long


class _Pause(NamedTuple):
    refused: Request  # a refused opening stops only opening, and a refused send stops both
    began: float
    until: float
    quarantine: bool


class DmGate:
    """A pause stands until a request like the refused one has passed. It and the pace outlive a restart."""

    def __init__(self, database: Database, alerts: Alerts, now: Callable[[], float]) -> None:
        self._database, self._alerts, self._now = database, alerts, now
        saved = database.read_at_start(f"SELECT value FROM facts WHERE key = '{_FACT}'")
        paid_up_at, pause = json.loads(saved[0][0]) if saved else (0, None)
        self._paid_up_at: float = paid_up_at  # when the openings so far will have been paid for
        self._pause = _Pause(*pause) if pause else None
        self._probing = False
        self._turns: dict[int, float] = {}  # by person: when their DM, which can wait, is to be tried
        if self._pause and self._pause.quarantine:
            alerts.report("quarantine")

    def free_at(self, request: Request, *, urgent: bool) -> float:
        """When such a request may be made, which is now at the earliest."""
        now = self._now()
        self._follow_clock(now)
        moments = [now]
        if request == "open":
            at_once = OPENED_AT_ONCE if urgent else OPENED_AT_ONCE - _KEPT_FOR_URGENT
            moments.append(self._paid_up_at - (at_once - 1) * SECONDS_AN_OPENING)
        if self._pause and request in ("open", self._pause.refused):
            moments.append(now + 1 if self._probing else self._pause.until)
        return max(moments)

    @asynccontextmanager
    async def passing(self, request: Request, user_id: int, *, urgent: bool) -> AsyncIterator[None]:
        """Around one request. It raises `DmsHeld` if the request may not be made now."""
        if self.free_at(request, urgent=urgent) > self._now():
            raise self.held(request, user_id, urgent=urgent)
        if request == "open":
            self._paid_up_at = max(self._paid_up_at, self._now()) + SECONDS_AN_OPENING
        # After a pause, one request finds out for all.
        pause = self._pause
        if probe := pause is not None and pause.refused == request:
            self._probing = True
        try:
            yield
        finally:
            if probe:
                self._probing = False
        if probe and self._pause is pause:
            self._end_pause()
        if probe or request == "open":
            await self._save()

    def held(self, request: Request, user_id: int, *, urgent: bool) -> DmsHeld:
        """Those who can wait are each given a moment of their own, so that they do not all try at each."""
        now = self._now()
        until = max(self.free_at(request, urgent=urgent), now + 1)
        if not urgent:
            self._turns = {person: at for person, at in self._turns.items() if at >= until}
            last = max(self._turns.values(), default=until - SECONDS_AN_OPENING)
            until = self._turns.setdefault(user_id, last + SECONDS_AN_OPENING)
        pause = self._pause
        return DmsHeld(until, long=pause is not None and pause.until - pause.began >= _LONG_PAUSE)

    async def note_refusal(self, request: Request, *, quarantine: bool) -> None:
        """Pause for as long as the refusals have lasted, which doubles the pause each time."""
        now = self._now()
        before = self._pause or _Pause(request, now, now, quarantine)
        quarantine = quarantine or before.quarantine
        shortest = _LONGEST_PAUSE if quarantine else _SHORTEST_PAUSE
        seconds = min(max(now - before.began, shortest), _LONGEST_PAUSE)
        refused: Request = "send" if "send" in (request, before.refused) else "open"
        self._pause = _Pause(refused, before.began, now + seconds, quarantine)
        why = "has quarantined the bot (20026), which takes an appeal" if quarantine else "says 40003"
        log.warning("Discord %s. The bot will %s no DM for %.0f s", why, refused, seconds)
        if quarantine:
            self._alerts.report("quarantine")
        await self._save()

    async def note_quarantine(self) -> None:
        """Discord has said so in answer to some other request."""
        if not (self._pause and self._pause.quarantine):
            await self.note_refusal("open", quarantine=True)

    async def forget_old_pause(self) -> None:
        """With no DM to try, a quarantine that was lifted would otherwise be reported for ever."""
        if self._pause and self._now() - self._pause.until > _FORGOTTEN_AFTER:
            self._end_pause()
            await self._save()

    def _end_pause(self) -> None:
        self._pause = None
        self._alerts.clear("quarantine")

    def _follow_clock(self, now: float) -> None:
        """A step back of the host's clock lengthens no wait."""
        self._paid_up_at = min(self._paid_up_at, now + OPENED_AT_ONCE * SECONDS_AN_OPENING)
        if self._pause and self._pause.until > now + _LONGEST_PAUSE:
            self._pause = self._pause._replace(until=now + _LONGEST_PAUSE)

    async def _save(self) -> None:
        with suppress(StorageFailed):  # it holds all the same, until a restart
            await self._database.set_fact(_FACT, json.dumps([self._paid_up_at, self._pause]))
