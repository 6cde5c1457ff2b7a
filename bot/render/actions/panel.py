"""What a player's panel offers: in a turn, and between turns."""

from typing import Annotated

from bot.render.actions import Number, Slot
from bot.render.actions.table import AtTable
from bot.tables.concerns.remarks import Reaction
from bot.tables.stamp import Stamp
from bot.tables.turn.commands import Verb


class InDeal(AtTable):
    """With no `deal`, or one that is over, it means the deal that was last shown."""

    deal: Number | None = None


class Play(AtTable):
    """One step of a turn."""

    stamp: Annotated[Stamp, Slot.STAMP]
    verb: Verb
    text: str = ""


class PlayHint(AtTable, verb="hinted"):
    stamp: Annotated[Stamp, Slot.STAMP]


class ShowHand(AtTable, verb="hand"):
    """The panel, as a new message."""


class Refresh(InDeal, verb="refresh"):
    """The panel, in place."""


class ShowHint(InDeal, verb="hint"):
    """Give `expert`'s move."""


class ShowPile(InDeal, verb="pile"):
    """Every card of it."""


class ShowDetails(InDeal, verb="details"):
    """All that the pictures show, as text."""


class NextDeal(AtTable, verb="next-deal"):
    """Go on from a score, in a game against the computer."""

    scores: Number  # how many the message had, so that an old button skips no later one


class TakeBack(AtTable, verb="take-back"):
    """The first time in a game, it asks."""

    moves: Number  # how many the table had
    agreed: bool = False
    deal: Number | None = None


class LookAtDeal(AtTable, verb="look"):
    """Its panel, or its ending if it is over."""

    deal: Number


class ShowMatch(AtTable, verb="match"):
    """The overview of all its deals."""


class AskForPlan(AtTable, verb="ask-plan"):
    deal: Number | None = None


class SetPlan(AtTable, verb="plan"):
    """With no card, withdraw it."""

    deal: Number
    card: str | None = None


class Nudge(AtTable, verb="nudge"):
    """Call whoever the table waits for."""


class ShowTalk(AtTable, verb="talk-screen"):
    """What has been said, with the ways to say something."""


class AskWhatToSay(AtTable, verb="ask-say"):
    """Open the form."""


class SayTyped(AtTable, verb="say"):
    """The form."""


class SayQuoted(AtTable, verb="say-this"):
    """Say the text that the tapped message quotes."""


class React(AtTable, verb="react"):
    reaction: Reaction


class SwitchTalk(AtTable, verb="talk"):
    """For the whole table."""

    on: bool
