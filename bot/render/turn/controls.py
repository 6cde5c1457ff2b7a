"""What a player can do now: a prompt, and buttons for the legal actions alone.

The ranks come first, so that they keep their places whatever a pick brings up below them.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from bot.engine.cards import Card, by_rank
from bot.engine.errors import Illegal
from bot.engine.judge import check_finish, check_pass, is_legal_finish, is_legal_take, passes
from bot.engine.moves import Finish, Lay
from bot.engine.notation import write_cards
from bot.engine.pile import buried_count
from bot.engine.plan import Plan
from bot.engine.suggest import way_out, why_no_take
from bot.engine.view import Phase
from bot.render import names
from bot.render.actions import Action
from bot.render.message import (
    MENU_LENGTH,
    MOST_ROWS,
    ROW_WIDTH,
    Button,
    Menu,
    Option,
    Row,
    Style,
    lines,
    rows_of,
)
from bot.render.table.channel import details_button
from bot.render.turn.offer_text import offer_label, offer_text, place_label
from bot.render.turn.question import question_text
from bot.render.words import Words
from bot.tables.sight import Sight
from bot.tables.turn.offers import Offer, offers, pick_offers
from bot.tables.turn.picking import unpicked
from bot.tables.turn.warnings import could_be_melded, next_player_can_take

_MOST_PLAYS = 2  # as buttons; the menu has them all
_PLAYS_ROOM = 62  # characters, beyond which a second play is left to the menu
_LONGEST_LABEL = 80
_MOST_SPELLED_OUT = 2  # places for a pick; more get short labels
_PILE_WORTH_TAKING = 3

Prompted = tuple[str, list[Row]]


class Controls:
    def __init__(self, words: Words, sight: Sight, plan: Plan) -> None:
        self._words, self._sight, self._plan = words, sight, plan
        self._draft, self._view = sight.draft, plan.view

    def build(self) -> Prompted:
        draft, plan = self._draft, self._plan
        if self._view.board.turn.phase is Phase.ASKED:
            return self._answering()
        if plan.taking and draft.empty:
            return self._drawing()
        if draft.asked_rank is not None:
            return self._choosing_suit(draft.asked_rank)
        if draft.held(plan):
            return self._reaching_foot() if self._view.before_foot else self._going_out(None)
        if not plan.taking and len(plan.hand) in (1, len(draft.picked)) and (finish := way_out(plan)):
            return self._going_out(finish)
        return self._building_take() if plan.taking else self._playing()

    def _answering(self) -> Prompted:
        buttons = (self._button("yes", "success"), self._button("no", "danger"), *self._aids())
        return question_text(self._words, self._sight, self._view), [buttons]

    def _drawing(self) -> Prompted:
        words, board, ways = self._words, self._view.board, offers(self._plan)
        others = [self._button("draw", "primary")] if board.stock_size else []
        if passes(check_pass, self._view):
            others.append(self._button("pass"))
        takes, menu = self._ready_made(ways, most=2)
        buttons = (
            [*takes, *others]
            if len(board.pile) >= _PILE_WORTH_TAKING or not board.stock_size
            else [*others, *takes]
        )
        about = self._about_taking(ways) if ways else words.refusal(why_no_take(self._view))
        prompt = words("prompt-draw" if board.stock_size else "prompt-no-stock")
        aids = [*([self._button("build")] if ways else []), *self._pile(), *self._aids()]
        return f"{prompt} {about}", [*rows_of(buttons), *menu, *rows_of(aids)]

    def _about_taking(self, ways: Sequence[Offer]) -> str:
        board = self._view.board
        count = len(board.buried) + 1
        about = self._words(
            "prompt-can-take" if count == len(board.pile) else "prompt-can-take-some", count=count
        )
        return lines(about, self._foot_by_take(self._plan.extend(way.steps) for way in ways))

    def _foot_by_take(self, takes: Iterable[Plan]) -> str:
        view = self._view
        empties = view.before_foot and not buried_count(view) and any(not take.hand for take in takes)
        return self._words("prompt-foot-by-take") if empties else ""

    def _reaching_foot(self) -> Prompted:
        buttons = (self._button("foot", "success"), self._button("undo"), *self._details())
        return self._words("prompt-foot"), [buttons]

    def _building_take(self) -> Prompted:
        words, plan = self._words, self._plan
        done = [self._button("take", "success")] if is_legal_take(plan) else []
        top = words.card(self._view.board.pile[-1])
        prompt = words("prompt-build-first", card=top) if plan.awaits_top_card else words("prompt-build-more")
        return lines(self._picked_line(), prompt, self._foot_by_take([plan])), self._arranged(
            [*done, self._button("undo")]
        )

    def _playing(self) -> Prompted:
        picked, advice = self._draft.picked, ""
        discard: list[Button] = []
        if len(picked) == 1:
            try:
                check_finish(self._plan, picked[0])
            except Illegal as refusal:
                advice = self._words.refusal(refusal)
            else:
                discard, advice = self._discards(picked)
        last = self._view.before_foot and len(self._plan.hand) == 1
        prompt = lines(
            self._picked_line() or self._words("prompt-play"),
            self._words("prompt-foot-by-discard") if last else "",
            advice,
        )
        return prompt, self._arranged([*discard, *([] if self._draft.empty else [self._button("undo")])])

    def _picked_line(self) -> str:
        words, draft = self._words, self._draft
        parts = [words("draft-picked", cards=words.cards(draft.picked))] if draft.picked else []
        if draft.put_back:
            parts.append(words("prompt-put-back", cards=words.cards(draft.put_back)))
        elif draft.picked and unpicked(draft, self._plan, draft.picked[-1].rank):
            parts.append(words("prompt-picked"))
        return " ".join(parts)

    def _arranged(self, actions: list[Button]) -> list[Row]:
        """The ranks; where the pick can go, or else ready-made plays; the actions; and a menu of the rest."""
        ranks, actions = self._ranks(), [*actions, *self._aids()]
        spare_rows = MOST_ROWS - len(ranks) - 1
        places = [offer for offer in pick_offers(self._plan, self._draft.picked) if offer.steps]
        plays, menu = self._ready_made(offers(self._plan), most=_MOST_PLAYS)
        if len(places) > spare_rows * ROW_WIDTH:
            plays, menu = [], self._menu([*places, *offers(self._plan)])
        elif places:
            label = offer_label if len(places) <= _MOST_SPELLED_OUT else place_label
            plays = [self._offer_button(offer, label) for offer in places]
        if len(rows_of(plays)) + len(menu) <= spare_rows:
            return [*ranks, *rows_of(plays), *rows_of(actions), *menu]
        if len(plays) + len(actions) <= ROW_WIDTH:
            return [*ranks, (*plays, *actions), *menu]
        return [*ranks, *rows_of(plays), *rows_of(actions)]

    def _ready_made(self, plays: Sequence[Offer], most: int) -> tuple[list[Button], list[Row]]:
        """The first few as buttons, and a menu if there are more."""
        buttons: list[Button] = []
        room = _PLAYS_ROOM
        for button in map(self._offer_button, plays[:most]):
            if len(button.label) > (room if buttons else _LONGEST_LABEL):
                break
            buttons.append(button)
            room -= len(button.label)
        return buttons, self._menu(plays) if len(buttons) < len(plays) else []

    def _choosing_suit(self, rank: int) -> Prompted:
        words, plain = self._words, self._words.plain
        free = unpicked(self._draft, self._plan, rank)
        faces = list(dict.fromkeys(free))
        picks = [Button(plain.card(card), self._action("pick", card)) for card in faces]
        picks.append(
            Button(
                plain("button-all", cards=plain.ranks(rank, len(free))),
                self._action("pick", write_cards(free)),
            )
        )
        may_discard = (
            not self._draft.picked and not self._plan.taking and is_legal_finish(self._plan, faces[0])
        )
        discards, warnings = self._discards(faces if may_discard else ())
        prompt = words("prompt-suit-or-discard" if discards else "prompt-suit")
        actions = (*discards, self._button("undo"))
        rows = [*self._ranks(), tuple(picks), actions]
        if len(rows) < MOST_ROWS and not self._plan.awaits_top_card:
            plays = [offer for offer in offers(self._plan) if _is_one_lay_with(offer, rank)]
            rows[-2:-2] = rows_of(self._ready_made(plays, most=_MOST_SPELLED_OUT)[0])
        return lines(self._picked_line(), prompt, warnings), rows

    def _going_out(self, found: Finish | None) -> Prompted:
        """`found` is how Go out would play the last cards, where the draft does not say yet."""
        words, view, plan = self._words, self._view, self._plan
        buttons = [self._button("ask", "primary")] if view.may_ask else []
        if not view.must_ask:
            buttons.append(self._button("out", "success"))
        if not self._draft.empty:
            buttons.append(self._button("undo"))
        buttons += self._details()
        prompt = words(
            "prompt-must-ask" if view.must_ask else "prompt-held" if view.may_ask else "prompt-out"
        )
        if found is None:
            return prompt, [tuple(buttons)]
        planned, others = Offer("out", ()), pick_offers(plan, plan.hand)
        if found.steps[: len(plan.steps)] == plan.steps:
            planned = Offer("out", found.steps[len(plan.steps) :], found.discard)
            how = offer_text(words, plan, planned)
        else:
            how = offer_text(words, Plan.begin(view), Offer("out", found.steps, found.discard))
        others = tuple(offer for offer in others if offer.key != planned.key)
        merges = [offer for offer in offers(plan) if offer.purpose == "merge"]
        ranks = self._ranks() if len(plan.hand) > 1 else []
        rows = [*ranks, tuple(buttons), *self._menu([*others, *merges])]
        return lines(words("prompt-last-cards", how=how), prompt), rows

    def _discards(self, cards: Sequence[Card]) -> tuple[list[Button], str]:
        """A button for each, and the warnings about them."""
        words, view = self._words, self._view
        meldable = [card for card in cards if could_be_melded(self._plan, card)]
        takeable = [card for card in cards if next_player_can_take(view, card)]
        name = names.player(words, self._sight, (view.seat + 1) % view.rules.players)
        buttons = []
        for card in cards:
            shown = (
                words.plain.card(card) if view.rules.suits_matter and card.natural else words.rank(card.rank)
            )
            risky = card in meldable or card in takeable
            label = words("button-discard-anyway" if risky else "button-discard", card=shown)
            buttons.append(Button(label, self._action("discard", card), "danger" if risky else "primary"))
        return buttons, lines(
            words("warn-meldable", card=words.cards(meldable)) if meldable else "",
            words("warn-takeable", name=name, card=words.cards(takeable)) if takeable else "",
        )

    def _ranks(self) -> list[Row]:
        words, picked = self._words, Counter(card.rank for card in self._draft.picked)
        buttons = []
        for rank, cards in by_rank(self._plan.hand).items():
            label = words.ranks(rank, len(cards))
            if picked[rank] and (len(cards) > 1 or words.text_only):  # one card's label keeps its width
                message_id = "button-picked-spoken" if words.text_only else "button-picked"
                label = words(message_id, rank=words.rank(rank), picked=picked[rank], count=len(cards))
            buttons.append(
                Button(
                    label,
                    self._action("rank", str(rank)),
                    "primary" if picked[rank] or rank == self._draft.asked_rank else "secondary",
                )
            )
        return rows_of(buttons)

    def _menu(self, plays: Iterable[Offer]) -> list[Row]:
        unique = list({offer.key: offer for offer in plays}.values())[:MENU_LENGTH]
        options = tuple(Option(offer_label(self._words, self._plan, offer), offer.key) for offer in unique)
        return (
            [Menu(self._words("menu-plays", count=len(options)), self._action("offer"), options)]
            if options
            else []
        )

    def _pile(self) -> list[Button]:
        return (
            [Button(self._words("button-pile"), Action(self._sight.id, "pile"))]
            if len(self._view.board.pile) > 1
            else []
        )

    def _aids(self) -> list[Button]:
        hint = Button(self._words("button-hint"), Action(self._sight.id, "hint"))
        return [*([hint] if self._sight.hints_on and not self._draft.picked else []), *self._details()]

    def _details(self) -> list[Button]:
        """Where the panel is text already, only the pile is left to show."""
        if self._words.drawn:
            return [details_button(self._words, self._sight)]
        return [] if self._view.board.turn.phase is Phase.DRAW and self._draft.empty else self._pile()

    def _offer_button(self, offer: Offer, label: Callable[[Words, Plan, Offer], str] = offer_label) -> Button:
        return Button(label(self._words, self._plan, offer), self._action("offer", offer.key), "success")

    def _button(self, verb: str, style: Style = "secondary") -> Button:
        return Button(self._words(f"button-{verb}"), self._action(verb), style)

    def _action(self, verb: str, text: str = "") -> Action:
        return Action(self._sight.id, verb, str(text), self._sight.stamp)


def _is_one_lay_with(offer: Offer, rank: int) -> bool:
    (lay, *others) = offer.steps or [None]
    return isinstance(lay, Lay) and not others and any(card.rank == rank for card in lay.cards)
