"""A lobby, and the calls to those whom it waits for."""

from bot.render import names
from bot.render.actions.table import (
    AskToLeave,
    DecideSeat,
    DeclineSeat,
    Invite,
    Join,
    JoinWithPartner,
    MakeFullGame,
    MakeOneDeal,
    SayReady,
    Start,
)
from bot.render.message import Button, Entry, Menu, Message, PersonMenu, Row, Section, lines, paragraphs
from bot.render.table.rules_text import house_in_brief, summary
from bot.render.table.timing_text import length_text, pace_lines, wound_back_line
from bot.render.words import Words, moment
from bot.tables.concerns.setup import LEVELS
from bot.tables.holds import HOLD_SECONDS
from bot.tables.sight import Sight

_HINTS = {None: "hints-unless-rated", True: "hints-on", False: "hints-off"}


def lobby_message(words: Words, sight: Sight) -> Message:
    house = house_in_brief(words, sight.rules, with_target=False)
    text = paragraphs(
        wound_back_line(words, sight),
        lines(summary(words, sight.rules), house),
        lines(
            pace_lines(words, sight),
            words(_stakes(sight)),
        ),
        lines(_seat_line(words, sight, seat) for seat in range(sight.rules.players)),
        _how_it_begins(words, sight),
    )
    join = (
        [Button(words("button-join"), Join(sight.id), "success")]
        if sight.free_seats > sight.lobby.computers and sight.reader not in sight.people
        else []
    )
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
    content = words("notice-lobby", table=title, free=sight.open_seats)
    if not sight.open_seats:
        waiting = "notice-awaits-named" if sight.lobby.holds else "notice-awaits-maker"
        content = words(waiting, table=title, count=len(sight.lobby.holds))
    # A player's own copy can stand in a DM, where Discord has no server's people to offer.
    offers_partner = sight.rules.sides < sight.rules.players and sight.reader is None
    partner = [PersonMenu(words("lobby-pick-partner"), JoinWithPartner(sight.id))] if offers_partner else []
    rows = ((*join, leave), *partner, (*makers, *_open_seat_button(words, sight)), *_seat_menus(words, sight))
    return Message(content, (Section(text),), rows)


def _stakes(sight: Sight) -> str:
    if sight.setup.friendly:
        return "table-friendly"
    return _HINTS[sight.setup.hints_on if sight.lobby.computers else sight.setup.hints]


def _open_seat_button(words: Words, sight: Sight) -> list[Button]:
    undecided = sight.lobby.undecided
    return [Button(words("button-open-seat"), DecideSeat(sight.id, undecided))] if undecided else []


def _seat_menus(words: Words, sight: Sight) -> list[Row]:
    """For the maker: someone else, or a computer."""
    undecided, rows = sight.lobby.undecided, list[Row]()
    room = undecided + sight.open_seats
    if room and sight.reader is None and not sight.lobby.arranged:
        rows.append(
            PersonMenu(
                words("lobby-invite-other" if undecided else "lobby-invite"), Invite(sight.id), most=room
            )
        )
    if undecided:
        levels = (
            Entry(words("form-level", level=words(f"choice-{each}")), DecideSeat(sight.id, undecided, each))
            for each in LEVELS
        )
        rows.append(Menu(words("lobby-fill-seat"), tuple(levels), "level"))
    return rows


def _how_it_begins(words: Words, sight: Sight) -> str:
    if sight.lobby.unready:
        return words("lobby-roll-call")
    if sight.lobby.awaits_named_people or not sight.seats:
        return words("lobby-arranged")
    maker = names.player(words, sight, 0)
    if sight.lobby.undecided and sight.place:
        return words("lobby-undecided", maker=maker, channel=f"<#{sight.place.channel_id}>")
    return words("lobby-how", maker=maker)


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
    hold = next(each for each in sight.lobby.holds if each.user_id == user_id)
    until = moment(hold.made_at + HOLD_SECONDS, "f")
    if sight.lobby.arranged:
        content = words("notice-arranged", table=title, until=until)
    elif hold.invited:
        name = names.player(words, sight, wisher or 0)
        invited = words("notice-invited", table=title, name=name, partner=int(wisher is not None))
        content = lines(invited, table_in_brief(words, sight), words("invited-how"))
    elif wisher is None:
        content = words("notice-rematch", table=title)
    else:
        content = words("notice-partner", table=title, name=names.player(words, sight, wisher), until=until)
    is_rematch = wisher is None and not (sight.lobby.arranged or hold.invited)
    join = Button(
        words("button-rematch" if is_rematch else "button-accept"),
        Join(sight.id),
        "success",
    )
    return Message(content, rows=((join, _decline_button(words, sight)),))


def table_in_brief(words: Words, sight: Sight) -> str:
    """Its game, pace and length, for someone who might join."""
    pace, length = sight.setup.pace, length_text(words, sight.rules, sight.setup.pace)
    return words(
        "table-in-brief", summary=summary(words, sight.rules), pace=words(f"choice-{pace}"), length=length
    )


def _empty_seat_line(words: Words, sight: Sight, number: int, place: int) -> str:
    """`place` is among the empty seats: held ones, declined ones, the computers', and then open ones."""
    lobby = sight.lobby
    if place < len(lobby.holds):
        hold = lobby.holds[place]
        held = "lobby-held-with" if hold.partner_id else "lobby-held-late" if hold.late else "lobby-held"
        return words(held, number=number, mention=f"<@{hold.user_id}>", partner=f"<@{hold.partner_id}>")
    if place < len(lobby.holds) + lobby.kept:
        return words("lobby-declined", number=number)
    if place < lobby.closed_seats:
        return f"{number}. {words('form-level', level=words(f'choice-{sight.setup.level}'))}"
    return words("lobby-free", number=number)


def _decline_button(words: Words, sight: Sight) -> Button:
    return Button(words("button-decline"), DeclineSeat(sight.id))


def _seat_line(words: Words, sight: Sight, seat: int) -> str:
    number = seat + 1
    if seat >= len(sight.seats):
        return _empty_seat_line(words, sight, number, seat - len(sight.seats))
    name, wish = names.player(words, sight, seat), sight.seats[seat].partner_id
    if sight.seats[seat].user_id in sight.lobby.unready:
        return words("lobby-seat-unready", number=number, name=name)
    if wish is None:
        return words("lobby-seat", number=number, name=name)
    if wish not in sight.people:
        return words("lobby-seat-waiting", number=number, name=name)
    partner = names.player(words, sight, sight.seat_of(wish))
    return words("lobby-seat-with", number=number, name=name, partner=partner)
