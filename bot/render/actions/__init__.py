"""What a button, a menu's entry or a form does: one type for each, and the codec of their ids.

An id is `c1:SUBJECT:VERB:STAMP:ARGUMENTS`. It never says who acts: that is whoever taps it. Ids that have
been sent must keep working, so a type keeps its verb and the order of its fields, and a new field comes last
with a default.
"""

import re
from collections.abc import Callable
from dataclasses import MISSING, dataclass, field, fields
from enum import IntEnum, auto
from functools import cache
from inspect import get_annotations
from typing import Annotated, Any, ClassVar, NamedTuple, dataclass_transform, get_args, get_type_hints

from pydantic import Field, TypeAdapter

from bot.engine.errors import Unreadable

MAX_ID = 100
_ID = re.compile(r"c1:([0-9]{1,15}):([a-z-]{1,16}):([0-9.]{0,20}):([ -~]*)")
_LARGEST = 2**63 - 1  # that SQLite takes


class Slot(IntEnum):
    """Where in an id a field is written. Arguments are parted by spaces, and the last takes the rest."""

    SUBJECT = auto()
    STAMP = auto()
    ARGUMENT = auto()


Number = Annotated[int, Field(ge=0, le=_LARGEST)]
Signed = Annotated[int, Field(ge=-_LARGEST, le=_LARGEST)]

TYPES: dict[str, type["Action"]] = {}  # by verb


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Action:
    """A subclass is a frozen dataclass. One with several verbs has a field `verb`, of a `Literal` of them.

    A field is a number, a switch, a text, or a value with its own `encode` and `decode`.
    """

    _verb: ClassVar[str] = ""

    def __init_subclass__(cls, verb: str = "") -> None:
        own_fields = get_annotations(cls)
        if own_fields or Action in cls.__bases__:
            dataclass(frozen=True, repr=False)(cls)  # no repr, since a field can name a card
        cls._verb = verb
        for each in [verb] if verb else get_args(own_fields.get("verb")):
            if TYPES.setdefault(each, cls) is not cls:
                raise TypeError(f"two actions have the verb {each}")

    def encode(self, arguments: str | None = None) -> str:
        """Its id; or with `arguments`, that of its menu. An id that could not be read is an error."""
        subject, stamp = self._written(Slot.SUBJECT) or "0", self._written(Slot.STAMP)
        verb = getattr(self, "verb", self._verb)
        custom_id = f"c1:{subject}:{verb}:{stamp}:{self.arguments if arguments is None else arguments}"
        if len(custom_id) > MAX_ID or not _ID.fullmatch(custom_id):
            raise ValueError(f"no id can hold this {type(self).__name__}")
        return custom_id

    @property
    def arguments(self) -> str:
        """The end of its id, which is also its value in a menu."""
        return self._written(Slot.ARGUMENT)

    def _written(self, slot: Slot) -> str:
        return " ".join([_write(getattr(self, each.name)) for each in _parts(type(self), slot)]).rstrip()


def decode(custom_id: str, picked: str | None = None) -> Action:
    """The action of a button or a form; or with `picked`, of the entry of a menu that has this value."""
    match = _ID.fullmatch(custom_id) if len(custom_id) <= MAX_ID else None
    if match is None or (kind := TYPES.get(match[2])) is None:
        raise Unreadable("unknown-button")
    subject, verb, stamp, arguments = match.groups()
    texts = {Slot.SUBJECT: subject, Slot.STAMP: stamp, Slot.ARGUMENT: arguments if picked is None else picked}
    values: dict[str, Any] = {} if kind._verb else {"verb": verb}
    try:
        for slot, text in texts.items():
            values |= _read(_parts(kind, slot), text)
    except ValueError:
        raise Unreadable("unknown-button") from None
    return kind(**values)


class _Part(NamedTuple):
    name: str
    annotation: Any
    required: bool


def _find_parts(kind: Any, slot: Slot) -> list[_Part]:
    hints, found = get_type_hints(kind, include_extras=True), []
    for each in fields(kind):
        marks = [mark for mark in getattr(hints[each.name], "__metadata__", ()) if isinstance(mark, Slot)]
        if each.name != "verb" and (marks or [Slot.ARGUMENT]) == [slot]:
            found.append(_Part(each.name, hints[each.name], each.default is MISSING))
    return found


_parts: Callable[[Any, Slot], list[_Part]] = cache(_find_parts)


def _write(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value) if isinstance(value, str | int) else str(value.encode())  # type: ignore[attr-defined]


def _read(parts: list[_Part], text: str) -> dict[str, Any]:
    words = text.split(" ", len(parts) - 1) if text and parts else []
    if any(part.required for part in parts[len(words) :]):
        raise ValueError("too few arguments")
    return {part.name: _reader(part.annotation)(word) for part, word in zip(parts, words, strict=False)}


@cache
def _reader(annotation: Any) -> Callable[[str], Any]:
    """Made at first use, since a validator for every field would take memory."""
    own: Callable[[str], Any] | None = getattr(annotation, "decode", None)
    return own or TypeAdapter(annotation).validate_python
