"""Events in words, a line for each player's turn."""

from collections.abc import Sequence
from itertools import groupby

from bot.engine import events as happened
from bot.render import names
from bot.render.message import last_lines, lines
from bot.render.table.board_text import meld_text
from bot.render.table.meld_names import meld_name
from bot.render.words import Words
from bot.tables.log import Happening, OnDeal, SeatChanged
from bot.tables.sight import Sight


def recap_lines(words: Words, table: Sight, events: Sequence[Happening], *, brief: bool = False) -> list[str]:
    """`brief` is for beside a picture."""
    found = []
    if brief:
        events = [event for event in events if not isinstance(event, happened.Cut | happened.RedThrees)]
    for (seat, by_computer), run in groupby(events, key=_mover):
        if seat is None:
            found += [_table_line(words, table, event) for event in run]
        elif deeds := _deeds(words, list(run)):
            own = table.view.seat if table.view else None
            is_partner = (
                own is not None and seat == table.rules.partner_of(own) and not table.seats[seat].name
            )
            found.append(
                words(
                    "recap-partner" if is_partner else "recap-line",
                    name=names.mover(words, table, seat, by_computer=by_computer),
                    deeds=", ".join(deeds) if brief else words.listing(deeds),
                )
            )
    return [line for line in found if line]


def ending_line(words: Words, table: Sight, scored: happened.Scored) -> str:
    ending = scored.score.ending
    return words(
        f"ending-{ending.how}", name=names.mover(words, table, ending.seat, by_computer=scored.by_computer)
    )


def _mover(event: Happening) -> tuple[int | None, bool]:
    if isinstance(event, happened.Cut | happened.Dealt | happened.Scored | SeatChanged | OnDeal):
        return None, False
    return event.seat, event.by_computer


def _table_line(words: Words, table: Sight, event: Happening) -> str:
    match event:
        case happened.Cut(cards):
            draws = (
                f"{names.player(words, table, seat)} {words.card(drawn[0])}"
                for seat, drawn in enumerate(cards)
            )
            return words("event-cut", draws=", ".join(draws))
        case happened.Dealt(number, dealer, pile):
            dealer_name = names.player(words, table, dealer)
            return words("event-dealt", number=number, name=dealer_name, cards=words.cards(pile))
        case SeatChanged(seat, how):
            return words(f"event-{how}", name=names.player(words, table, seat))
        case happened.Scored():
            return ending_line(words, table, event)
    return ""


def _deeds(words: Words, events: list[Happening]) -> list[str]:
    deeds = []
    for melding, run in groupby(
        events, key=lambda event: isinstance(event, happened.Melded) and bool(event.cards)
    ):
        if melding:
            melded = [event for event in run if isinstance(event, happened.Melded)]
            deeds += _melding(words, melded)
        else:
            deeds += [_deed(words, event) for event in run]
    # A draw goes without saying, once anything has followed it.
    return deeds[1:] if len(deeds) > 1 and isinstance(events[0], happened.Drew) else deeds


def _melding(words: Words, events: list[happened.Melded]) -> list[str]:
    new: list[str] = []
    added: list[str] = []
    for event in events:
        is_new = len(event.cards) == len(event.meld.cards)
        text = meld_text(words, event.meld) if is_new else words.cards(event.cards)
        if not is_new and all(card.wild for card in event.cards):
            text = words("event-wilds-on", cards=text, meld=meld_name(words, event.meld))
        if event.completed and (kind := event.meld.canasta_kind):
            text = words("event-completed", cards=text, made=words("one-of-kind", kind=kind))
        (new if is_new else added).append(text)
    laid = {"event-melded": new, "event-added": added}
    return [words(message_id, melds=", ".join(texts)) for message_id, texts in laid.items() if texts]


def _deed(words: Words, event: Happening) -> str:
    match event:
        case happened.Drew(_, count):
            return words("event-drew", count=count)
        case happened.RedThrees(_, cards):
            return words("event-red-threes", count=len(cards))
        case happened.Took(_, pile):
            return words("event-took", count=len(pile), cards=words.by_ranks(pile))
        case happened.Melded(meld=meld):
            return words("event-merged", meld=meld_text(words, meld))
        case happened.Discarded(_, card, froze):
            return words("event-froze" if froze else "event-discarded", card=words.card(card))
        case happened.PickedUpFoot():
            return words("event-foot")
        case happened.Answered(_, yes):
            return words("event-yes" if yes else "event-no")
    return words("event-asked")


def latest_moves(words: Words, found: Sequence[str], room: int, pointer: str = "recap-earlier") -> str:
    """As many of the last lines as fit, and where the rest are."""
    kept = last_lines(found, room)
    return lines(kept) if kept == list(found) else lines(words(pointer), kept[1:])


def last_turns(events: Sequence[Happening], count: int) -> Sequence[Happening]:
    """The events of the latest turns. A question and its answer are part of their turn."""
    ends = [index for index, event in enumerate(events[:-1], 1) if isinstance(event, happened.Discarded)]
    return events[ends[-count] :] if len(ends) >= count else events


def last_round(words: Words, sight: Sight, events: Sequence[Happening]) -> list[str]:
    """The latest turns, one for each seat."""
    return recap_lines(words, sight, last_turns(events, sight.rules.players), brief=words.drawn)


def of_this_deal(events: Sequence[Happening]) -> Sequence[Happening]:
    ends = [index for index, event in enumerate(events, 1) if isinstance(event, happened.Scored)]
    return events[max(ends, default=0) :]
