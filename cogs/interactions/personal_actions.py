"""What a person asks that concerns no table."""

from bot.render.message import Message
from bot.render.settings_text import forget_question
from bot.render.table.rules_text import privacy_message
from cogs.interactions.context import Visit


def host_contact(visit: Visit) -> str:
    return getattr(visit.interaction.client, "contact", "")


async def show_privacy(visit: Visit) -> None:
    await visit.reply(privacy_message(visit.words, host_contact(visit)))


async def ask_to_forget(visit: Visit) -> None:
    await visit.reply(forget_question(visit.words, len(await visit.manager.tables_of(visit.user_id))))


async def cancel(visit: Visit) -> None:
    await visit.redraw(Message(visit.words("reply-cancelled")))
