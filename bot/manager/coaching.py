"""What `expert` makes of a player's own view: a hint for this move, and a review of a deal that is over."""

import asyncio
from weakref import WeakValueDictionary

from cachetools import LRUCache

from bot.computer.advice import Advice, Reason, Remarks, Review
from bot.computer.review import Decisions
from bot.computer.review.story import story_of
from bot.computer.worker import experts_advice, experts_review
from bot.engine.errors import Illegal, Refusal
from bot.engine.moves import Answer, Move
from bot.engine.notation import write_move
from bot.engine.view import Phase, View
from bot.manager import playing
from bot.manager.history import recorded_deals
from bot.manager.locks import TimedLock
from bot.manager.store import GameManager
from bot.tables.header import Status
from bot.tables.lessons import LESSONS
from bot.tables.sight import Sight
from bot.tables.turn.commands import Command


async def hint(
    manager: GameManager, table_id: int, user_id: int, deal: int | None = None
) -> tuple[Sight, Advice]:
    sight = await playing.look(manager, table_id, user_id, deal)
    sight.require(Status.PLAYING)
    if not sight.setup.hints_on:
        raise Refusal("hints-off")
    if not sight.acting or sight.view is None or deal not in (None, sight.deal_number):
        raise Illegal("not-your-turn")
    if sight.setup.lesson:
        return sight, Advice(
            LESSONS[sight.setup.lesson].move(sight.tally.moves, sight.view), (Reason("lesson"),)
        )
    return sight, await experts_advice(sight.view)


def command_for(move: Move) -> Command:
    if isinstance(move, Answer):
        return Command("yes" if move.yes else "no")
    return Command("whole", write_move(move))


_reviewing: WeakValueDictionary[int, TimedLock] = WeakValueDictionary()  # by person
_remembered: LRUCache[Decisions, Remarks] = LRUCache(32)


async def review(manager: GameManager, table_id: int, user_id: int, number: int) -> tuple[Sight, Review]:
    """The sight has only what anyone may see now; each finding has the player's view of its moment."""
    # One at a time, so that one person's taps cannot fill the worker's queue.
    async with _reviewing.setdefault(user_id, TimedLock("review")):
        return await _review(manager, table_id, user_id, number)


async def _review(manager: GameManager, table_id: int, user_id: int, number: int) -> tuple[Sight, Review]:
    table = await manager.games.load(table_id)
    seat = table.seat_of(user_id)
    table.require_unsealed()
    if number not in table.scored_numbers:
        raise Refusal("review-too-early")
    transcript, records = (await recorded_deals(manager, table))[number - 1]
    decisions: list[tuple[View, Move]] = []
    turns: list[int] = []
    turn = 0
    boards = [transcript.start.board()]
    for (index, record), played in zip(records.items(), transcript.replay(), strict=True):
        boards.append(played.after.board())
        if played.before.actor == seat:
            turn += played.before.turn.phase is Phase.DRAW
            if record.own and index >= table.seats[seat].since_move:
                decisions.append((played.before.view(seat), played.move))
                turns.append(turn)
        await asyncio.sleep(0)  # a whole deal takes long enough to hold up taps
    remarks = await _remarks_on(tuple(decisions)) if decisions else Remarks()
    sight, side = table.sight(None), table.rules.side_of(seat)
    story = story_of(boards, sight.scores_by_deal[number], side)
    return sight, Review(number, tuple(turns), remarks, side, story)


async def _remarks_on(decisions: Decisions) -> Remarks:
    """The last few are remembered, since each turn of a page asks again."""
    remarks = _remembered[decisions] = _remembered.get(decisions) or await experts_review(decisions)
    return remarks
