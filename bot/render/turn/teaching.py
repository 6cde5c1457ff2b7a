"""Hints and lessons, in words."""

from bot.computer.advice import Advice
from bot.engine.moves import Answer, Ask, Finish, Move, Take
from bot.engine.plan import Plan
from bot.engine.view import View
from bot.render.actions import Action
from bot.render.message import Button, Message, lines
from bot.render.turn.offer_text import offer_text, steps_text
from bot.render.words import Words
from bot.tables.lessons import LESSONS
from bot.tables.sight import Sight
from bot.tables.turn.offers import Offer


def hint_message(words: Words, sight: Sight, advice: Advice) -> Message:
    reason = words.filled(f"reason-{advice.reason.code}", advice.reason.fields)
    move = move_text(words, sight.view, advice.move) if sight.view else ""
    play = Button(words("button-hinted"), Action(sight.id, "hinted", stamp=sight.stamp), "primary")
    return Message(lines(words("hint", move=move), reason), rows=((play,),))


def lesson_text(words: Words, sight: Sight) -> str:
    """The idea of this move, and the move."""
    if not sight.lesson or sight.view is None or not sight.acting:
        return ""
    lesson = LESSONS[sight.lesson]
    move = move_text(words, sight.view, lesson.move(sight.moves, sight.view))
    return lines(
        words(f"lesson-{lesson.script[sight.moves][1]}"),
        words("lesson-nudge" if sight.draft.nudged else "lesson-now", move=move),
    )


def move_text(words: Words, view: View, move: Move) -> str:
    plan = Plan.begin(view)
    match move:
        case Take(steps):
            return words("move-take", melds=steps_text(words, plan, steps))
        case Finish(steps, discard):
            text = offer_text(words, plan, Offer("out", steps, discard))
            return words("move-meld", melds=text) if steps else text
        case Ask(finish):
            return words("move-ask", move=move_text(words, view, finish))
        case Answer(yes):
            return words("move-yes" if yes else "move-no")
        case _:
            return words(f"move-{move.kind}")
