"""A message, ready for Discord or the terminal to show."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, Protocol

from bot.render.actions import Action

ROW_WIDTH = 5
MOST_ROWS = 5
MOST_BUTTONS = MOST_ROWS * ROW_WIDTH
MENU_LENGTH = 25
TEXT_ROOM = 5950  # of the 6,000 characters that all of a message's sections may hold

Style = Literal["primary", "secondary", "success", "danger"]


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    action: Action
    style: Style = "secondary"


@dataclass(frozen=True, slots=True)
class Option:
    """A choice of autocomplete's, or a box to tick in a form."""

    label: str
    value: str
    ticked: bool = False


@dataclass(frozen=True, slots=True)
class Entry:
    label: str
    action: Action
    chosen: bool = False  # its menu shows it while closed


@dataclass(frozen=True, slots=True)
class Menu:
    """Its entries' actions are of one type, and differ only in their arguments."""

    placeholder: str
    entries: tuple[Entry, ...]
    key: str = ""  # tells it from another such menu in its message

    @property
    def custom_id(self) -> str:
        return self.entries[0].action.encode(self.key)


@dataclass(frozen=True, slots=True)
class PersonMenu:
    """Discord fills it with the server's people."""

    placeholder: str
    action: Action
    least: int = 1
    most: int = 1
    chosen: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class RoleMenu:
    """Likewise, with its roles. It can be emptied."""

    placeholder: str
    action: Action
    chosen: int | None = None


Row = Menu | PersonMenu | RoleMenu | tuple[Button, ...]


class Scene(Protocol):
    """A frozen value that holds all that a picture shows."""

    def draw(self) -> bytes: ...


@dataclass(frozen=True, slots=True)
class Picture:
    """Drawn only when it is to be uploaded."""

    filename: str
    alt: str
    scene: Scene


@dataclass(frozen=True, slots=True)
class Section:
    text: str
    title: str = ""
    picture: Picture | None = None
    urgent: bool = False


@dataclass(frozen=True, slots=True)
class File:
    name: str
    data: bytes


@dataclass(frozen=True, slots=True)
class Message:
    content: str = ""  # all that a push notification shows
    sections: tuple[Section, ...] = ()
    rows: tuple[Row, ...] = ()
    file: File | None = None

    def without_server_menus(self) -> "Message":
        """For a DM, where Discord has no people or roles to fill such a menu with."""
        rows = tuple(row for row in self.rows if not isinstance(row, PersonMenu | RoleMenu))
        return self if rows == self.rows else replace(self, rows=rows)


def with_pictures(text: str, pictures: Sequence[Picture]) -> tuple[Section, ...]:
    """The text over the first picture, and each other picture in a section of its own."""
    first = Section(text, picture=pictures[0] if pictures else None)
    return (first, *(Section("", picture=picture) for picture in pictures[1:])) if text or pictures else ()


def rows_of(buttons: Sequence[Button]) -> list[Row]:
    return [tuple(buttons[start : start + ROW_WIDTH]) for start in range(0, len(buttons), ROW_WIDTH)]


def page_turns(page: int, pages: int) -> list[tuple[str, int]]:
    """The labels of Previous and Next, where there is such a page, with its number."""
    turns = (("button-previous", page - 1), ("button-next", page + 1))
    return [(label, other) for label, other in turns if 0 <= other < pages]


def lines(*parts: str | Iterable[str]) -> str:
    """Join lines, leaving out the empty ones."""
    return "\n".join(line for part in parts for line in ([part] if isinstance(part, str) else part) if line)


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def length_of(text: str) -> int:
    """In UTF-16, since Discord may count so."""
    return len(text.encode("utf-16-le", "ignore")) // 2


def last_lines(items: Sequence[str], room: int) -> list[str]:
    """As many of the last lines as fit in so many characters."""
    kept: list[str] = []
    for item in reversed(items):
        room -= length_of(item) + 1
        if room < 0:
            return ["…", *kept]
        kept.insert(0, item)
    return kept


def pages_of(items: Iterable[str], room: int) -> list[str]:
    """The lines, parted into pages of at most so many characters. There is always one page."""
    pages: list[list[str]] = [[]]
    used = 0
    for item in items:
        size = length_of(item) + 1
        if pages[-1] and used + size > room:
            pages.append([])
            used = 0
        pages[-1].append(item)
        used += size
    return list(map(lines, pages))


@dataclass(frozen=True, slots=True)
class Field:
    key: str
    label: str
    most: int  # characters
    text: str = ""
    example: str = ""
    boxes: tuple[Option, ...] = ()  # to tick, in place of typing
    choices: tuple[Option, ...] = ()  # to pick one of, in place of typing
    required: bool = False
    about: str = ""  # under the label, which has room for only 45 characters


@dataclass(frozen=True, slots=True)
class Form:
    """Boxes to type in."""

    title: str
    action: Action
    fields: tuple[Field, ...]
