"""The walker: from a scene, it taps what it meets, puts the server back, and taps the next."""

import logging
import sys
from collections import deque
from contextlib import asynccontextmanager, contextmanager, nullcontext
from dataclasses import dataclass, field
from unittest.mock import patch

from bot.render.actions import TYPES
from bot.render.actions.club import KeepClub, PlayDaily, ShowLeague
from bot.render.actions.home import Cancel
from bot.render.actions.panel import TakeBack
from bot.render.actions.table import ShowReview, SwitchHighlights
from bot.render.words import Words
from tests.club import open_club
from tests.tabletop import FakeTime
from tests.walker import rejections, taps
from tests.walker.rewind import Moment, rewinding

_CLOSERS = (Cancel, KeepClub)  # they end a conversation and do nothing, as was asked
# These stand on messages that are never edited, so they are also offered when they cannot work.
_UNTIMELY = {
    (PlayDaily, "daily-in-server"),
    (ShowLeague, "no-league"),
    (SwitchHighlights, "table-finished"),
}
_REPLAYERS = (ShowReview, TakeBack)  # they read a deal's log, which a position that was set up lacks


@dataclass(frozen=True)
class Reader:
    """How everyone on the server has the bot speak."""

    locale: str = "en-US"
    text_only: bool = False
    long_names: bool = False

    def __str__(self):
        marks = {"text only": self.text_only, "long names": self.long_names}
        return ", ".join([self.locale, *(mark for mark, is_on in marks.items() if is_on)])


READERS = (
    Reader(),
    Reader("sv-SE", long_names=True),
    Reader(text_only=True, long_names=True),
    Reader("sv-SE", text_only=True),
)


@dataclass
class Walk:
    """What is to be tapped, and what has been found.

    Within `depth` taps of a scene's stop, everything is tapped by everyone who can see it. Beyond that,
    each kind of button is tapped once a stop. With no depth, the kinds on a scene's own screens are tapped
    once a scene, and those further on only if the walker has never met them.
    `around_tap` takes a `Tap`, and gives a context manager to make it in. `on_refusal` is called from the
    handler that refuses, and `fillings` gives the ways to fill in a form.
    """

    depth: int = 0
    around_tap: object = nullcontext
    on_refusal: object = lambda: None
    fillings: object = taps.fillings
    reached: set = field(default_factory=set)  # the types that were tapped and not refused
    faults: dict = field(default_factory=dict)  # each with the first way that led to it
    taps: int = 0

    @property
    def unreached(self):
        return sorted(each.__name__ for each in set(TYPES.values()) - self.reached)

    def report(self, start=0):
        """The faults from this one on, each with its taps."""
        faults = list(self.faults.items())[start:]
        return "".join(f"{fault}\n    {' > '.join(trail)}\n" for fault, trail in faults)


@dataclass(frozen=True)
class _Screen:
    message: object
    moment: Moment  # at which it was fresh
    trail: tuple
    depth: int = 0


@asynccontextmanager
async def open_walker(path, walk, reader, seed=1):
    async with open_club(path, FakeTime(), seed) as club:
        await _furnish(club, reader)
        with rewinding(club) as rewinder, _listening(walk.on_refusal) as heard:
            yield Walker(club, rewinder, heard, walk, reader)


async def _furnish(club, reader):
    if reader.long_names:
        club.people = [club.add(each.name + "W🃏" * 14) for each in club.people]
        club.ann, club.bo, club.cy, club.di, club.ed, club.flo = club.people
    club.organiser, club.mod = club.admin(), club.moderator()
    club.people += [club.organiser, club.mod]
    club.roles = [club.guild.create_role("players")]
    club.locales |= {each.id: reader.locale for each in (club.guild, *club.people)}
    for player in club.people if reader.text_only else ():
        await player.slash("canasta settings", **{"text-only": True})


class _Heard(logging.Handler):
    """The bot's complaints in its log, and its refusals wherever they are put into words."""

    def __init__(self):
        super().__init__(logging.WARNING)
        self.complaints, self.refusals = [], []

    def emit(self, record):
        self.complaints.append(self.format(record))


@contextmanager
def _listening(on_refusal):
    heard, in_words = _Heard(), Words.refusal

    def noting(words, refusal):
        # A renderer does this too, to explain why a move is not on offer.
        if sys._getframe(1).f_globals["__name__"].startswith("cogs."):
            heard.refusals.append(refusal.code)
            on_refusal()
        return in_words(words, refusal)

    logging.getLogger().addHandler(heard)
    try:
        # On a slow machine the bot would defer, and then could open no form.
        with patch.object(Words, "refusal", noting), patch("cogs.interactions.context._PATIENCE_SECONDS", 50):
            yield heard
    finally:
        logging.getLogger().removeHandler(heard)


class Walker:
    def __init__(self, club, rewinder, heard, walk, reader):
        self.club, self._rewinder, self._heard, self._walk = club, rewinder, heard, walk
        self._reader, self._beginning = reader, rewinder.moment()
        self._screens = deque()
        self._tapped = set()  # since the last stop: each action, with who could see it
        self._kinds_met, self._kinds_in_scene = set(), set()

    def begin_here(self):
        """Scenes are to begin on the server as it is now, and not on an empty one."""
        self._beginning = self._rewinder.moment()

    @contextmanager
    def undoing(self):
        """Whatever is done within it is put back."""
        present = self._rewinder.moment()
        yield
        self._rewinder.go_to(present)

    async def visit(self, scene, *, afresh=False):
        """Walk from each stop of a scene. `afresh` taps again the kinds that earlier scenes have led to."""
        self._rewinder.go_to(before := self._beginning)
        if afresh:
            self._kinds_met.clear()
        self._kinds_in_scene.clear()
        self.club.set_up.clear()
        stop = 0
        async for replies in scene(self.club):
            stop += 1
            trail, present = (f"{scene.__name__} {stop} ({self._reader})",), self._rewinder.moment()
            self._check_log(trail)
            standing = self._standing(present) | {each.id for each in replies or ()}
            for message in _changed(before, present):
                self._check(message, trail)
                if message.id in standing:
                    self._screens.append(_Screen(message, present, trail))
            self._tapped.clear()
            if self._walk.depth:
                self._kinds_met.clear()
            while self._screens:
                await self._tap_all(self._screens.popleft())
            self._rewinder.go_to(before := present)

    def _standing(self, moment):
        """The ids of the messages that should work without having just been sent: the latest of each DM."""
        lasting = [each for each in moment.messages.values() if not each.is_ephemeral]
        public = {each.id for each in lasting if len(taps.readers(self.club, each)) > 1}
        latest = {each.channel_id: each.id for each in lasting}
        return public | set(latest.values())

    async def _tap_all(self, screen):
        thorough = screen.depth < self._walk.depth
        known = self._kinds_met if screen.depth else self._kinds_in_scene
        for ways in taps.offers(self.club, screen.message):
            first = ways[0]
            same = (first.action, *(each.player.id for each in ways))
            if same in self._tapped or (first.kind in known and not thorough):
                continue
            self._tapped.add(same)
            if isinstance(first.action, _REPLAYERS) and first.action.table in self.club.set_up:
                continue
            refusals = []
            for tap in ways:
                refusals.append(await self._follow(screen, tap))
                if not refusals[-1] and not thorough:
                    break
            if any((type(first.action), code) in _UNTIMELY for code in refusals):
                continue
            self._kinds_met.add(first.kind)
            known.add(first.kind)
            if all(refusals):
                self._fault(_refused(first, refusals), (*screen.trail, str(first)))

    async def _follow(self, screen, tap):
        """Make the tap, and fill in the form if it opens one. The code of its refusal, if it is refused."""
        trail = (*screen.trail, str(tap))
        self._rewinder.go_to(screen.moment)
        result = await self._make(tap)
        if not result.modal:
            return await self._look(screen, tap, result, trail)
        self._walk.reached.add(type(tap.action))
        for reason in rejections.of_form(result.modal):
            self._fault(f"Discord would reject a form: {reason}", trail)
        refusals = []
        for typed in self._walk.fillings(result.modal):
            if refusals:  # a form can be sent only once
                self._rewinder.go_to(screen.moment)
                result = await self._make(tap)
            sending = taps.sending(tap, result, typed)
            sent = await self._make(sending)
            refusals.append(await self._look(screen, sending, sent, (*trail, str(sending))))
        return refusals[0] if all(refusals) else None

    async def _make(self, tap):
        self._heard.refusals.clear()
        self._walk.taps += 1
        with self._walk.around_tap(tap):
            return await tap.make()

    async def _look(self, screen, tap, result, trail):
        """At the answer, and then at what the clock and the courier send after it."""
        refusal = next(iter(self._heard.refusals), None)
        answered = self._rewinder.moment()
        self._meet(screen.moment, answered, trail, screen.depth + 1)
        if not result.response or result.response.flags.loading:
            self._fault(f"{_named(tap)} is not answered", trail)
        has_written = answered.database is not screen.moment.database
        if has_written:
            await self.club.settle()
            self._meet(answered, self._rewinder.moment(), trail, screen.depth + 1)
        self._check_log(trail)
        if not refusal:
            self._walk.reached.add(type(tap.action))
        left = answered.messages.get(tap.message.id)
        if left and not left.components:
            await self._check_way_on(tap, trail, is_done=has_written and not refusal)
        return refusal

    async def _check_way_on(self, tap, trail, *, is_done):
        """The tap has taken every button off its screen. That must end the matter, and leave no turn open."""
        if not (is_done or isinstance(tap.action, _CLOSERS)):
            self._fault(f"{_named(tap)} does nothing, and leaves a screen with no way on", trail)
        table_id = getattr(tap.action, "table", None)
        if table_id in await self.club.manager.games.waiting_for(tap.player.id):
            messages = self._rewinder.moment().messages.values()
            own = [each for each in messages if taps.readers(self.club, each) == [tap.player]]
            offered = (ways[0].action for each in own for ways in taps.offers(self.club, each))
            if all(getattr(each, "table", None) != table_id for each in offered):
                self._fault(f"{_named(tap)} leaves a player on turn with no way on", trail)

    def _meet(self, before, after, trail, depth):
        for message in _changed(before, after):
            self._check(message, trail)
            if message.components:
                self._screens.append(_Screen(message, after, trail, depth))

    def _check(self, message, trail):
        for reason in rejections.of_message(*_shown(message)):
            self._fault(f"Discord would reject a message: {reason}", trail)

    def _check_log(self, trail):
        while self._heard.complaints:
            self._fault(f"The log says: {self._heard.complaints.pop(0)}", trail)

    def _fault(self, what, trail):
        self._walk.faults.setdefault(what, trail)


def _shown(message):
    return message.content, message.embeds, message.components, message.attachments


def _changed(before, after):
    return [
        each
        for each in after.messages.values()
        if each.id not in before.messages or _shown(before.messages[each.id]) != _shown(each)
    ]


def _named(tap):
    kind, *values = tap.kind
    return " ".join(map(str, (kind.__name__, *values)))


def _refused(tap, codes):
    return f"A fresh {_named(tap)} is refused: {', '.join(sorted(set(codes)))}"
