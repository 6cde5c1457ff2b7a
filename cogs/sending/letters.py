"""A club's own messages: to its channel, and to its entrants by DM."""

import logging
from collections import defaultdict
from contextlib import nullcontext
from dataclasses import replace
from functools import partial

import discord

from bot.club.club import Club
from bot.club.letters import Letter
from bot.club.reports import ClubHome, ClubNews, CorrectionReport, DailyReport, LeagueReport
from bot.club.season import Noticeboard
from bot.manager import GameManager, StorageFailed, people
from bot.manager.club import league, mail, organising
from bot.manager.dm_gate import DmsHeld
from bot.manager.locks import Busy, TimedLock
from bot.render.club.board import board_message
from bot.render.club.daily import daily_message
from bot.render.club.home import club_home
from bot.render.club.letters import league_letter, news_message, wound_back_message
from bot.render.club.log import correction_letter
from bot.render.message import Message
from bot.render.words import Words
from bot.tables.header import Place
from cogs.sending import retries
from cogs.sending.dms import Dms
from cogs.sending.fallbacks import Richness, as_richly_as_allowed, fitted
from cogs.sending.retries import UNREACHABLE
from cogs.sending.sender import Sender
from cogs.sending.to_channel import ToChannel
from cogs.sending.to_seeker import ToSeeker

log = logging.getLogger(__name__)

_ASKED_IN_CHANNEL = (
    "round-begun",
    "deadline",
    "slow",
    "points-changed",
    "corrected",
)  # if DMs are closed, since a game is at stake
_KEPT_UP_TO_DATE = ("home", "board")
_MOST_FAILURES = 2000  # about three days of them


class LetterSender:
    def __init__(
        self, sender: Sender, manager: GameManager, channel: ToChannel, dms: Dms, seeker: ToSeeker
    ) -> None:
        self._seeker = seeker
        self._sender, self._manager, self._channel, self._dms = sender, manager, channel, dms
        self._sent: set[int] = set()  # but not yet struck off
        # By server. Two homes or boards at once would each find that there is none yet, and both be posted.
        self._home_locks: defaultdict[int, TimedLock] = defaultdict(lambda: TimedLock("home"))

    async def deliver(self, letter_id: int, now: float) -> None:
        letters = self._manager.outbox.letters
        if (letter := await letters.load(letter_id)) is None or letter.due_at > now:
            return
        if letter_id not in self._sent and (later := await self._attempt(letter, now)):
            await letters.put_off(later)
            return
        self._sent.add(letter_id)
        await letters.remove(letter_id)
        self._sent.discard(letter_id)

    async def _attempt(self, letter: Letter, now: float) -> Letter | None:
        """The letter as it is to be tried again, if it is."""
        try:
            kept = letter.subject in _KEPT_UP_TO_DATE
            async with self._home_locks[letter.guild_id] if kept else nullcontext():
                return await self._send(letter, now)
        except DmsHeld as held:
            return replace(letter, due_at=max(held.until, now + 1))
        except Exception as error:
            if isinstance(error, (*UNREACHABLE, StorageFailed, Busy)):
                log.warning("A club's %s was not sent: %s", letter.subject, retries.describe(error))
            else:
                log.error("A club's %s could not be made", letter.subject, exc_info=error)
            refused = retries.is_refusal(error) and not self._sender.in_outage(letter.guild_id)
            if refused or letter.failures >= _MOST_FAILURES:
                return None
            due_at = now + retries.wait_after(letter.failures, error)
            if retries.is_discords_trouble(error):
                self._manager.outbox.note_failed_send(now, due_at, first_try=not letter.failures)
            return replace(letter, due_at=due_at, failures=letter.failures + 1)

    async def _send(self, letter: Letter, now: float) -> Letter | None:
        if letter.subject == "players-wanted" and letter.user_id:
            return await self._seeker.send(letter, letter.user_id)
        club, contents = await mail.contents_of(self._manager, letter)
        if contents is None:
            return None
        if letter.user_id is None:
            await self._to_channel(letter, club, contents)
            return None
        return await self._to_person(letter, letter.user_id, club, contents, now)

    async def _to_channel(self, letter: Letter, club: Club, contents: mail.Contents) -> None:
        if place := club.place:
            await as_richly_as_allowed(
                partial(self._show, letter, club, contents, place), self._sender.richness_at(place)
            )

    async def _show(
        self, letter: Letter, club: Club, contents: mail.Contents, place: Place, richness: Richness
    ) -> None:
        message = fitted(_message(await self._channel.words_for(place, richness), letter, contents), richness)
        if letter.subject == "board" and isinstance(contents, LeagueReport):
            await self._show_board(contents, place, message)
            return
        is_home = letter.subject == "home"
        if (
            is_home
            and club.home_message_id
            and await self._sender.edit(place.channel_id, club.home_message_id, message)
        ):
            return
        sent = await self._sender.send(
            place.channel_id, message, purpose=_purpose(letter), silent=letter.subject != "entry-open"
        )
        if is_home and (
            spare := await organising.note_home(self._manager, club.guild_id, place.channel_id, sent)
        ):
            await self._sender.delete(*spare)

    async def _show_board(self, report: LeagueReport, place: Place, message: Message) -> None:
        """An evening has one message, and a season one for each round."""
        season, board = report.season, report.season.noticeboard
        is_evenings = bool(season.format.timing.check_in)
        stays = (
            board
            and board.channel_id == place.channel_id
            and (is_evenings or board.round == len(season.rounds))
        )
        if board and stays and await self._sender.edit(board.channel_id, board.message_id, message):
            return
        purpose, announces = f"board {season.id} after {board}", is_evenings and board is None
        sent = await self._sender.send(place.channel_id, message, purpose=purpose, silent=not announces)
        await league.note_board(
            self._manager, season, Noticeboard(place.channel_id, sent, len(season.rounds))
        )
        if board and stays:
            await self._sender.delete(board.channel_id, board.message_id)

    async def _to_person(
        self, letter: Letter, user_id: int, club: Club, contents: mail.Contents, now: float
    ) -> Letter | None:
        """Someone who has not asked for the bot's DMs is mentioned in the club's channel."""
        person = await people.settings_of(self._manager, user_id)
        silent = isinstance(contents, DailyReport)  # it follows their own last move, or the day's close
        if not silent and person.quiet and person.quiet.covers(now):
            if not _cannot_wait(contents):
                return replace(letter, due_at=person.quiet.over_at(now))
            silent = True
        words = Words.of(replace(person, locale=person.locale or club.locale))
        if not await self._is_stranger(letter, user_id):
            try:
                message = _message(words, letter, contents, private=True)
                await self._dms.send(person, message, _purpose(letter), silent=silent, urgent=False)
                return None
            except DmsHeld as held:
                if not (held.long and _is_a_call(letter, contents)):
                    raise
            except discord.HTTPException as error:
                if not (retries.is_refusal(error) and letter.subject in _ASKED_IN_CHANNEL):
                    raise
        if club.channel_id:
            message = _message(words, letter, contents)
            message = replace(message, content=f"<@{user_id}> {message.content}")
            await self._sender.send(
                club.channel_id, message, purpose=_purpose(letter), silent=silent, ping=user_id
            )
        return None

    async def _is_stranger(self, letter: Letter, user_id: int) -> bool:
        if letter.subject == "corrected":
            return not await people.has_used_the_bot(self._manager, user_id)
        return letter.subject == "partner-asked"


def _purpose(letter: Letter) -> str:
    return f"letter {letter.id}"


def _is_a_call(letter: Letter, contents: mail.Contents) -> bool:
    """Whether it tells its reader of their turn. At an evening, the tables do that themselves."""
    if not isinstance(contents, LeagueReport) or _cannot_wait(contents):
        return False
    return letter.subject in _ASKED_IN_CHANNEL and any(
        letter.user_id in each.actor_ids for each in contents.tables
    )


def _cannot_wait(contents: mail.Contents) -> bool:
    """Word of an evening would be of no use in the morning."""
    report = contents.league if isinstance(contents, CorrectionReport) else contents
    return isinstance(report, LeagueReport) and bool(report.season.format.timing.check_in)


def _message(words: Words, letter: Letter, contents: mail.Contents, *, private: bool = False) -> Message:
    match contents:
        case ClubHome():
            return club_home(words, contents)
        case Club():
            return wound_back_message(words, letter)
        case ClubNews():
            return news_message(words, letter.guild_id, contents)
        case DailyReport():
            return daily_message(words, contents, letter.user_id or 0)
        case CorrectionReport():
            return correction_letter(words, contents, letter.user_id, private=private)
        case LeagueReport() if letter.subject == "board":
            return board_message(words, contents)
        case LeagueReport():
            return league_letter(words, letter, contents)
