"""What a player can do now: a prompt, and buttons for the legal actions alone."""

from collections import Counter
from collections.abc import Iterable

from bot.engine.cards import Card, by_rank
from bot.engine.errors import Illegal
from bot.engine.judge import check_finish, check_pass, is_legal_finish, is_legal_take, passes
from bot.engine.moves import Finish
from bot.engine.notation import write_cards
from bot.engine.plan import Plan
from bot.engine.suggest import way_out, why_no_take
from bot.engine.view import Phase
from bot.render import names
from bot.render.actions import Action
from bot.render.message import MENU_LENGTH, Button, Menu, Option, Row, Style, lines, rows_of
from bot.render.turn.offer_text import offer_label, offer_text, steps_text
from bot.render.words import Words
from bot.tables.sight import Sight
from bot.tables.turn.offers import Offer, offers, pick_offers
from bot.tables.turn.picking import unpicked
from bot.tables.turn.warnings import could_be_melded, next_player_can_take

_MOST_MELD_BUTTONS = 2  # with Discard and Undo, what a phone shows on one line or two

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
            return self._going_out(None)
        if not plan.taking and len(plan.hand) in (1, len(draft.picked)) and (finish := way_out(plan)):
            return self._going_out(finish)
        return self._building_take() if plan.taking else self._playing()

    def _answering(self) -> Prompted:
        asker = names.player(self._words, self._sight, self._view.board.turn.seat)
        buttons = (self._button("yes", "success"), self._button("no", "danger"), *self._hint())
        return self._words("prompt-answer", name=asker), [buttons]

    def _drawing(self) -> Prompted:
        words, board, ways = self._words, self._view.board, offers(self._plan)
        buttons = [self._button("draw", "primary")] if board.stock_size else []
        if ways:
            buttons += [self._offer_button(ways[0]), self._button("build")]
            about = words(
                "prompt-can-take", count=len(board.pile), melds=steps_text(words, self._plan, ways[0].steps)
            )
        else:
            about = words.refusal(why_no_take(self._view))
        if passes(check_pass, self._view):
            buttons.append(self._button("pass"))
        prompt = words("prompt-draw" if board.stock_size else "prompt-no-stock")
        return lines(prompt, about), [
            *self._menu(ways if len(ways) > 1 else ()),
            (*buttons, *self._pile(), *self._hint()),
        ]

    def _building_take(self) -> Prompted:
        words, plan = self._words, self._plan
        meld_buttons, more = self._places()
        done = [self._button("take", "success")] if is_legal_take(plan) and not self._draft.picked else []
        top = words.card(self._view.board.pile[-1])
        prompt = words("prompt-build-first", card=top) if plan.awaits_top_card else words("prompt-build-more")
        actions = (*done, *meld_buttons, self._button("undo"))
        return prompt, [*self._menu([*more, *offers(plan)]), *self._ranks(), actions]

    def _playing(self) -> Prompted:
        picked = self._draft.picked
        meld_buttons, more = self._places()
        more_of_it = picked and unpicked(self._draft, self._plan, picked[-1].rank)
        prompt, actions = self._words("prompt-picked" if more_of_it else "prompt-play"), meld_buttons
        if len(picked) == 1:
            try:
                check_finish(self._plan, picked[0])
            except Illegal as refusal:
                prompt = self._words.refusal(refusal)
            else:
                button, warning = self._discard(picked[0])
                prompt, actions = warning or prompt, [button, *meld_buttons]
        if more:
            prompt = lines(prompt, self._words("prompt-places"))
        actions += [*self._pile(), *self._hint()] if self._draft.empty else [self._button("undo")]
        rows = [*self._menu([*more, *offers(self._plan)]), *self._ranks()]
        return prompt, [*rows, *rows_of(actions)]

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
        discards = [self._discard(card) for card in faces if may_discard]
        prompt = words("prompt-suit-or-discard" if discards else "prompt-suit")
        actions = (*(button for button, _ in discards), self._button("undo"))
        return lines(prompt, [warning for _, warning in discards]), [tuple(picks), actions]

    def _going_out(self, found: Finish | None) -> Prompted:
        """`found` is how Go out would play the last cards, where the draft does not say yet."""
        words, view, plan = self._words, self._view, self._plan
        buttons = [self._button("ask", "primary")] if view.may_ask else []
        if not view.must_ask:
            buttons.append(self._button("out", "success"))
        if not self._draft.empty:
            buttons.append(self._button("undo"))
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
        return lines(words("prompt-last-cards", how=how), prompt), [
            *self._menu([*others, *merges]),
            *ranks,
            tuple(buttons),
        ]

    def _places(self) -> tuple[list[Button], list[Offer]]:
        """Buttons for where the picked cards can go; or, if they are too many, entries for the menu."""
        places = [offer for offer in pick_offers(self._plan, self._draft.picked) if offer.steps]
        if len(places) > _MOST_MELD_BUTTONS:
            return [], places
        return list(map(self._offer_button, places)), []

    def _discard(self, card: Card) -> tuple[Button, str]:
        words, view = self._words, self._view
        warnings = []
        if could_be_melded(self._plan, card):
            warnings.append(words("warn-meldable", card=words.card(card)))
        if next_player_can_take(view, card):
            name = names.player(words, self._sight, (view.seat + 1) % view.rules.players)
            warnings.append(words("warn-takeable", name=name, card=words.card(card)))
        shown = words.plain.card(card) if view.rules.suits_matter and card.natural else words.rank(card.rank)
        label = words("button-discard-anyway" if warnings else "button-discard", card=shown)
        return Button(label, self._action("discard", card), "danger" if warnings else "primary"), lines(
            warnings
        )

    def _ranks(self) -> list[Row]:
        words, picked = self._words, Counter(card.rank for card in self._draft.picked)
        buttons = []
        for rank, cards in by_rank(self._plan.hand).items():
            label = words.ranks(rank, len(cards))
            if picked[rank]:
                message_id = "button-picked-spoken" if words.text_only else "button-picked"
                label = words(message_id, rank=words.rank(rank), picked=picked[rank], count=len(cards))
            buttons.append(
                Button(label, self._action("rank", str(rank)), "primary" if picked[rank] else "secondary")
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

    def _hint(self) -> list[Button]:
        return (
            [Button(self._words("button-hint"), Action(self._sight.id, "hint"))]
            if self._sight.hints_on
            else []
        )

    def _offer_button(self, offer: Offer) -> Button:
        return Button(
            offer_label(self._words, self._plan, offer), self._action("offer", offer.key), "success"
        )

    def _button(self, verb: str, style: Style = "secondary") -> Button:
        return Button(self._words(f"button-{verb}"), self._action(verb), style)

    def _action(self, verb: str, text: str = "") -> Action:
        return Action(self._sight.id, verb, str(text), self._sight.stamp)
