"""Events in words, a line for each player's turn."""

from collections.abc import Sequence
from itertools import groupby

from bot.engine import events as happened
from bot.engine.events import Event
from bot.render import names
from bot.render.board_text import meld_kind, meld_text
from bot.render.words import Words
from bot.tables.header import Header


def recap_lines(words: Words, table: Header, events: Sequence[Event]) -> list[str]:
    found = []
    for seat, run in groupby(events, key=_seat):
        if seat is None:
            found += [_table_line(words, table, event) for event in run]
        elif deeds := _deeds(words, list(run)):
            found.append(
                words("recap-line", name=names.player(words, table, seat), deeds=words.listing(deeds))
            )
    return [line for line in found if line]


def _seat(event: Event) -> int | None:
    return None if isinstance(event, happened.Cut | happened.Dealt | happened.Scored) else event.seat


def _table_line(words: Words, table: Header, event: Event) -> str:
    match event:
        case happened.Cut(cards):
            draws = (
                f"{names.player(words, table, seat)} {words.cards(drawn)}" for seat, drawn in enumerate(cards)
            )
            return words("event-cut", draws=", ".join(draws))
        case happened.Dealt(number, dealer, pile):
            dealer_name = names.player(words, table, dealer)
            return words("event-dealt", number=number, name=dealer_name, cards=words.cards(pile))
        case happened.Scored(score):
            return words(f"ending-{score.ending.how}", name=names.player(words, table, score.ending.seat))
    return ""


def _deeds(words: Words, events: list[Event]) -> list[str]:
    deeds = []
    for melding, run in groupby(
        events, key=lambda event: isinstance(event, happened.Melded) and bool(event.cards)
    ):
        if melding:
            melded = [event for event in run if isinstance(event, happened.Melded)]
            deeds.append(words("event-melded", melds=", ".join(_laid(words, event) for event in melded)))
        else:
            deeds += [_deed(words, event) for event in run]
    # A draw goes without saying, once anything has followed it.
    return deeds[1:] if len(deeds) > 1 and isinstance(events[0], happened.Drew) else deeds


def _laid(words: Words, event: happened.Melded) -> str:
    text = meld_text(words, event.meld)
    if len(event.cards) < len(event.meld.cards):
        text = words("event-added", cards=words.cards(event.cards), meld=text)
    return words("meld-finished", meld=text, kind=meld_kind(event.meld)) if event.completed else text


def _deed(words: Words, event: Event) -> str:
    match event:
        case happened.Drew(_, count):
            return words("event-drew", count=count)
        case happened.RedThrees(_, cards):
            return words("event-red-threes", count=len(cards))
        case happened.Took(_, pile):
            return words("event-took", count=len(pile))
        case happened.Melded(meld=meld):
            return words("event-merged", meld=meld_text(words, meld))
        case happened.Discarded(_, card, froze):
            return words("event-froze" if froze else "event-discarded", card=words.card(card))
        case happened.Answered(_, yes):
            return words("event-yes" if yes else "event-no")
    return words("event-asked")
