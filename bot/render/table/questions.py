"""What cannot be undone names its table and asks once, with the confirming button first."""

from collections.abc import Callable, Sequence

from bot.render import names
from bot.render.actions import Action
from bot.render.actions.home import Cancel
from bot.render.actions.panel import Refresh, TakeBack
from bot.render.actions.table import (
    CloseByForce,
    CloseLobby,
    LeaveGame,
    LeaveLobby,
    SeatStandIn,
    Start,
    StartAsCouple,
    VoteToEnd,
)
from bot.render.message import MOST_BUTTONS, Button, Message, lines, rows_of
from bot.render.table.match_text import in_deal
from bot.render.words import Words
from bot.tables.concerns.setup import Level
from bot.tables.header import Status
from bot.tables.listings import Listing
from bot.tables.sight import Sight


def which_table(words: Words, tables: Sequence[Listing], action: Callable[[int], Action]) -> Message:
    shown = tables[:MOST_BUTTONS]
    buttons = [
        Button(names.title(words.plain, each.id, each.name, each.game), action(each.id)) for each in shown
    ]
    return Message(
        words("question-which" if shown == tables else "question-which-of-many"), rows=tuple(rows_of(buttons))
    )


def leave_question(words: Words, table: Listing, *, result_stays: bool = False) -> Message:
    title = names.title(words, table.id, table.name, table.game)
    if table.status == Status.LOBBY:
        leave = Button(words("button-leave"), LeaveLobby(table.id), "danger")
        return _asking(words, words("question-leave-lobby", table=title), leave)
    return _asking(
        words,
        words("question-leave-fixed" if result_stays else "leave-question", table=title),
        Button(words("button-quit"), LeaveGame(table.id), "danger"),
    )


def end_question(words: Words, sight: Sight, voter: int | None, *, by_force: bool) -> Message:
    """`voter` is the person who asks, if they have a seat."""
    title = names.table_title(words, sight)
    if sight.status is Status.LOBBY:
        close = Button(words("button-close"), CloseLobby(sight.id), "danger")
        return _asking(words, words("question-close-lobby", table=title), close)
    force = [Button(words("button-force-end"), CloseByForce(sight.id), "danger")] if by_force else []
    if voter is None or sight.result.playing_out:
        return _asking(
            words,
            words(
                "question-play-out" if sight.setup.terms and sight.counts_if_ended else "question-force-end",
                table=title,
            ),
            *force,
        )
    last = set(sight.end_voters) <= {*sight.votes.to_end, voter}
    text = lines(
        words("question-end" if last else "question-vote-end", table=title),
        _what_ending_does(words, sight),
    )
    vote = Button(words("button-end" if last else "button-vote-end"), VoteToEnd(sight.id), "danger")
    return _asking(words, text, vote, *([] if last else force))


def _what_ending_does(words: Words, sight: Sight) -> str:
    if sight.must_be_finished:
        return words("end-unfinished")
    if sight.against_computers and sight.tally.touched:
        return words("end-counts-as-lost")
    if not sight.counts_if_ended:
        return words("end-no-winner")
    return words("end-played-out" if sight.setup.terms else "end-counts")


def start_question(words: Words, sight: Sight, level: Level | None = None) -> Message:
    count = sight.free_seats
    text = lines(
        words("question-start", table=names.table_title(words, sight), count=count),
        words("question-start-held") if sight.lobby.holds else "",
    )
    if sight.must_choose_sides:
        together = Button(words("button-together"), StartAsCouple(sight.id, True, level), "success")
        apart = Button(words("button-apart"), StartAsCouple(sight.id, False, level))
        return _asking(words, lines(text, words("question-together")), together, apart)
    start = Start(sight.id, count, level)
    return _asking(words, text, Button(words("button-start", count=count), start, "success"))


def stand_in_question(words: Words, sight: Sight, seat: int, lead: str = "") -> Message:
    text = words(
        "question-stand-in", table=names.table_title(words, sight), name=names.player(words, sight, seat)
    )
    button = Button(words("button-seat-stand-in"), SeatStandIn(sight.id, seat), "primary")
    return Message(lines(lead, text), rows=((button,),)) if lead else _asking(words, text, button)


def _asking(words: Words, text: str, *buttons: Button) -> Message:
    return Message(text, rows=((*buttons, Button(words("button-cancel"), Cancel())),))


def take_back_question(words: Words, sight: Sight) -> Message:
    yes = Button(
        words("button-take-back"),
        TakeBack(sight.id, sight.tally.moves, agreed=True, deal=sight.deal_number),
        "danger",
    )
    no = Button(words("button-cancel"), Refresh(sight.id, sight.deal_of_buttons))
    return Message(in_deal(words, sight, words("question-take-back")), rows=((no, yes),))
