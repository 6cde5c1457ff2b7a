"""What people say to their table. All its players read it, nobody else does, and it calls nobody."""

from dataclasses import replace

from bot.engine.errors import Refusal
from bot.tables.concerns.remarks import Reaction, Remark
from bot.tables.header import one_line
from bot.tables.table import Change, Table
from bot.tables.timing.pace import DAY, MINUTE

MOST_CHARACTERS = 200
SECONDS_AFTER_THE_GAME = DAY
_MOST_IN_A_ROW, _MINUTES_A_ROW = 5, 10
_MOST_KEPT = 30  # so that six people's limits can all be counted from them


def checked_text(typed: str) -> str:
    # Cut first, so that a huge text costs no more than a long one.
    if len(text := one_line(typed[: 20 * MOST_CHARACTERS])) > MOST_CHARACTERS:
        raise Refusal("talk-too-long", most=MOST_CHARACTERS)
    if not text:
        raise Refusal("talk-empty")
    return text


def is_listened_to(table: Table, now: float) -> bool:
    """While it is open, and for a day after its game."""
    return table.open or (bool(table.deals) and now < table.clocks.active_at + SECONDS_AFTER_THE_GAME)


def say(table: Table, user_id: int, now: float, typed: str = "", reaction: Reaction | None = None) -> Change:
    name = table.seats[table.seat_of(user_id)].name
    if not is_listened_to(table, now):
        raise Refusal("talk-over")
    if not table.setup.talk_on:
        raise Refusal("talk-off")
    if table.place is None:
        raise Refusal("talk-alone")
    text = "" if reaction else checked_text(typed)
    lately = [
        each
        for each in table.talk
        if each.user_id == user_id and 0 <= now - each.at < _MINUTES_A_ROW * MINUTE
    ]
    if len(lately) >= _MOST_IN_A_ROW:
        raise Refusal("talk-too-fast", count=_MOST_IN_A_ROW, minutes=_MINUTES_A_ROW)
    if lately and table.talk[-1] is lately[-1] and (lately[-1].text, lately[-1].reaction) == (text, reaction):
        return Change(table)  # a second tap
    remark = Remark(table.revision + 1, user_id, name, now, text, reaction)
    # After the game no next panel will come, so everyone's last one is redrawn.
    readers = (user_id, *table.actor_ids) if table.open else table.people
    return Change(replace(table, talk=(*table.talk, remark)[-_MOST_KEPT:]), redraws=readers)


def switch(table: Table, user_id: int, *, on: bool, moderator: bool) -> Change:
    """Turning it off also takes down what has been said."""
    table.require_open()
    if not moderator and user_id != table.setup.maker_id:
        raise Refusal("maker-sets-talk")
    return Change(replace(table, setup=replace(table.setup, talk_on=on), talk=table.talk if on else ()))
