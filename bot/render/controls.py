"""What a player can do now, and the buttons for it."""

from bot.engine.plan import Plan
from bot.engine.view import Phase
from bot.render import names
from bot.render.actions import Action
from bot.render.message import Button, Row, Style
from bot.render.offer_text import offer_label
from bot.render.words import Words
from bot.tables.offers import offers
from bot.tables.sight import Sight


def controls(words: Words, sight: Sight, plan: Plan) -> tuple[str, list[Row]]:
    def button(verb: str, style: Style = "secondary") -> Button:
        return Button(words(f"button-{verb}"), Action(sight.id, verb, stamp=sight.stamp), style)

    view = plan.view
    turn = view.board.turn
    if turn.phase is Phase.ASKED:
        prompt = words("prompt-answer", name=names.player(words, sight, turn.seat))
        return prompt, [(button("yes", "success"), button("no", "danger"))]
    if turn.phase is Phase.DRAW:
        takes = tuple(
            Button(
                offer_label(words, plan, offer), Action(sight.id, "offer", offer.key, sight.stamp), "success"
            )
            for offer in offers(plan)[:5]
        )
        return words("prompt-draw" if view.board.stock_size else "prompt-no-stock"), [takes] if takes else []
    if sight.draft.held(plan):
        going = () if view.must_ask else (button("out", "success"),)
        return words("prompt-must-ask" if view.must_ask else "prompt-held"), [
            (*going, button("ask", "primary"), button("undo"))
        ]
    return words("prompt-play"), []
