"""A lobby, and the calls to those whom it waits for."""

from bot.render import names
from bot.render.actions.table import (
    AskToLeave,
    DeclineSeat,
    Join,
    JoinWithPartner,
    MakeFullGame,
    MakeOneDeal,
    SayReady,
    Start,
)
from bot.render.message import Button, Message, PersonMenu, Section, lines, paragraphs
from bot.render.table.rules_text import house_in_brief, summary
from bot.render.table.timing_text import pace_lines, wound_back_line
from bot.render.words import Words, moment
from bot.tables.holds import HOLD_SECONDS
from bot.tables.sight import Sight

_HINTS = {None: "hints-unless-rated", True: "hints-on", False: "hints-off"}


def lobby_message(words: Words, sight: Sight) -> Message:
    house = house_in_brief(words, sight.rules, with_target=False)
    text = paragraphs(
        wound_back_line(words, sight),
        lines(summary(words, sight.rules), house),
        lines(pace_lines(words, sight), words(_HINTS[sight.setup.hints])),
        lines(_seat_line(words, sight, seat) for seat in range(sight.rules.players)),
        _how_it_begins(words, sight),
    )
    join = [Button(words("button-join"), Join(sight.id), "success")] if sight.free_seats else []
    leave = Button(words("button-leave"), AskToLeave(sight.id))
    title = names.table_title(words, sight)
    if sight.lobby.unready:
        ready = Button(words("button-ready"), SayReady(sight.id), "success")
        return Message(words("notice-roll-call", table=title), (Section(text),), ((ready, *join, leave),))
    if sight.lobby.awaits_named_people:
        content = words("notice-awaits-named", table=title, count=len(sight.lobby.held_for))
        return Message(content, (Section(text),), ((*join, leave) if sight.seats else tuple(join),))
    length = Button(words("button-one-deal"), MakeOneDeal(sight.id))
    if sight.rules.deals == 1:
        length = Button(words("button-full-game"), MakeFullGame(sight.id))
    makers = (
        Button(words("button-start", count=sight.free_seats), Start(sight.id)),
        length,
    )
    content = words("notice-lobby", table=title, free=sight.free_seats)
    # A player's own copy can stand in a DM, where Discord has no server's people to offer.
    offers_partner = sight.rules.sides < sight.rules.players and sight.reader is None
    partner = [PersonMenu(words("lobby-pick-partner"), JoinWithPartner(sight.id))] if offers_partner else []
    return Message(content, (Section(text),), ((*join, leave), *partner, makers))


def _how_it_begins(words: Words, sight: Sight) -> str:
    if sight.lobby.unready:
        return words("lobby-roll-call")
    if sight.lobby.awaits_named_people or not sight.seats:
        return words("lobby-arranged")
    return words("lobby-how", maker=names.player(words, sight, 0))


def lobby_panel(words: Words, sight: Sight) -> Message:
    """The lobby for one of its people, headed by what it wants of them."""
    lobby, title = lobby_message(words, sight), names.table_title(words, sight)
    if sight.posting.channel_lost:
        return Message(words("notice-lobby-lost", table=title), lobby.sections, lobby.rows)
    wisher = None if sight.reader is None else sight.wished_by(sight.reader)
    agreed = wisher is not None and sight.wished_by(sight.seats[wisher].holder) is not None
    if sight.lobby.unready or wisher is None or agreed:
        return lobby
    content = words("notice-partnered", table=title, name=names.player(words, sight, wisher))
    return Message(content, lobby.sections, ((_decline_button(words, sight),),))


def hold_call(words: Words, sight: Sight, user_id: int) -> Message:
    title, wisher = names.table_title(words, sight), sight.wished_by(user_id)
    until = next(
        moment(hold.made_at + HOLD_SECONDS, "f") for hold in sight.lobby.holds if hold.user_id == user_id
    )
    if sight.lobby.arranged:
        content = words("notice-arranged", table=title, until=until)
    elif wisher is None:
        content = words("notice-rematch", table=title, until=until)
    else:
        content = words("notice-partner", table=title, name=names.player(words, sight, wisher), until=until)
    join = Button(
        words("button-rematch" if wisher is None and not sight.lobby.arranged else "button-accept"),
        Join(sight.id),
        "success",
    )
    return Message(content, rows=((join, _decline_button(words, sight)),))


def _decline_button(words: Words, sight: Sight) -> Button:
    return Button(words("button-decline"), DeclineSeat(sight.id))


def _seat_line(words: Words, sight: Sight, seat: int) -> str:
    number = seat + 1
    if seat >= len(sight.seats):
        if not (held := sight.lobby.held_for[seat - len(sight.seats) :]):
            return words("lobby-free", number=number)
        partner_id = next(hold.partner_id for hold in sight.lobby.holds if hold.user_id == held[0])
        if partner_id is not None:
            return words(
                "lobby-held-with", number=number, mention=f"<@{held[0]}>", partner=f"<@{partner_id}>"
            )
        return words("lobby-held", number=number, mention=f"<@{held[0]}>")
    name, wish = names.player(words, sight, seat), sight.seats[seat].partner_id
    if sight.seats[seat].user_id in sight.lobby.unready:
        return words("lobby-seat-unready", number=number, name=name)
    if wish is None:
        return words("lobby-seat", number=number, name=name)
    if wish not in sight.people:
        return words("lobby-seat-waiting", number=number, name=name)
    partner = names.player(words, sight, sight.seat_of(wish))
    return words("lobby-seat-with", number=number, name=name, partner=partner)
