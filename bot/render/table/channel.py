"""The messages that everyone sees: the lobby, the table, a deal's score, the result."""

from collections.abc import Sequence
from dataclasses import replace

from bot.computer import LEVELS
from bot.render import names
from bot.render.actions.panel import NextDeal, ShowDetails, ShowHand
from bot.render.actions.table import Rematch, RematchHarder, ShowScores, SwitchHighlights
from bot.render.message import (
    Button,
    Message,
    Row,
    Section,
    last_lines,
    lines,
    paragraphs,
    rows_of,
    with_pictures,
)
from bot.render.pictures import chart_picture, table_pictures
from bot.render.table.board_text import board_text, goal_text, meld_text, pile_line, turn_line, whole_pile
from bot.render.table.deal_end import ending_sections, review_button
from bot.render.table.lobby_text import lobby_message
from bot.render.table.match_text import deal_name, match_lines
from bot.render.table.recap import last_round, of_this_deal
from bot.render.table.score import record_line, result_line, score_section
from bot.render.table.talk_text import may_talk, say_button, talk_lines
from bot.render.table.timing_text import clock_lines, table_matters
from bot.render.table.votes import vote_buttons
from bot.render.turn.lessons import lesson_end
from bot.render.words import Words, moment
from bot.tables.concerns.tally import Highlight
from bot.tables.header import Status
from bot.tables.sight import Sight

_LAST_MOVES_ROOM = 700
_REMARKS = 3
_WINS_TO_MOVE_UP = 2


def channel_message(words: Words, sight: Sight, *, with_pile: bool = False) -> Message:
    words = words.for_game(sight.rules)
    if sight.status is Status.LOBBY:
        return lobby_message(words, sight)
    if sight.status is Status.PLAYING:
        return _table(words, sight, with_pile)
    return result_message(words, sight)


def score_message(words: Words, sight: Sight) -> Message:
    words = words.for_game(sight.rules)
    content = words("notice-scored", table=names.table_title(words, sight), number=len(sight.scores))
    review = review_button(words, sight, len(sight.scores))
    rows: tuple[Row, ...] = () if sight.setup.lesson else ((review,),)
    if sight.inbox.score_waits:
        onward = NextDeal(sight.id, len(sight.scores))
        rows = ((Button(words("button-next-deal"), onward, "primary"), review),)
    return Message(content, ending_sections(words, sight), rows)


def result_message(words: Words, sight: Sight) -> Message:
    words = words.for_game(sight.rules)
    if sight.setup.lesson and sight.scores:
        return lesson_end(words, sight)
    content = words("notice-result", table=names.table_title(words, sight), result=result_line(words, sight))
    content = lines(content, record_line(words, sight))
    talk = talk_lines(words, sight.inbox.unheard, _REMARKS)
    said, say = ((Section(talk),) if talk else ()), ([say_button(words, sight)] if may_talk(sight) else [])
    if not sight.scores:
        return Message(content, said, tuple(rows_of(say if sight.shown else [])))
    chart = (
        [Section("", picture=chart_picture(words, sight))] if words.drawn and len(sight.scores) > 1 else []
    )
    ending = (
        ending_sections(words, sight) if sight.status is Status.FINISHED else (score_section(words, sight),)
    )
    buttons = [
        *_play_again(words, sight),
        *([] if sight.sealed else [review_button(words, sight, sight.scored_numbers[-1])]),
        *([history_button(words, sight)] if sight.rules.at_once else []),
    ]
    rows = rows_of([*buttons, *say] if sight.status is Status.FINISHED else say)
    if sight.rules.at_once:  # each deal's final table is under Scores
        ending = (Section(match_lines(words, replace(sight, open_deals=()))),)
    return Message(
        lines(content, words("sealed-until-close") if sight.sealed else ""),
        (*said, *ending, *chart),
        tuple(rows),
    )


def _play_again(words: Words, sight: Sight) -> list[Button]:
    if sight.setup.terms:
        return []
    label, same = (
        words("button-rematch" if sight.has_company else "button-again"),
        Rematch(sight.id),
    )
    if sight.result.streak < _WINS_TO_MOVE_UP or sight.setup.level == LEVELS[-1]:
        return [Button(label, same, "success")]
    harder = words("button-next-level", level=words(f"choice-{LEVELS[LEVELS.index(sight.setup.level) + 1]}"))
    return [Button(harder, RematchHarder(sight.id), "success"), Button(label, same)]


def pile_message(words: Words, sight: Sight) -> Message:
    sight.require(Status.PLAYING)
    return Message(sections=(Section(lines(pile_line(words, sight.board), whole_pile(words, sight.board))),))


def table_section(words: Words, sight: Sight, text: str) -> Section:
    return Section(text, goal_text(words, sight.rules, sight.deal_number))


def highlight_message(words: Words, sight: Sight, highlights: Sequence[Highlight]) -> Message:
    words = words.for_game(sight.rules)

    def line(each: Highlight) -> str:
        name = names.mover(words, sight, each.seat, by_computer=each.by_computer)
        if each.canasta is None:
            return words("highlight-pile", name=name, count=each.pile_size)
        made, points = (
            words("one-of-kind", kind=each.canasta.canasta_kind or ""),
            each.canasta.worth(sight.rules),
        )
        return words(
            "highlight-canasta", name=name, made=made, meld=meld_text(words, each.canasta), points=points
        )

    content = words(
        "notice-table", table=names.table_title(words, sight), turn=" ".join(map(line, highlights))
    )
    return Message(content, rows=((highlights_button(words, sight),),) if sight.open else ())


def details_button(words: Words, sight: Sight) -> Button:
    return Button(words("button-details"), ShowDetails(sight.id))


def highlights_button(words: Words, sight: Sight) -> Button:
    if sight.setup.posts_highlights:
        return Button(words("button-highlights-off"), SwitchHighlights(sight.id, on=False))
    return Button(words("button-highlights-on"), SwitchHighlights(sight.id, on=True))


def history_button(words: Words, sight: Sight) -> Button:
    return Button(words("button-history"), ShowScores(sight.id))


def mention_message(words: Words, sight: Sight, user_id: int, unsent: Message) -> Message:
    """Stands in for a DM that could not be sent. A panel's buttons name cards, so they stay private."""
    content = words("notice-closed-dm", mention=f"<@{user_id}>", notice=unsent.content)
    return Message(
        content,
        rows=((my_hand_button(words, sight), *vote_buttons(words, sight)),) if sight.view else unsent.rows,
    )


def my_hand_button(words: Words, sight: Sight) -> Button:
    return Button(words("button-my-hand"), ShowHand(sight.id), "primary")


def _table(words: Words, sight: Sight, with_pile: bool) -> Message:
    moves = last_lines(last_round(words, sight, of_this_deal(sight.events)), _LAST_MOVES_ROOM)
    if sight.rules.at_once:
        moves = [f"**{deal_name(words, sight.deal_number)}**", *moves]
    matters, settling = table_matters(words, sight)
    pile, clocks = (
        whole_pile(words, sight.board) if with_pile else "",
        lines(
            match_lines(words, sight),
            clock_lines(words, sight),
            matters,
        ),
    )
    if words.drawn:
        sections = with_pictures(lines(moves), table_pictures(words, replace(sight, view=None)))
        sections += (Section(text),) if (text := paragraphs(pile, clocks)) else ()
    else:
        text = paragraphs(lines(board_text(words, sight), pile), lines(words("last-moves"), moves), clocks)
        sections = (table_section(words, sight, text),)
    buttons = (my_hand_button(words, sight), details_button(words, sight), history_button(words, sight))
    if sight.rules.at_once:
        turn = words("match-turns", deals=sight.deals_dealt, open=len(sight.open_deals))
    else:
        turn = words("turn-since", turn=turn_line(words, sight), since=moment(sight.waiting_since))
    content = words("notice-table", table=names.table_title(words, sight), turn=turn)
    return Message(content, sections, (buttons, *rows_of(settling)))
