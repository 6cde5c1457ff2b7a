"""What a player can do between turns, and their plan."""

from bot.engine.cards import Card, by_rank
from bot.engine.view import Board, View
from bot.render import names
from bot.render.actions.home import NextTable
from bot.render.actions.panel import AskForPlan, LookAtDeal, Nudge, Refresh, SetPlan
from bot.render.message import (
    MOST_BUTTONS,
    ROW_WIDTH,
    Button,
    Message,
    Row,
    Section,
    lines,
    paragraphs,
    rows_of,
    with_pictures,
)
from bot.render.pictures import table_pictures
from bot.render.table.board_text import board_text
from bot.render.table.channel import details_button
from bot.render.table.deal_end import moves_button
from bot.render.table.match_text import deal_menu, deal_name, in_deal, overview_buttons, title_with_deal
from bot.render.table.plan_text import plan_line, plan_reports
from bot.render.table.recap import latest_moves, of_this_deal, recap_lines
from bot.render.table.talk_text import may_talk, say_button
from bot.render.turn.hand_text import hand_text
from bot.render.words import Words, moment
from bot.tables.sight import Sight
from bot.tables.turn.plans import is_near_the_end

_RECAP_ROOM = 700


def waiting_controls(words: Words, sight: Sight, view: View) -> tuple[str, list[Row]]:
    """The panel is not edited as the turn goes round, so it is dated and has Refresh."""
    onward = next_table_row(words, sight)
    if waiting := sight.inbox.waiting:
        label = words("button-your-turn", deal=deal_name(words.plain, waiting[0]))
        onward = [(Button(label, LookAtDeal(sight.id, waiting[0]), "primary"),)]
    if sight.result.playing_out or not (sight.has_company or waiting):
        return "", onward
    doing = [Button(words("button-refresh"), Refresh(sight.id, sight.deal_of_buttons))]
    if _may_plan(sight, view.board):
        doing.append(Button(words("button-plan"), AskForPlan(sight.id, sight.deal_number)))
    if may_talk(sight):
        doing.append(say_button(words, sight))
    if sight.inbox.may_nudge:
        doing.append(Button(words("button-nudge"), Nudge(sight.id)))
    looking = details_button(words, sight), *overview_buttons(words, sight)
    name = names.player(words, sight, view.board.actor)
    text = lines(
        words("waiting", when=moment(sight.inbox.now), name=name, since=moment(sight.waiting_since)),
        plan_line(words, sight.turn.planned) if sight.turn.planned else "",
    )
    return text, [*onward, tuple(doing), looking, *deal_menu(words, sight)]


def plan_in_deal_left(words: Words, sight: Sight) -> list[Button]:
    """Under the next deal's panel, for the deal whose turn has just been ended."""
    left = sight.inbox.left
    return [
        Button(
            words("button-plan-in", deal=deal_name(words.plain, deal.number)),
            AskForPlan(sight.id, deal.number),
        )
        for deal in sight.open_deals
        if left and deal.number == left.number and sight.has_company and _may_plan(sight, deal.board)
    ]


def _may_plan(sight: Sight, board: Board) -> bool:
    seat = sight.seat_of(sight.reader or 0)
    return not sight.seats[seat].away and board.turn.seat != seat and not is_near_the_end(board)


def next_table_row(words: Words, sight: Sight) -> list[Row]:
    button = Button(words("button-next-table"), NextTable(), "primary")
    return [(button,)] if sight.inbox.waited_for_elsewhere else []


def plan_question(words: Words, sight: Sight, view: View) -> Message:
    """A button for each card that could be thrown. Of a huge hand, for one of each rank."""
    cards = list({_short_name(words.plain, view, card): card for card in view.hand}.values())
    if len(cards) > MOST_BUTTONS - ROW_WIDTH:
        cards = [same[0] for same in by_rank(view.hand).values()]
    buttons = [
        Button(
            _short_name(words.plain, view, card),
            SetPlan(sight.id, sight.deal_number, card),
            "primary" if sight.turn.planned and card == sight.turn.planned.card else "secondary",
        )
        for card in cards
    ]
    withdraw = (
        [Button(words("button-no-plan"), SetPlan(sight.id, sight.deal_number))] if sight.turn.planned else []
    )
    back = Button(words("button-form-back"), Refresh(sight.id, sight.deal_of_buttons))
    moves = recap_lines(words, sight, of_this_deal(sight.events), brief=words.drawn)
    recap = latest_moves(words, moves, _RECAP_ROOM, "recap-more")
    more = [] if recap == lines(moves) else [moves_button(words, sight, sight.deal_number)]
    top = lines(plan_reports(words, sight), recap)
    how = in_deal(words, sight, lines(words("plan-question"), words("plan-how")))
    if words.drawn:
        sections = (*with_pictures(top, table_pictures(words, sight)), Section(how))
    else:
        sections = (
            Section(paragraphs(top, board_text(words, sight))),
            Section(hand_text(words, view, view.hand)),
            Section(how),
        )
    rows = (*rows_of(buttons), (*withdraw, *more, back))
    return Message(f"**{title_with_deal(words, sight)}**", sections, rows)


def plan_offer(words: Words, sight: Sight, card: Card) -> Message:
    """The answer to a discard out of turn."""
    button = Button(
        words("button-plan-this", card=words.plain.card(card)),
        SetPlan(sight.id, sight.deal_number, card),
        "primary",
    )
    return Message(
        lines(f"**{title_with_deal(words, sight)}**", words("plan-offer", card=words.card(card))),
        rows=((button,),),
    )


def _short_name(words: Words, view: View, card: Card) -> str:
    return words.card(card) if view.rules.suit_counts(card) else words.rank(card.rank)
