"""Table talk: what has been said, and the ways to say something."""

from collections.abc import Sequence

from bot.render import names
from bot.render.actions.home import HearTalk, ShowHome
from bot.render.actions.panel import AskWhatToSay, React, SayQuoted, SayTyped, SwitchTalk
from bot.render.message import (
    MOST_BUTTONS,
    ROW_WIDTH,
    Button,
    Field,
    Form,
    Message,
    Section,
    last_lines,
    lines,
    rows_of,
)
from bot.render.words import Words
from bot.tables.concerns.remarks import Reaction, Remark
from bot.tables.concerns.tally import Stir
from bot.tables.sight import Sight
from bot.tables.talk import MOST_CHARACTERS

_REACTIONS: dict[Stir, tuple[Reaction, ...]] = {
    "": ("thumb", "think", "phew"),
    "canasta": ("nice", "ouch", "thumb"),
    "pile": ("ouch", "sorry", "nice"),
    "deal": ("well-played", "ouch", "phew"),
}
_LONGEST_REMARK = 2 * MOST_CHARACTERS + 100  # once it is escaped


def talk_lines(words: Words, remarks: Sequence[Remark], most: int) -> str:
    """The latest few, as a quotation."""
    if not words.talk:
        return ""
    said = [
        words(
            "remark",
            name=words.quote(each.name),
            text=words(f"reaction-{each.reaction}") if each.reaction else words.quote(each.text),
        )
        for each in remarks[-most:]
    ]
    earlier = words("talk-earlier", count=len(remarks) - most) if len(remarks) > most else ""
    return lines(earlier, last_lines(said, max(_LONGEST_REMARK, 100 * most)))


def may_talk(sight: Sight) -> bool:
    return sight.setup.talk_on and sight.has_company and sight.reader is not None


def say_button(words: Words, sight: Sight) -> Button:
    return Button(words("button-say"), AskWhatToSay(sight.id))


def reaction_buttons(words: Words, sight: Sight) -> list[Button]:
    """Those that suit what has happened in the last round."""
    tally = sight.tally
    stir = tally.stir if tally.turns - tally.stirred_in <= sight.rules.players else ""
    return [Button(words(f"reaction-{each}"), React(sight.id, each)) for each in _REACTIONS[stir]]


def talk_buttons(words: Words, sight: Sight) -> list[Button]:
    """For Details: saying something, muting, and the maker's switch."""
    buttons = [say_button(words, sight), mute_button(words, hears=words.talk)] if may_talk(sight) else []
    if sight.has_company and sight.reader == sight.setup.maker_id:
        is_on = sight.setup.talk_on
        buttons.append(
            Button(words("button-talk-off" if is_on else "button-talk-on"), SwitchTalk(sight.id, not is_on))
        )
    return buttons


def mute_button(words: Words, *, hears: bool) -> Button:
    return Button(words("button-mute" if hears else "button-unmute"), HearTalk(not hears))


def say_form(words: Words, table_id: int) -> Form:
    field = Field(
        "text", words("say-form-label"), MOST_CHARACTERS, required=True, about=words("say-form-label.about")
    )
    return Form(words("say-form"), SayTyped(table_id), (field,))


def offer_to_say(words: Words, text: str, tables: Sequence[Sight]) -> Message:
    """The answer to a DM. It alone holds the text, so that nothing is stored unless it is said."""
    buttons = [
        Button(
            words("button-say-at", table=names.table_title(words.plain, each)),
            SayQuoted(each.id),
            "primary",
        )
        for each in tables[: MOST_BUTTONS - ROW_WIDTH]
    ]
    more = words("say-more-tables") if len(tables) > len(buttons) else ""
    rows = (*rows_of(buttons), (Button(words("button-home"), ShowHome()),))
    return Message(lines(words("say-offer"), more), (Section(words.quote(text)),), rows)
