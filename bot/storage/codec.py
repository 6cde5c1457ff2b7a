"""Plain values to JSON and back."""

from dataclasses import replace
from typing import Annotated

from pydantic import ConfigDict, Field, TypeAdapter

from bot.tables.sight import Happening
from bot.tables.table import Table
from bot.tables.turn.draft import Draft

FORMAT = 3

# A validation error would otherwise quote the hands into a log.
_QUIET = ConfigDict(hide_input_in_errors=True)
_TABLE = TypeAdapter(tuple[Table], config=_QUIET)
_EVENT: TypeAdapter[Happening] = TypeAdapter(Annotated[Happening, Field(discriminator="kind")], config=_QUIET)
_DRAFT = TypeAdapter(tuple[Draft, int, int, float], config=_QUIET)


def encode_table(table: Table) -> bytes:
    return _TABLE.dump_json((table,))[1:-1]


def decode_table(snapshot: bytes) -> Table:
    # Wrapped in a list, since pydantic takes no config for a bare dataclass.
    return _TABLE.validate_json(b"[" + snapshot + b"]")[0]


def encode_draft(table: Table) -> bytes:
    """All that a tap changes when it only changes the draft."""
    return _DRAFT.dump_json((table.draft, table.draft_revision, table.revision, table.active_at))


def with_draft(table: Table, data: bytes) -> Table:
    draft, draft_revision, revision, active_at = _DRAFT.validate_json(data)
    return replace(table, draft=draft, draft_revision=draft_revision, revision=revision, active_at=active_at)


def encode_event(event: Happening) -> bytes:
    return _EVENT.dump_json(event)


def decode_event(data: bytes) -> Happening:
    return _EVENT.validate_json(data)
