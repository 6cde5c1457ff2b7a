"""A table's pace, its clocks and its absent players, in words."""

from collections.abc import Sequence
from itertools import groupby

from bot.engine.events import Scored
from bot.engine.rules import Rules
from bot.render import names
from bot.render.actions.panel import ShowHand
from bot.render.actions.table import AcceptSeat, DeclineSeat
from bot.render.message import MOST_BUTTONS, Button, Message, Section, last_lines, lines, paragraphs, rows_of
from bot.render.table.match_text import in_deal
from bot.render.table.recap import recap_lines
from bot.render.table.score import hands_shown_line, played_out_line
from bot.render.table.votes import vote_buttons, vote_lines
from bot.render.words import Words, moment
from bot.tables.log import Happening, SeatChanged, of_deal
from bot.tables.sight import Sight
from bot.tables.timing.pace import DAY, HOUR, MINUTE, PaceName, usual_length

_UNITS = (("week", 7 * DAY), ("day", DAY), ("hour", HOUR), ("minute", MINUTE))
_BACK_ROOM = 5000
_SECTION_ROOM = 4000


def length_text(words: Words, rules: Rules, pace: PaceName) -> str:
    """About how long a game takes."""
    seconds = usual_length(rules, pace)
    unit, size = next((each for each in _UNITS if seconds >= 2 * each[1]), _UNITS[-1])
    return words(f"length-{unit}", count=round(seconds / size))


def pace_lines(words: Words, sight: Sight) -> str:
    length = length_text(words, sight.rules, sight.setup.pace)
    return lines(words(f"pace-{sight.setup.pace}"), words("pace-length", length=length))


def clock_lines(words: Words, sight: Sight, *, with_deadline: bool = True) -> str:
    if sight.result.playing_out:
        return played_out_line(words, sight)
    away = [names.player(words, sight, index) for index, seat in enumerate(sight.seats) if seat.away]
    # A waiting player's panel is not redrawn at each turn, so another's deadline would go stale in it.
    deadline = sight.deadline if with_deadline and (sight.acting or sight.view is None) else None
    closes_at = sight.clocks.closes_at
    paused = "contest" if sight.setup.terms and sight.clocks.paused == "person" else sight.clocks.paused
    return lines(
        wound_back_line(words, sight),
        ends_line(words, sight),
        words("clock-deadline", when=moment(deadline), at=moment(deadline, "f")) if deadline else "",
        words(f"clock-paused-{paused}") if paused else "",
        words("clock-away" if sight.present else "clock-all-away", names=words.listing(away)) if away else "",
        words("clock-closing", when=moment(closes_at)) if closes_at else "",
    )


def wound_back_line(words: Words, sight: Sight) -> str:
    if not sight.posting.wound_back_to:
        return ""
    shown = hands_shown_line(words, sight)
    return lines(words("wound-back", when=moment(sight.posting.wound_back_to, "f")), shown)


def ends_line(words: Words, sight: Sight) -> str:
    return (
        words("clock-ends", when=moment(sight.clocks.ends_at), at=moment(sight.clocks.ends_at, "t"))
        if sight.clocks.ends_at
        else ""
    )


def table_matters(words: Words, sight: Sight) -> tuple[str, list[Button]]:
    """The expected finish, and what the table's people are asked to settle."""
    running = not sight.clocks.paused and not sight.result.playing_out
    expected = (
        words("clock-expected", when=moment(sight.clocks.expected_at, "f"))
        if sight.clocks.expected_at and running
        else ""
    )
    return lines(expected, vote_lines(words, sight)), vote_buttons(words, sight)


def invitation(words: Words, sight: Sight, seat: int) -> Message:
    content = words(
        "notice-invite", table=names.table_title(words, sight), name=names.player(words, sight, seat)
    )
    accept = Button(words("button-accept"), AcceptSeat(sight.id), "success")
    decline = Button(words("button-decline"), DeclineSeat(sight.id))
    return Message(content, rows=((accept, decline),))


def back_message(words: Words, sights: list[Sight]) -> Message:
    """What the stand-in did at each table; the latest of it, if there is not room for all."""
    texts, count = [], len(sights)
    sights = sorted(sights, key=lambda sight: not sight.acting)[:MOST_BUTTONS]
    for sight in sights:
        seat = sight.view.seat if sight.view else None
        turns = [
            in_deal(words, sight, line, number)
            for number in (range(1, sight.deals_dealt + 1) if sight.rules.at_once else [0])
            for run in _own_runs(of_deal(sight.events, number), seat)
            for line in recap_lines(words, sight, run)
        ]
        heading = words(
            "back-your-turn" if sight.acting else "back-table", table=names.table_title(words, sight)
        )
        room = min(_SECTION_ROOM, _BACK_ROOM // len(sights)) - len(heading)
        texts.append(lines(heading, lines(last_lines(turns, room)) or words("back-nothing")))
    half = (len(texts) + 1) // 2
    sections = tuple(Section(paragraphs(*part)) for part in (texts[:half], texts[half:]) if part)
    buttons = [
        Button(names.table_title(words.plain, sight), ShowHand(sight.id), "primary")
        for sight in sights
        if sight.acting
    ]
    more = words("more-tables", count=count - len(sights)) if count > len(sights) else ""
    return Message(lines(words("reply-back", count=count), more), sections, tuple(rows_of(buttons)))


def _own_runs(events: Sequence[Happening], seat: int | None) -> list[list[Happening]]:
    """The seat's own events turn by turn, and the ends of deals."""
    runs = groupby(
        events, key=lambda event: getattr(event, "seat", None) == seat or isinstance(event, Scored)
    )
    return [[event for event in run if not isinstance(event, SeatChanged)] for own, run in runs if own]
