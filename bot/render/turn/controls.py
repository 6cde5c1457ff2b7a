"""What a player can do now: a prompt, and buttons for the legal actions alone.

The ranks come first, so that they keep their places whatever a pick brings up below them. A row never begins
with a button that cannot be undone, except Draw: those stand to the right of Undo, Hint and Details, out of
the way of a tap made from habit. Green is only for plays that do the side no harm.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from bot.engine.cards import Card, by_rank
from bot.engine.errors import Illegal
from bot.engine.events import Dealt
from bot.engine.judge import check_finish, check_pass, is_legal_finish, is_legal_take, passes
from bot.engine.moves import Answer, Finish, Lay, Steps
from bot.engine.notation import write_cards
from bot.engine.pile import buried_count
from bot.engine.plan import Plan
from bot.engine.suggest import way_out, why_no_take
from bot.engine.suggest.sequences import loneliest_first
from bot.engine.view import Phase
from bot.render import names
from bot.render.actions.panel import Play, ShowHint, ShowPile, TakeBack
from bot.render.message import (
    MENU_LENGTH,
    MOST_ROWS,
    ROW_WIDTH,
    Button,
    Entry,
    Menu,
    Row,
    Style,
    lines,
    rows_of,
)
from bot.render.table.channel import details_button
from bot.render.turn.hand_text import question_text
from bot.render.turn.offer_text import LONGEST_LABEL, button_label, offer_label, offer_text, place_label
from bot.render.turn.way_out import way_out_text
from bot.render.words import Words
from bot.tables.lessons import LESSONS
from bot.tables.lessons.progress import progress
from bot.tables.sight import Sight
from bot.tables.turn.commands import Verb
from bot.tables.turn.dirtying import is_harmful
from bot.tables.turn.offers import Offer, ends_deal, offers, pick_offers
from bot.tables.turn.picking import unpicked
from bot.tables.turn.warnings import could_be_melded, next_player_can_take

_MOST_PLAYS = 2  # as buttons; the menu has them all
_PLAYS_ROOM = 62  # characters, beyond which a second play is left to the menu
_MOST_SPELLED_OUT = 2  # places for a pick; more get short labels

Prompted = tuple[str, list[Row]]


def take_back_button(words: Words, sight: Sight) -> Button:
    return Button(words("button-take-back"), TakeBack(sight.id, sight.tally.moves, deal=sight.deal_number))


class Controls:
    def __init__(self, words: Words, sight: Sight, plan: Plan) -> None:
        self._words, self._sight, self._plan = words, sight, plan
        self._draft, self._view = sight.turn.draft, plan.view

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

    def _offers(self) -> Sequence[Offer]:
        """In a lesson, only those on its way, since others would be refused and use words not yet taught."""
        found, sight, plan = offers(self._plan), self._sight, self._plan
        if not sight.setup.lesson:
            return found
        wanted = LESSONS[sight.setup.lesson].move(sight.tally.moves, self._view)
        return [each for each in found if not progress(self._view, wanted, (*plan.steps, *each.steps)).stray]

    def _answering(self) -> Prompted:
        words, view = self._words, self._view
        loses = way_out_text(words, self._sight, view, Answer(True)).loses
        yes, no = (
            self._button("yes", "danger" if loses else "success"),
            self._button("no", "secondary" if loses else "danger"),
        )
        text = lines(question_text(words, self._sight, view), words("warn-yes-loses") if loses else "")
        return text, [self._actions(yes, no)]

    def _drawing(self) -> Prompted:
        words, board, ways = self._words, self._view.board, self._offers()
        takes, menu = self._ready_made(ways, most=2)
        aids = [*([self._button("build")] if ways else []), *self._pile(), *self._aids()]
        if board.stock_size:
            buttons = [self._button("draw", "primary"), *takes]
        else:  # something harmless stands in Draw's place
            passing = [self._button("pass")] if passes(check_pass, self._view) else []
            buttons = [aids.pop() if aids else details_button(words, self._sight), *takes, *passing]
        about = self._about_taking(ways) if ways else words.refusal(why_no_take(self._view))
        prompt = words("prompt-draw" if board.stock_size else "prompt-no-stock")
        sight = self._sight
        if sight.against_computers and not any(isinstance(event, Dealt) for event in sight.events):
            aids.append(take_back_button(words, sight))
        # A lesson says what to do itself, in the words that it has taught.
        return "" if sight.setup.lesson else f"{prompt} {about}", [*rows_of(buttons), *menu, *rows_of(aids)]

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
        steps = self._plan.steps
        buttons = self._actions(self._commit_button("foot", steps))
        return lines(self._words("prompt-foot"), self._harm_line(steps)), [buttons]

    def _building_take(self) -> Prompted:
        words, plan = self._words, self._plan
        done = [self._commit_button("take", plan.steps)] if is_legal_take(plan) else []
        top = words.card(self._view.board.pile[-1])
        prompt = words("prompt-build-first", card=top) if plan.awaits_top_card else words("prompt-build-more")
        text = lines(self._picked_line(), prompt, self._foot_by_take([plan]), self._harm_line(plan.steps))
        return text, self._arranged(done)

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
            self._picked_line()
            or self._words("lesson-prompt-play" if self._sight.setup.lesson else "prompt-play"),
            self._words("prompt-foot-by-discard") if last else "",
            self._harm_line(self._plan.steps),
            advice,
        )
        about, going_out = self._way_out()
        return lines(about, prompt), self._arranged([*discard, *going_out])

    def _way_out(self) -> tuple[str, list[Button]]:
        """How the hand can go out from here and for what, and the buttons. Nothing, if it cannot."""
        plan = self._plan
        if not any(each.purpose == "out" for each in self._offers()) or not (found := way_out(plan)):
            return "", []
        line, buttons = self._out_buttons(found)
        how = "" if self._draft.picked else self._words("prompt-can-go-out", how=self._how(found))
        return lines(how, line), buttons

    def _out_buttons(self, finish: Finish) -> tuple[str, list[Button]]:
        view = self._view
        label, line, loses = way_out_text(self._words, self._sight, view, finish)
        style: Style = "danger" if loses else "secondary" if self._harm_line(finish.steps) else "success"
        ask = [self._button("ask", "primary")] if view.may_ask else []
        return line, ask if view.must_ask else [*ask, Button(label, self._action("out"), style)]

    def _how(self, found: Finish) -> str:
        words, plan = self._words, self._plan
        if found.steps[: len(plan.steps)] == plan.steps:
            return offer_text(words, plan, Offer("out", found.steps[len(plan.steps) :], found.discard))
        return offer_text(words, Plan.begin(self._view), Offer("out", found.steps, found.discard))

    def _picked_line(self) -> str:
        words, draft = self._words, self._draft
        parts = [words("draft-picked", cards=words.cards(draft.picked))] if draft.picked else []
        if draft.put_back:
            parts.append(words("prompt-put-back", cards=words.cards(draft.put_back)))
        elif draft.picked and unpicked(draft, self._plan, draft.picked[-1].rank):
            parts.append(words("prompt-picked"))
        return " ".join(parts)

    def _arranged(self, final: list[Button]) -> list[Row]:
        """The ranks; where the pick can go, or else ready-made plays; the actions; and a menu of the rest."""
        plan, ranks = self._plan, self._ranks()
        spare_rows = MOST_ROWS - len(ranks) - 1
        picks = [offer for offer in pick_offers(plan, self._draft.picked) if offer.steps]
        places = [offer for offer in picks if not ends_deal(plan, offer)]
        actions = self._actions(*final)
        plays, menu = self._ready_made(self._offers(), most=_MOST_PLAYS)
        if plan.awaits_top_card:  # whole takes are final, and would stand where Choose cards did
            plays, menu = [], self._menu(self._offers())
        if len(places) > spare_rows * ROW_WIDTH:
            plays, menu = [], self._menu([*places, *self._offers()])
        elif places:
            label = offer_label if len(places) <= _MOST_SPELLED_OUT else place_label
            plays = [self._offer_button(offer, label) for offer in places]
        if len(rows_of(plays)) + len(menu) <= spare_rows:
            return [*ranks, *rows_of(plays), *rows_of(actions), *menu]
        if len(plays) + len(actions) <= ROW_WIDTH and not self._draft.picked and not plan.taking:
            return [*ranks, (*plays, *actions), *menu]
        return [*ranks, *rows_of(plays), actions] if places else [*ranks, actions, *menu]

    def _actions(self, *final: Button) -> tuple[Button, ...]:
        """One row: Undo and the aids that fit, and after them the buttons that cannot be undone."""
        own_draft = not self._draft.empty and self._view.has_turn(Phase.DRAW, Phase.PLAY)
        harmless = [*([self._button("undo")] if own_draft else []), *self._aids()]
        if final and not harmless:
            harmless = [details_button(self._words, self._sight)]
        return *harmless[: ROW_WIDTH - len(final)], *final

    def _ready_made(self, plays: Sequence[Offer], most: int) -> tuple[list[Button], list[Row]]:
        """The first few as buttons, and a menu if there are more. Going out has buttons of its own."""
        buttons: list[Button] = []
        room = _PLAYS_ROOM
        others = [offer for offer in plays if offer.purpose != "out"]
        for offer in others[:most]:
            button = self._offer_button(offer, button_label)
            if len(button.label) > (room if buttons else LONGEST_LABEL):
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
        discards, warnings = self._discards(
            loneliest_first(faces, self._plan.hand)[:1] if may_discard else ()
        )
        about, going_out = ("", []) if self._plan.taking else self._way_out()
        prompt = words("prompt-suit-or-discard" if discards else "prompt-suit")
        rows = [*self._ranks(), tuple(picks), self._actions(*discards, *going_out)]
        if len(rows) < MOST_ROWS and not self._plan.awaits_top_card:
            plays = [offer for offer in self._offers() if _is_one_lay_with(offer, rank)]
            rows[-1:-1] = rows_of(self._ready_made(plays, most=_MOST_SPELLED_OUT)[0])
        return lines(about, self._picked_line(), prompt, warnings), rows

    def _going_out(self, found: Finish | None) -> Prompted:
        """`found` is how Go out would play the last cards, where the draft does not say yet."""
        words, view, plan = self._words, self._view, self._plan
        steps = (found or plan).steps
        line, going_out = self._out_buttons(found or Finish(steps, self._draft.discard))
        buttons = self._actions(*going_out)
        prompt = lines(
            words("prompt-must-ask" if view.must_ask else "prompt-held" if view.may_ask else "prompt-out"),
            line,
            self._harm_line(steps),
        )
        if found is None:
            return prompt, [buttons]
        planned, others = Offer("out", ()), pick_offers(plan, plan.hand)
        if found.steps[: len(plan.steps)] == plan.steps:
            planned = Offer("out", found.steps[len(plan.steps) :], found.discard)
        others = tuple(offer for offer in others if offer.key != planned.key)
        merges = [offer for offer in self._offers() if offer.purpose == "merge"]
        ranks = self._ranks() if len(plan.hand) > 1 else []
        rows = [*ranks, buttons, *self._menu([*others, *merges])]
        return lines(words("prompt-last-cards", how=self._how(found)), prompt), rows

    def _discards(self, cards: Sequence[Card]) -> tuple[list[Button], str]:
        """A button for each, and the warnings about them."""
        words, view = self._words, self._view
        warned = () if self._sight.setup.lesson else cards  # a lesson has its own words for a slip
        meldable = [card for card in warned if could_be_melded(self._plan, card)]
        takeable = [card for card in warned if next_player_can_take(view, card)]
        name = names.player(words, self._sight, (view.seat + 1) % view.rules.players)
        buttons = []
        for card in cards:
            shown = words.plain.card(card) if view.rules.suit_counts(card) else words.rank(card.rank)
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
        words, unique = self._words, list({offer.key: offer for offer in plays}.values())
        options = tuple(
            Entry(offer_label(words, self._plan, each), self._action("offer", each.key))
            for each in unique[:MENU_LENGTH]
        )
        title = words(
            "menu-plays-cut" if unique[MENU_LENGTH:] else "menu-plays", count=len(unique), shown=len(options)
        )
        return [Menu(title, options)] if options else []

    def _pile(self) -> list[Button]:
        return (
            [Button(self._words("button-pile"), ShowPile(self._sight.id, self._sight.deal_of_buttons))]
            if len(self._view.board.pile) > 1
            else []
        )

    def _aids(self) -> list[Button]:
        hint = Button(self._words("button-hint"), ShowHint(self._sight.id, self._sight.deal_of_buttons))
        picking = self._draft.picked or self._draft.asked_rank
        # At a turn's first pick, Undo takes the place of Hint, and so Details keeps its own.
        hinted = self._sight.setup.hints_on and not (
            picking and not self._draft.entries and not self._plan.taking
        )
        return [*([hint] if hinted else []), *self._details()]

    def _details(self) -> list[Button]:
        """Where the panel is text already, only the pile is left to show."""
        if self._words.drawn:
            return [details_button(self._words, self._sight)]
        return [] if self._view.board.turn.phase is Phase.DRAW and self._draft.empty else self._pile()

    def _offer_button(self, offer: Offer, label: Callable[[Words, Plan, Offer], str] = offer_label) -> Button:
        style: Style = "secondary" if is_harmful(self._plan, offer.steps) else "success"
        return Button(label(self._words, self._plan, offer), self._action("offer", offer.key), style)

    def _commit_button(self, verb: Verb, steps: Steps) -> Button:
        """A button that makes these melds, all of the turn's, final."""
        return self._button(verb, "secondary" if self._harm_line(steps) else "success")

    def _harm_line(self, steps: Steps) -> str:
        return self._words("warn-spoils") if is_harmful(Plan.begin(self._view, combining=True), steps) else ""

    def _button(self, verb: Verb, style: Style = "secondary") -> Button:
        return Button(self._words(f"button-{verb}"), self._action(verb), style)

    def _action(self, verb: Verb, text: str = "") -> Play:
        return Play(self._sight.id, self._sight.stamp, verb, str(text))


def _is_one_lay_with(offer: Offer, rank: int) -> bool:
    (lay, *others) = offer.steps or [None]
    return isinstance(lay, Lay) and not others and any(card.rank == rank for card in lay.cards)
