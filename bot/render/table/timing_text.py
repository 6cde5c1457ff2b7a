"""A table's pace, its clocks and its absent players, in words."""

from itertools import groupby

from bot.engine.events import Scored
from bot.render import names
from bot.render.actions import Action
from bot.render.message import Button, Message, Section, last_lines, lines
from bot.render.table.recap import recap_lines
from bot.render.words import Words
from bot.tables.events import Happening, SeatChanged
from bot.tables.sight import Sight
from bot.tables.timing.pace import DAY, HOUR, MINUTE, usual_length

_UNITS = (("week", 7 * DAY), ("day", DAY), ("hour", HOUR), ("minute", MINUTE))
_BACK_ROOM = 5000
_MOST_SECTIONS = 10


def moment(seconds: float, style: str = "R") -> str:
    """Discord shows this in the reader's own time."""
    return f"<t:{int(seconds)}:{style}>"


def pace_lines(words: Words, sight: Sight) -> str:
    seconds = usual_length(sight.rules, sight.pace)
    unit, size = next((each for each in _UNITS if seconds >= 2 * each[1]), _UNITS[-1])
    length = words(f"length-{unit}", count=round(seconds / size))
    return lines(words(f"pace-{sight.pace}"), words("pace-length", length=length))


def clock_lines(words: Words, sight: Sight) -> str:
    away = [names.player(words, sight, index) for index, seat in enumerate(sight.seats) if seat.away]
    deadline, closes_at = sight.deadline, sight.closes_at
    return lines(
        words("clock-deadline", when=moment(deadline), at=moment(deadline, "f")) if deadline else "",
        words(f"clock-paused-{sight.paused}") if sight.paused else "",
        words("clock-away" if sight.present else "clock-all-away", names=words.listing(away)) if away else "",
        words("clock-closing", when=moment(closes_at)) if closes_at else "",
    )


def table_matters(words: Words, sight: Sight) -> tuple[str, list[Button]]:
    """What only the channel is told: the expected finish, and what its people are asked to settle."""
    text, buttons = [], []
    if sight.expected_at and not sight.paused:
        text.append(words("clock-expected", when=moment(sight.expected_at)))
    if sight.silent_seat is not None:
        name = names.player(words, sight, sight.silent_seat)
        text.append(
            words("silent-seat", name=name, votes=len(sight.stand_in_votes), voters=len(sight.present) - 1)
        )
        buttons.append(Button(words("button-stand-in"), Action(sight.id, "stand-in")))
    if sight.invite:
        name = names.player(words, sight, sight.invite.seat)
        text.append(words("invite-pending", mention=f"<@{sight.invite.user_id}>", name=name))
        buttons.append(_accept_button(words, sight))
    return lines(text), buttons


def invitation(words: Words, sight: Sight, seat: int) -> Message:
    content = words(
        "notice-invite", table=names.table_title(words, sight), name=names.player(words, sight, seat)
    )
    decline = Button(words("button-decline"), Action(sight.id, "decline"))
    return Message(content, rows=((_accept_button(words, sight), decline),))


def back_message(words: Words, sights: list[Sight]) -> Message:
    """What the stand-in did at each table; the latest of it, if there is not room for all."""
    shown = sights[:_MOST_SECTIONS]
    sections = []
    for sight in shown:
        seat = sight.view.seat if sight.view else None
        turns = [line for run in _own_runs(sight, seat) for line in recap_lines(words, sight, run)]
        room = min(4000, _BACK_ROOM // len(shown))
        text = lines(last_lines(turns, room)) or words("back-nothing")
        sections.append(Section(text, names.table_title(words.plain, sight)))
    return Message(words("reply-back", count=len(sights)), tuple(sections))


def _own_runs(sight: Sight, seat: int | None) -> list[list[Happening]]:
    """The seat's own events turn by turn, and the ends of deals."""
    runs = groupby(
        sight.events, key=lambda event: getattr(event, "seat", None) == seat or isinstance(event, Scored)
    )
    return [[event for event in run if not isinstance(event, SeatChanged)] for own, run in runs if own]


def _accept_button(words: Words, sight: Sight) -> Button:
    return Button(words("button-accept"), Action(sight.id, "accept"), "success")
