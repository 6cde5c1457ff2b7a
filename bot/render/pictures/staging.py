"""What a picture of the table is to show: the board as a draft would leave it, and what is new on it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.engine.cards import Cards, in_order, without
from bot.engine.events import Melded, Scored, Showdown
from bot.engine.melds import Meld, canastas_lacking, kinds_lacking
from bot.engine.plan import Plan
from bot.engine.rules import Bonuses, Rules
from bot.engine.scoring import points_on_table
from bot.engine.tuples import put
from bot.engine.view import Board, View
from bot.render.pictures.drawing.lettering import player_label
from bot.render.pictures.melds import Mark
from bot.render.pictures.piles import Piles
from bot.render.pictures.sides import DrawnPlayer, DrawnSide
from bot.render.table.board_text import goal_text, need_text
from bot.render.table.meld_names import meld_order, twins
from bot.render.table.recap import last_turns, of_this_deal
from bot.render.words import Words
from bot.tables.header import Status
from bot.tables.log import Happening
from bot.tables.sight import Sight


class Staged(NamedTuple):
    title: str
    piles: Piles
    sides: tuple[DrawnSide, ...]  # the reader's last, nearest their hand
    bonuses: Bonuses
    view: View | None = None  # with the hand that the draft leaves
    felt: int = 0  # the number of a match's deal


def stage(words: Words, sight: Sight) -> Staged:
    board, view, rules = sight.board, sight.view, sight.rules
    plan = sight.turn.draft.plan(view) if view else None
    discard = sight.turn.draft.discard if view else None
    if view and plan:
        board, view = _as_drafted(plan, (discard,) if discard else ())
    added = _added(
        event for event in _last_round(sight) if isinstance(event, Melded) and not _is_by(view, event)
    )
    first = view.side + 1 if view else 0
    order = [(first + step) % rules.sides for step in range(rules.sides)]
    sides = tuple(
        _side(words, sight, board, side, added, plan if view and side == view.side else None)
        for side in order
    )
    piles = Piles.of(board)._replace(drafted=bool(discard))
    if plan and plan.taking and plan.steps and rules.take_limit is not None:
        piles = _after_limited_take(sight.board)
    return Staged(
        goal_text(words, rules, sight.deal_number),
        piles,
        sides,
        rules.bonuses,
        view,
        sight.deal_of_buttons or 0,
    )


def stage_ending(words: Words, sight: Sight, scored: Scored, number: int) -> Staged:
    shown, rules = scored.showdown, sight.rules
    if shown is None:
        raise ValueError("this deal's final table was not stored")
    sides = tuple(
        DrawnSide(
            tuple(_player_at_ending(words, sight, shown, seat) for seat in rules.seats_of(side)),
            scored.score.totals[side],
            0,
            shown.red_threes[side],
            tuple(sorted(shown.melds[side], key=meld_order)),
            points=words("side-points", points=words.signed(scored.score.sides[side].points)),
            packed=_packs_melds(rules),
        )
        for side in range(rules.sides)
    )
    piles = Piles(shown.stock_size, len(shown.pile), shown.pile[-1] if shown.pile else None, False, False)
    return Staged(
        words("picture-deal-over", number=number), piles, sides, rules.bonuses, felt=scored.score.number
    )


def _player_at_ending(words: Words, sight: Sight, shown: Showdown, seat: int) -> DrawnPlayer:
    hand, foot = shown.hands[seat], in_order(shown.feet[seat]) if shown.feet else ()
    return DrawnPlayer(
        player_label(words, sight, seat), len(hand), False, hand, bool(foot), leftover_foot=foot
    )


def _packs_melds(rules: Rules) -> bool:
    """Where book follows book of one rank, a side has too many melds to lay out, and none needs a number."""
    return rules.group_after_canasta


def _after_limited_take(board: Board) -> Piles:
    staying = board.pile[: -1 - len(board.buried)]
    return Piles.of(replace(board, pile=staying))._replace(brought=board.buried[::-1])


def _need(words: Words, board: Board, side: int) -> str:
    """Books are named by their kind alone, so that five sides do not each need another line."""
    rules, melds = board.rules, board.melds[side]
    kinds = kinds_lacking(rules, melds) if melds and _packs_melds(rules) else {}
    if not kinds or sum(kinds.values()) < canastas_lacking(rules, melds):
        return need_text(words, board, side)
    lacking = (words(f"picture-lacks-{kind}", count=count) for kind, count in kinds.items())
    return words("need-kinds", lacking=", ".join(lacking))


def _last_round(sight: Sight) -> Sequence[Happening]:
    """Since the reader's last turn; for the channel, a turn for each seat."""
    events = of_this_deal(sight.events)
    return events if sight.view else last_turns(events, sight.rules.players)


def _is_by(view: View | None, event: Melded) -> bool:
    return view is not None and event.seat == view.seat


def _as_drafted(plan: Plan, discarded: Cards) -> tuple[Board, View]:
    view, board = plan.view, plan.view.board
    if not plan.steps and not discarded:
        return board, view
    hand = without(plan.hand, discarded)
    board = replace(
        board,
        melds=put(board.melds, view.side, tuple(meld for meld in plan.melds if meld)),
        pile=board.pile[:-1] if plan.taking else board.pile + discarded,
        hand_sizes=put(board.hand_sizes, view.seat, len(hand)),
    )
    return board, replace(view, hand=hand)


def _added(events: Iterable[Melded]) -> dict[Cards, int]:
    """For each meld that these events leave, by its cards in order, how many of them are new."""
    added: dict[Cards, int] = {}
    for event in events:
        cards = in_order(event.meld.cards)
        added[cards] = added.pop(without(cards, event.cards), 0) + len(event.cards)
    return added


def _side(
    words: Words, sight: Sight, board: Board, side: int, added: dict[Cards, int], plan: Plan | None
) -> DrawnSide:
    # A waiting player's picture stays in their DM while the turn moves on, so it marks nobody.
    waiting = sight.view is not None and sight.view.seat != board.actor
    actor = board.actor if sight.status is Status.PLAYING and not waiting else None
    real = sight.board.melds[side]
    numbered: tuple[Meld | None, ...] = plan.melds if plan else real
    shown = [(number, meld) for number, meld in enumerate(numbered, 1) if meld]
    shown.sort(key=lambda each: meld_order(each[1]))
    packed = _packs_melds(board.rules)
    after_reader = (sight.view.seat + 1) % board.rules.players if sight.view else None
    doubled = set() if packed else twins(numbered)
    need, points = _need(words, board, side), points_on_table(board, side)
    if sight.setup.lesson:
        need = ""  # it would use words before they are taught
    elif plan and plan.steps:
        short = plan.points < plan.view.minimum
        need = (
            words("picture-draft-short", points=plan.points, minimum=plan.view.minimum)
            if short
            else words("picture-draft", need=need)
        )
    return DrawnSide(
        tuple(
            DrawnPlayer(
                player_label(words, sight, seat),
                board.hand_sizes[seat],
                seat == actor,
                foot_down=bool(board.foot(seat)),
                in_foot=bool(board.rules.foot_size) and not board.foot(seat),
                gets_discard=seat == after_reader and board.rules.players > 2,
            )
            for seat in sight.rules.seats_of(side)
        ),
        sight.totals[side],
        board.minimum(side),
        board.red_threes[side],
        tuple(meld for _, meld in shown),
        need,
        words("side-points", points=words.signed(points)) if points else "",
        tuple(number * (number in doubled) for number, _ in shown),
        tuple(
            Mark(added.get(in_order(meld.cards), 0), real[number - 1 : number] != (meld,))
            for number, meld in shown
        ),
        packed,
    )
