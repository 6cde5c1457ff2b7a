"""The club's buttons, until they are types."""

from collections.abc import Sequence

from bot.render import actions, message

NO_TABLE = 0


class LegacyAction(actions.Action):
    table_id: int
    verb: str
    text: str = ""
    stamp: str = ""

    def encode(self, arguments: str | None = None) -> str:
        return f"c1:{self.table_id}:{self.verb}:{self.stamp}:{self.text if arguments is None else arguments}"

    @property
    def arguments(self) -> str:
        return self.text


def legacy_menu(placeholder: str, action: LegacyAction, options: Sequence[message.Option]) -> message.Menu:
    entries = (
        message.Entry(each.label, LegacyAction(action.table_id, action.verb, each.value)) for each in options
    )
    return message.Menu(placeholder, tuple(entries), action.text)
