"""What cannot be undone names its table and asks once, with the confirming button first."""

from collections.abc import Sequence

from bot.render import names
from bot.render.actions import NO_TABLE, Action
from bot.render.message import MOST_BUTTONS, Button, Message, lines, rows_of
from bot.render.words import Words
from bot.tables.header import Status
from bot.tables.listings import Listing
from bot.tables.sight import Sight


def which_table(words: Words, tables: Sequence[Listing], verb: str) -> Message:
    shown = tables[:MOST_BUTTONS]
    buttons = [
        Button(names.title(words.plain, each.id, each.name, each.game), Action(each.id, verb))
        for each in shown
    ]
    return Message(
        words("question-which" if shown == tables else "question-which-of-many"), rows=tuple(rows_of(buttons))
    )


def leave_question(words: Words, table: Listing, *, result_stays: bool = False) -> Message:
    title = names.title(words, table.id, table.name, table.game)
    if table.status == Status.LOBBY:
        leave = Button(words("button-leave"), Action(table.id, "leave-lobby"), "danger")
        return _asking(words, words("question-leave-lobby", table=title), leave)
    return _asking(
        words,
        words("question-leave-fixed" if result_stays else "leave-question", table=title),
        Button(words("button-quit"), Action(table.id, "quit"), "danger"),
    )


def end_question(words: Words, sight: Sight, voter: int | None, *, by_force: bool) -> Message:
    """`voter` is the person who asks, if they have a seat."""
    title = names.table_title(words, sight)
    if sight.status is Status.LOBBY:
        close = Button(words("button-close"), Action(sight.id, "close-lobby"), "danger")
        return _asking(words, words("question-close-lobby", table=title), close)
    force = [Button(words("button-force-end"), Action(sight.id, "force-end"), "danger")] if by_force else []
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
    vote = Button(words("button-end" if last else "button-vote-end"), Action(sight.id, "end"), "danger")
    return _asking(words, text, vote, *([] if last else force))


def _what_ending_does(words: Words, sight: Sight) -> str:
    if sight.must_be_finished:
        return words("end-unfinished")
    if sight.against_computers and sight.tally.touched:
        return words("end-counts-as-lost")
    if not sight.counts_if_ended:
        return words("end-no-winner")
    return words("end-played-out" if sight.setup.terms else "end-counts")


def start_question(words: Words, sight: Sight, level: str = "") -> Message:
    count = sight.free_seats
    text = lines(
        words("question-start", table=names.table_title(words, sight), count=count),
        words("question-start-held") if sight.lobby.holds else "",
    )
    start = Action(sight.id, "start", f"{count} {level}".strip())
    return _asking(words, text, Button(words("button-start", count=count), start, "success"))


def stand_in_question(words: Words, sight: Sight, seat: int, lead: str = "") -> Message:
    text = words(
        "question-stand-in", table=names.table_title(words, sight), name=names.player(words, sight, seat)
    )
    button = Button(words("button-seat-stand-in"), Action(sight.id, "seat-stand-in", str(seat)), "primary")
    return Message(lines(lead, text), rows=((button,),)) if lead else _asking(words, text, button)


def _asking(words: Words, text: str, *buttons: Button) -> Message:
    return Message(text, rows=((*buttons, Button(words("button-cancel"), Action(NO_TABLE, "cancel"))),))


def take_back_question(words: Words, sight: Sight) -> Message:
    yes = Button(words("button-take-back"), Action(sight.id, "take-back", f"{sight.tally.moves} 1"), "danger")
    no = Button(words("button-cancel"), Action(sight.id, "refresh"))
    return Message(words("question-take-back"), rows=((no, yes),))
