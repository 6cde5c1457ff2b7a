"""Table talk: what has been said, and the ways to say something."""

from collections.abc import Sequence

from bot.render import names
from bot.render.actions.home import HearTalk, ShowHome
from bot.render.actions.panel import AskWhatToSay, React, SayQuoted, SayTyped, ShowTalk, SwitchTalk
from bot.render.message import (
    MOST_BUTTONS,
    ROW_WIDTH,
    Button,
    Field,
    Form,
    Message,
    Row,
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
_REMARKS_TO_LOOK_BACK = 10
_TALK_ROOM = 2400  # for a panel's five remarks at their longest, once they are escaped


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
    return lines(earlier, last_lines(said, _TALK_ROOM))


def may_talk(sight: Sight) -> bool:
    return sight.setup.talk_on and sight.has_company and sight.reader is not None


def say_button(words: Words, sight: Sight) -> Button:
    return Button(words("button-say"), ShowTalk(sight.id))


def _reaction_buttons(words: Words, sight: Sight) -> list[Button]:
    """Those that suit what has happened in the last round."""
    tally = sight.tally
    stir = tally.stir if tally.turns - tally.stirred_in <= sight.rules.players else ""
    return [Button(words(f"reaction-{each}"), React(sight.id, each)) for each in _REACTIONS[stir]]


def talk_message(words: Words, sight: Sight) -> Message:
    """What has been said, the ways to say something, muting, and the maker's switch."""
    rows: list[Row] = []
    switches = switch_buttons(words, sight)
    if may_talk(sight):
        rows.append(
            (
                Button(words("button-write"), AskWhatToSay(sight.id), "primary"),
                *_reaction_buttons(words, sight),
            )
        )
        switches.insert(0, mute_button(words, hears=words.talk))
    said = talk_lines(words, sight.inbox.talk, _REMARKS_TO_LOOK_BACK)
    content = (
        words("talk-how", table=names.table_title(words, sight))
        if may_talk(sight)
        else words("refused-talk-off")
    )
    return Message(content, (Section(said),) if said else (), (*rows, *rows_of(switches)))


def switch_buttons(words: Words, sight: Sight) -> list[Button]:
    """For the maker of a table with company."""
    if not (sight.open and sight.has_company and sight.reader == sight.setup.maker_id):
        return []
    is_on = sight.setup.talk_on
    return [Button(words("button-talk-off" if is_on else "button-talk-on"), SwitchTalk(sight.id, not is_on))]


def unheard_lines(words: Words, sight: Sight) -> str:
    """For the top of a panel. Any that have no room come in the next turn."""
    unheard = sight.inbox.unheard
    if not unheard or not words.talk:
        return ""
    later = sum(each.number > unheard[-1].number for each in sight.inbox.talk)
    return lines(talk_lines(words, unheard, len(unheard)), words("talk-later", count=later) if later else "")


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
