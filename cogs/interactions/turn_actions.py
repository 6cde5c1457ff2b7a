"""A move and its answer: the same whether by command or by button."""

import re
from collections.abc import Awaitable, Callable

from bot.engine.errors import Refusal, Unreadable
from bot.manager import Tap, hints, history, reviews, seating
from bot.render import names
from bot.render.message import Message
from bot.render.table.board_text import turn_line
from bot.render.table.channel import pile_message
from bot.render.table.record_text import history_message
from bot.render.turn.panel import details, panel, receipt
from bot.render.turn.review import review_message
from bot.render.turn.teaching import hint_message
from bot.tables.turn.commands import Command
from cogs.interactions.context import UNREACHABLE, Visit

# These come with the panel, since its buttons are the way on.
_ANSWERED_WITH_PANEL = ("which-take", "draft-held", "draft-at-foot")


async def show_hand(visit: Visit, table_id: int, note: str = "") -> None:
    sight = await seating.look(visit.manager, table_id, visit.asker)
    spectating = visit.words("reply-spectator") if sight.reader is None else ""
    whose_turn = turn_line(visit.words, sight) if sight.view and not sight.acting else ""
    await visit.reply(panel(visit.words, sight, note or spectating or whose_turn))


async def show_details(visit: Visit, table_id: int) -> None:
    await visit.reply(details(visit.words, await seating.look(visit.manager, table_id, visit.asker)))


async def show_scores(visit: Visit, table_id: int) -> None:
    sight, number = await history.open_deal(visit.manager, table_id, visit.asker, None)
    await visit.reply(history_message(visit.words, sight, number, -1))


async def switch_highlights(visit: Visit, table_id: int, text: str) -> None:
    table = await seating.switch_highlights(visit.manager, table_id, visit.asker, on=text == "on")
    title = names.table_title(visit.words, table.sight(None))
    await visit.say("reply-highlights-on" if table.posts_highlights else "reply-highlights-off", table=title)


async def show_pile(visit: Visit, table_id: int) -> None:
    await visit.reply(pile_message(visit.words, await seating.look(visit.manager, table_id, visit.asker)))


async def show_hint(visit: Visit, table_id: int) -> None:
    await visit.reply(hint_message(visit.words, *await hints.hint(visit.manager, table_id, visit.user_id)))


async def play_hint(visit: Visit, table_id: int, stamp: str) -> None:
    """Worked out again: the same view gives the same move, and the stamp says that it is the same view."""
    _, advice = await hints.hint(visit.manager, table_id, visit.user_id)
    await by_tap(visit, table_id, hints.command_for(advice.move), stamp)


async def show_review(visit: Visit, table_id: int, text: str) -> None:
    await visit.reply(await _review(visit, table_id, f"{text} 0"))


async def turn_review_page(visit: Visit, table_id: int, text: str) -> None:
    await visit.redraw(await _review(visit, table_id, text))


async def _review(visit: Visit, table_id: int, text: str) -> Message:
    if not (match := re.fullmatch(r"([0-9]{1,4}) ([0-9])", text)):
        raise Unreadable("unknown-button")
    sight, review = await reviews.review(visit.manager, table_id, visit.user_id, int(match[1]))
    return review_message(visit.words, sight, review, int(match[2]))


async def by_command(visit: Visit, table_id: int, command: Command) -> None:
    try:
        sight = await visit.manager.command(table_id, visit.user_id, command)
    except Refusal as refusal:
        if refusal.code not in _ANSWERED_WITH_PANEL:
            raise
        await show_hand(visit, table_id, visit.words.refusal(refusal))
    else:
        await visit.reply(panel(visit.words, sight))


async def by_tap(visit: Visit, table_id: int, command: Command, stamp: str) -> None:
    manager, tap = visit.manager, Tap(stamp, visit.tapped_dm)
    try:
        sight, note = await manager.command(table_id, visit.user_id, command, tap), ""
    except Refusal as refusal:
        sight, note = await manager.sight(table_id, visit.user_id), visit.words.refusal(refusal)
    same_move = stamp.partition(".")[0] == str(sight.moves) and sight.acting
    ended = receipt(visit.words, sight) if visit.tapped_dm and not note and not same_move else None
    message = ended or panel(visit.words, sight, note)
    try:
        await visit.redraw(message, same_pictures=_is_pictured(message, visit))
    except UNREACHABLE:
        await manager.outbox.answer_lost(table_id, visit.user_id)
        raise


def _is_pictured(message: Message, visit: Visit) -> bool:
    """Whether the tapped message has these very pictures, which are named after what they show."""
    tapped = visit.interaction.message
    links = " ".join(embed.image.url or "" for embed in tapped.embeds) if tapped else ""
    return all(each.picture.filename in links for each in message.sections if each.picture)


BUTTONS: dict[str, Callable[[Visit, int], Awaitable[None]]] = {
    "hand": show_hand,
    "hint": show_hint,
    "pile": show_pile,
    "details": show_details,
    "scores": show_scores,
}
BUTTONS_WITH_TEXT: dict[str, Callable[[Visit, int, str], Awaitable[None]]] = {
    "highlights": switch_highlights,
    "review": show_review,
    "review-page": turn_review_page,
}
