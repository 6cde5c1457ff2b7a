"""The move that `expert` would make, and the facts about it, from the seat's own view."""

from bot.computer.advice import Advice, Reason
from bot.computer.worker import experts_advice
from bot.engine.errors import Illegal, Refusal
from bot.engine.moves import Answer, Move
from bot.engine.notation import write_move
from bot.manager.core import GameManager
from bot.tables.header import Status
from bot.tables.lessons import LESSONS
from bot.tables.sight import Sight
from bot.tables.turn.commands import Command


async def hint(manager: GameManager, table_id: int, user_id: int) -> tuple[Sight, Advice]:
    sight = await manager.sight(table_id, user_id)
    sight.require(Status.PLAYING)
    if not sight.hints_on:
        raise Refusal("hints-off")
    if not sight.acting or sight.view is None:
        raise Illegal("not-your-turn")
    if sight.lesson:
        return sight, Advice(LESSONS[sight.lesson].move(sight.moves, sight.view), Reason("lesson", {}))
    return sight, await experts_advice(sight.view)


def command_for(move: Move) -> Command:
    if isinstance(move, Answer):
        return Command("yes" if move.yes else "no")
    return Command("whole", write_move(move))
