"""A game against computer players in the terminal, through the same manager and messages as in Discord."""

import re
import signal
import sys
import time
from dataclasses import replace

from rich.console import Console
from rich.markdown import Markdown
from rich.panel import Panel

from bot.computer import DEFAULT_LEVEL, Level
from bot.engine.errors import Refusal, Unreadable
from bot.engine.moves import Move
from bot.engine.rules import Rules
from bot.engine.rules.variants import DEFAULT_GAME, rules_for
from bot.manager import GameManager, coaching, computers, making, playing, seating, solo
from bot.manager.making import MAX_TABLES_A_PERSON
from bot.render import names
from bot.render.catalogue import has_message
from bot.render.message import Message
from bot.render.table.channel import table_message
from bot.render.table.rules_text import rules_message
from bot.render.turn.offer_text import offer_label
from bot.render.turn.panel import panel
from bot.render.turn.teaching import hint_message, typed_move
from bot.render.words import Words
from bot.tables.concerns.setup import Setup
from bot.tables.header import seat_for
from bot.tables.lessons import LESSONS
from bot.tables.sight import Sight
from bot.tables.turn.commands import Command, read_line
from bot.tables.turn.offers import offers

PLAYER = 1  # the one person that the terminal's database knows
_COMMANDS = ("hint", "hand", "table", "rules", "help")  # anything else is notation, or one of these lines:
_QUIT = re.compile("q|(?:quit|exit|save|avsluta|sluta|spara)(?: (?:the )?(?:game|spelet|partiet))?")
_GIVE_UP = re.compile("(?:end|give[ -]up|resign|ge[ -]upp)(?: (?:the )?(?:game|spelet|partiet))?")
_END_TURN = re.compile(r"(?:end|done|avsluta|sluta|klar)\b.*")
_TAKE_BACK = re.compile("take[ -]?back|ta[ -]tillbaka")
_TIMESTAMP = re.compile(r"<t:(\d+):\w>")  # which Discord would show in the reader's zone
_YES = ("yes", "y", "ja", "j")
_MOST_OFFERS = 9
_WIDTH = 80


class TypedWords(Words):
    """Where a message speaks of Discord, the catalogue's `typed-MESSAGE` takes its place."""

    def __call__(self, message_id: str, /, **fields: str | int) -> str:
        typed = f"typed-{message_id}"
        return super().__call__(typed if has_message(self.language, typed) else message_id, **fields)


class Terminal:
    def __init__(self, manager: GameManager, words: Words) -> None:
        self._manager = manager
        self._words = TypedWords(words.language, words.text_only, pictures=False)
        self._console = Console(highlight=False)
        self._console.width = min(self._console.width, _WIDTH)
        self._seat = seat_for(PLAYER, words("terminal-you"))
        self._offers: list[str] = []

    async def play(self, rules: Rules | None, level: Level | None, *, new: bool) -> None:
        """Carry on with the latest saved game that has what was chosen; or else start one."""
        for listing in reversed([] if new else await self._manager.tables_of(PLAYER)):
            saved = await self._saved(listing.id)
            if saved is None:
                self._say(self._words("terminal-unreadable", number=listing.id))
            elif (
                not saved.setup.lesson and rules in (None, saved.rules) and level in (None, saved.setup.level)
            ):
                self._say(self._words("terminal-resumed"))
                return await self._run(saved.id)
        await self._make_room()
        rules = rules or rules_for(DEFAULT_GAME, 4)
        table = await making.create(
            self._manager, self._seat, None, rules, Setup(level=level or DEFAULT_LEVEL)
        )
        return await self._run(table.id)

    async def learn(self, lesson: str) -> None:
        await self._make_room()
        await self._run(
            (
                await making.learn(self._manager, self._seat, lesson, self._words("lesson-name"), afresh=True)
            ).id
        )

    async def _saved(self, table_id: int) -> Sight | None:
        """A saved game, or None if it or its recap cannot be read."""
        try:
            return await self._manager.sight(table_id, PLAYER)
        except (Refusal, ValueError):
            return None

    async def _make_room(self) -> None:
        """End the oldest saved games, if one more would pass the limit."""
        listings = await self._manager.tables_of(PLAYER)
        excess = len(listings) + 1 - MAX_TABLES_A_PERSON
        for oldest in listings:
            if excess > 0 and await self._saved(oldest.id):
                await seating.vote_to_end(self._manager, oldest.id, PLAYER)
                excess -= 1

    async def _run(self, table_id: int) -> None:
        self._say(self._words("terminal-help"))
        sight = await self._catch_up(table_id)
        while sight.open:
            line = self._read()
            plain = _plain(line)
            if _QUIT.fullmatch(plain):
                self._say("" if sight.setup.lesson else self._words("terminal-saved"))
                return
            try:
                if _GIVE_UP.fullmatch(plain):
                    sight = await self._give_up(sight)
                elif _TAKE_BACK.fullmatch(plain):
                    await solo.take_back(self._manager, table_id, PLAYER, None, None)
                    sight = await self._catch_up(table_id)
                elif _END_TURN.fullmatch(plain):
                    self._say(self._words("terminal-end-turn"))
                elif plain:
                    sight = await self._obey(sight, self._in_english(plain.partition(" ")[0]), line)
            except Refusal as refusal:
                self._say(self._words.refusal(refusal))
                if refusal.code == "which-take":
                    self._show_offers(sight)

    async def _give_up(self, sight: Sight) -> Sight:
        self._say(self._words("terminal-give-up", table=names.table_title(self._words, sight)))
        if _plain(self._read()) not in _YES:
            self._say(self._words("terminal-kept"))
            return sight
        await seating.vote_to_end(self._manager, sight.id, PLAYER)
        return await self._catch_up(sight.id)

    def _in_english(self, word: str) -> str:
        return next((name for name in _COMMANDS if self._words(f"command-{name}") == word), word)

    async def _obey(self, sight: Sight, word: str, line: str) -> Sight:
        if word == "help":
            self._say(self._words("terminal-help"))
            self._say(self._words("help-cards"))
        elif word == "rules":
            self._show(rules_message(self._words, sight.rules))
        elif word == "table":
            self._show(table_message(self._words, await self._manager.sight(sight.id), with_pile=True))
        elif word == "hint":
            seen, advice = await coaching.hint(self._manager, sight.id, PLAYER)
            self._show(hint_message(self._words, seen, advice))
            self._show_line(seen, advice.move)
        elif word == "hand":
            return await self._catch_up(sight.id)
        else:
            await playing.command(self._manager, sight.id, PLAYER, self._command(line))
            return await self._catch_up(sight.id)
        return sight

    def _command(self, line: str) -> Command:
        numbered = {str(number): key for number, key in enumerate(self._offers, 1)}
        if line in numbered:
            return Command("offer", numbered[line])
        try:
            return read_line(line)
        except Unreadable as refusal:
            raise (
                Refusal("unknown-command", text=line) if refusal.code == "unreadable-move" else refusal
            ) from None

    async def _catch_up(self, table_id: int) -> Sight:
        await computers.play_until_a_person(self._manager, table_id)
        sight = await self._manager.sight(table_id, PLAYER)
        sight = replace(sight, inbox=replace(sight.inbox, score_waits=False))
        self._show(panel(self._words, sight))
        self._show_offers(sight)
        if sight.setup.lesson and sight.acting and sight.view:
            self._show_line(sight, LESSONS[sight.setup.lesson].move(sight.tally.moves, sight.view))
        elif (
            sight.view and sight.view.before_foot and sight.turn.draft.held(sight.turn.draft.plan(sight.view))
        ):
            self._say(self._words("terminal-type", move=self._words("verb-foot")))
        return sight

    def _show_line(self, sight: Sight, move: Move) -> None:
        """Say what to type for a move. It starts from the whole hand, so any draft must be undone first."""
        if sight.view:
            line = typed_move(self._words, sight.view, move)
            undo = sight.turn.draft.entries and not sight.setup.lesson
            self._say(self._words("terminal-undo-then-type" if undo else "terminal-type", move=line))

    def _show_offers(self, sight: Sight) -> None:
        self._offers = []
        if sight.view and sight.acting and sight.view.seat == sight.board.turn.seat:
            plan, words = sight.turn.draft.plan(sight.view), self._words.for_game(sight.rules)
            for number, offer in enumerate(offers(plan)[:_MOST_OFFERS], 1):
                self._offers.append(offer.key)
                self._console.print(f"  {number}) {offer_label(words, plan, offer)}", markup=False)

    def _read(self) -> str:
        # asyncio's own handler would leave Ctrl+C waiting for the line to end.
        handler = signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            return input("> ").lstrip("\ufeff").strip().removeprefix("/")
        except (EOFError, KeyboardInterrupt):
            print()
            return "quit"
        finally:
            signal.signal(signal.SIGINT, handler)
            if not sys.stdin.isatty():
                print()

    def _show(self, message: Message) -> None:
        self._say(message.content)
        for section in message.sections:
            if section.title:
                self._console.print(Panel(_markdown(section.text), title=section.title, title_align="left"))
            else:
                self._say(section.text)

    def _say(self, text: str) -> None:
        self._console.print(_markdown(text))


def _plain(line: str) -> str:
    return " ".join(line.casefold().split()).rstrip(".!")


def _markdown(text: str) -> Markdown:
    text = _TIMESTAMP.sub(lambda stamp: time.strftime("%Y-%m-%d %H:%M", time.localtime(int(stamp[1]))), text)
    # Discord keeps single line breaks, and CommonMark does not.
    return Markdown(text.replace("\ufe0e", "").replace("\n", "  \n"))
