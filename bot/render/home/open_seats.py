"""Lists of tables that need players."""

from collections.abc import Sequence

from bot.render import names
from bot.render.actions.form import CreateAnyway
from bot.render.actions.home import NewTable, SeekGames
from bot.render.actions.table import Join
from bot.render.home.choices import TableChoices
from bot.render.message import Button, Message, Section, lines, paragraphs, rows_of
from bot.render.table.lobby_text import table_in_brief
from bot.render.words import Words, moment
from bot.tables.sight import Sight

_MOST_UNASKED = 3


def open_seats_message(words: Words, guild_id: int, tables: Sequence[Sight], *, seeking: bool) -> Message:
    seek = Button(
        words("button-stop-seeking" if seeking else "button-seek"), SeekGames(guild_id, not seeking)
    )
    text = lines(words("open-seats" if tables else "open-seats-none"), words("seeking") if seeking else "")
    return _listing(words, text, tables, Button(words("button-new-table"), NewTable()), seek)


def players_wanted_message(words: Words, guild_id: int, tables: Sequence[Sight]) -> Message:
    stop = Button(words("button-stop-seeking"), SeekGames(guild_id, False))
    return _listing(words, words("players-wanted"), tables[:_MOST_UNASKED], stop)


def like_tables_message(words: Words, tables: Sequence[Sight], choices: TableChoices) -> Message:
    own = Button(words("button-create-anyway"), CreateAnyway(choices))
    return _listing(words, words("like-table-waits"), tables[:_MOST_UNASKED], own)


def _listing(words: Words, text: str, tables: Sequence[Sight], *others: Button) -> Message:
    joins = [
        Button(
            words("button-join-table", table=names.table_title(words.plain, each)), Join(each.id), "success"
        )
        for each in tables
    ]
    sections = (Section(paragraphs(*(_entry(words, each) for each in tables))),) if tables else ()
    return Message(text, sections, (*rows_of(joins), others))


def _entry(words: Words, sight: Sight) -> str:
    heading = words(
        "open-table",
        table=names.table_title(words, sight),
        free=sight.open_seats,
        channel=f"<#{sight.place.channel_id}>" if sight.place else "",
        since=moment(min((seat.ready_at for seat in sight.seats), default=0) or sight.clocks.active_at),
    )
    return lines(heading, table_in_brief(words, sight))
