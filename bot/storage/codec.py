"""Plain values to JSON and back."""

from dataclasses import replace
from typing import Annotated

from pydantic import ConfigDict, Field, TypeAdapter

from bot.storage import old_formats
from bot.tables.log import Happening
from bot.tables.open_deal import OpenDeal
from bot.tables.table import Table
from bot.tables.turn.draft import Draft

FORMAT = 4

# A validation error would otherwise quote the hands into a log.
_QUIET = ConfigDict(hide_input_in_errors=True)
_TABLE = TypeAdapter(tuple[Table], config=_QUIET)
_EVENT: TypeAdapter[Happening] = TypeAdapter(Annotated[Happening, Field(discriminator="kind")], config=_QUIET)
_DRAFT = TypeAdapter(tuple[Draft, int, int, float, int], config=_QUIET)


def encode_table(table: Table) -> bytes:
    return _TABLE.dump_json((table,))[1:-1]


def decode_table(snapshot: bytes, snapshot_format: int, draft: bytes | None = None) -> Table:
    """With the draft that has been saved since the snapshot, if one has. It raises `ValueError`."""
    if snapshot_format < FORMAT:
        snapshot, draft = old_formats.table(snapshot, draft)
    # Wrapped in a list, since pydantic takes no config for a bare dataclass.
    table = _TABLE.validate_json(b"[" + snapshot + b"]")[0]
    return _with_draft(table, draft) if draft else table


def encode_draft(table: Table, deal: OpenDeal) -> bytes:
    """All that a tap changes when it only changes the draft in this deal."""
    changed = deal.draft, deal.draft_revision, table.revision, table.clocks.active_at, deal.number
    return _DRAFT.dump_json(changed)


def _with_draft(table: Table, data: bytes) -> Table:
    draft, draft_revision, revision, active_at, number = _DRAFT.validate_json(data)
    table = table.with_deal(replace(table.deal(number), draft=draft, draft_revision=draft_revision))
    return replace(table, revision=revision, clocks=replace(table.clocks, active_at=active_at))


def encode_event(event: Happening) -> bytes:
    return _EVENT.dump_json(event)


def decode_event(data: bytes) -> Happening:
    return _EVENT.validate_json(old_formats.event(data))
