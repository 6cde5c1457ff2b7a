"""Whether what a reason says holds in the real deal, hidden cards and all, by the engine's own judgement."""

from dataclasses import replace
from itertools import combinations

from bot.computer.counting import Count
from bot.computer.verdicts import likely_verdict
from bot.engine.cards import THREE, card_of, without
from bot.engine.melds import count_canastas
from bot.engine.moves import Answer, Ask, Draw, Finish, Lay, Pass, Take
from bot.engine.plan import Plan
from bot.engine.scoring import cost_of
from bot.engine.suggest import openings, way_out, ways_to_take
from bot.engine.turn import apply
from bot.engine.view import Phase, Turn, View


def unasked(deal, move):
    """The deal after the move, and its events, as if partner's yes were never needed."""
    deal = replace(deal, rules=replace(deal.rules, must_ask=False))
    return apply(deal, move.finish if isinstance(move, Ask) else move)


def result(deal, side):
    """Of the whole game, or None while that goes on."""
    if not deal.ending or not deal.rules.ends_game(totals := deal.score().totals, deal.number):
        return None
    return "won" if totals[side] == max(totals) else "lost"


def untrue(deal, advice, other=None):
    """The reasons that do not hold for the move. Some speak of what it keeps and `other` gives up."""
    facts = Facts(deal, advice.move)
    facts.other = other and Facts(deal, other)
    return [reason for reason in advice.reasons if not CLAIMS[reason.code](facts, **reason.fields)]


def shared(deal, advice, other):
    """The reasons that hold for the other move as well, and so tell the two apart in nothing."""
    facts = Facts(deal, other)
    facts.other = Facts(deal, advice.move)
    return [reason for reason in advice.reasons if CLAIMS[reason.code](facts, **reason.fields)]


class Facts:
    def __init__(self, deal, move):
        self.deal, self.asks = deal, isinstance(move, Ask)
        self.move = move.finish if self.asks else move
        self.view, self.rules = deal.view(deal.actor), deal.rules
        self.seat, self.side = self.view.seat, self.view.side
        self.next = (self.seat + 1) % self.rules.players
        self.then, _ = unasked(deal, move)
        self.before, self.after = self.view.melds, self.then.melds[self.side]
        self.plan = Plan.begin(self.view).extend(getattr(self.move, "steps", ()))
        self.discard = getattr(self.move, "discard", None)
        self.opponents = [seat for seat in range(self.rules.players) if self.rules.side_of(seat) != self.side]

    def is_a(self, kind):
        return isinstance(self.move, kind)

    def grew(self, matches, short):
        return any(
            matches(meld) and len(meld.cards) == 7 - short and meld not in self.before for meld in self.after
        )

    def bonus(self, melds):
        return sum(meld.worth(self.rules) for meld in melds)

    def brought(self, take, count, wilds, ready):
        after, _ = apply(self.deal, take)
        kept = [card for card in self.view.board.buried if not self.rules.lays_out(card)]
        view = replace(after, turn=Turn(self.seat, Phase.PLAY)).view(self.seat)
        plan = Plan.begin(view)

        def melds(card):
            others = [each for each in without(view.hand, [card]) if each.natural]
            near = [each for each in others if each.rank == card.rank or each.suit == card.suit]
            ways = (more for size in range(3) for more in combinations(near, size))
            return card.natural and any(plan.destinations((card, *more)) for more in ways)

        # A sequence may take a card only by way of more than two others.
        found = sum(bool(melds(card)) for card in kept)
        counted = (count, wilds) == (len(kept), sum(card.wild for card in kept))
        return counted and (ready >= found if self.rules.sequences else ready == found)

    def takes_forgone(self):
        return [self.other.move] if self.other else ways_to_take(self.view)

    def wilds_in(self, take):
        return sum(card.wild for step in take.steps for card in step.cards)

    def next_view(self, card, hand=None):
        """What the next player would see after this discard."""
        hands = list(self.deal.hands)
        hands[self.next] = hands[self.next] if hand is None else hand
        pile = (*self.deal.pile, card)
        return replace(self.deal, pile=pile, hands=tuple(hands), turn=Turn(self.next)).view(self.next)

    def takes(self, card):
        return ways_to_take(self.next_view(card))

    def pair_takes(self, view, rank):
        """Whether a pair of this rank could go with such a top card, at this table and with these melds."""
        card = card_of(rank, "S")
        board = replace(view.board, pile=(*view.board.pile, card), turn=Turn(view.seat))
        return Plan.begin(View(board, view.seat, (card,) * 4)).destinations((card, card))

    def fits(self, card):
        return Plan.begin(self.next_view(card, self.view.hand * 2)).destinations(())

    def after_pass(self):
        blocks = (
            not self.deal.stock and self.discard and not self.then.ending and not self.takes(self.discard)
        )
        return blocks and result(apply(self.then, Pass())[0], self.side)

    def risks_pair(self, count):
        return (
            self.stake(count)
            and not self.fits(self.discard)
            and self.pair_takes(self.next_view(self.discard), self.discard.rank)
        )

    def threes_cost(self):
        brought = [card for card in self.view.board.buried if not self.rules.lays_out(card)]
        return cost_of(self.rules, [card for card in brought if card.rank == THREE])

    def gives_canasta(self, card):
        view = self.next_view(card)
        pair = tuple(each for each in self.deal.known[self.next] if each.rank == card.rank)
        plans = [
            Plan.begin(view).then(lay) for cards in ((), pair) for lay in Plan.begin(view).destinations(cards)
        ]
        # A single known card goes on after the top one.
        plans += [
            plan.then(lay)
            for plan in plans
            if pair and plan.hand == view.hand
            for lay in plan.destinations(pair)
        ]
        return any(count_canastas(plan.melds) > count_canastas(view.melds) for plan in plans)

    def stake(self, count):
        return self.discard and count == len(self.next_view(self.discard).board.buried) + 1

    def throws(self, rank):
        return self.discard and self.discard.rank == rank

    def keeps(self, matches):
        return sum(map(matches, _left(self)))

    def keeps_more(self, matches):
        return self.keeps(matches) - self.other.keeps(matches)

    def wilds_on(self, rank, melds):
        return sum(meld.wilds for meld in melds if meld.is_group_of(rank))

    def known(self, rank):
        return sum(card.rank == rank for card in self.deal.known[self.next])

    def unseen(self, rank):
        board = self.view.board
        shown = [
            *self.view.hand,
            *board.pile,
            *(card for melds in board.melds for m in melds for card in m.cards),
        ]
        shown += [card for seat, cards in enumerate(board.known) if seat != self.seat for card in cards]
        return 4 * self.rules.packs - sum(card.rank == rank for card in shown)

    def wild_will_do(self):
        board = self.next_view(self.discard).board
        return self.rules.take_with_wild and not board.needs_pair(self.rules.side_of(self.next))

    def out(self):
        return way_out(Plan.begin(self.view, combining=True))

    def stays(self):
        return self.out() and not self.then.ending

    def threatened(self):
        return any(self.view.board.may_go_out(self.rules.side_of(seat)) for seat in self.opponents)

    def opponents_hold(self):
        return sum(len(self.deal.hands[seat]) + self.view.board.foot(seat) for seat in self.opponents)

    def partner_holds(self):
        return len(self.deal.hands[self.rules.partner_of(self.seat)])

    def likely(self):
        """The real hands cannot bear out a likelihood."""
        return likely_verdict(Count(self.view), self.move)

    def if_yes(self):
        return unasked(self.deal, Answer(yes=True))[0] if self.is_a(Answer) else self.then

    def could_finish(self, points):
        """Each canasta that the hand could make, were there no other call on its cards, comes to no less."""
        plan, hand = Plan.begin(self.view), self.view.hand
        groups = {(*(c for c in hand if c.rank == card.rank), *(c for c in hand if c.wild)) for card in hand}
        lays = [
            Lay(cards[:n], target)
            for cards in groups
            for n in range(1, 8)
            for target in (None, *range(1, 30))
        ]
        made = any(
            (after := plan.attempt(lay)) and count_canastas(after.melds) > count_canastas(plan.melds)
            for lay in lays
        )
        return points > 0 and (made or self.rules.sequences)

    def wins_this_turn(self):
        if self.then.ending:
            return result(self.then, self.side) == "won"
        out = way_out(Plan.begin(self.then.view(self.seat), combining=True))
        return not self.deal.stock or result(unasked(self.then, out)[0], self.side) == "won"


def _left(f):
    return without(f.plan.hand, [f.discard] if f.discard else [])


def _lone(f, card):
    others = [*_left(f), *(each for meld in f.after for each in meld.cards)]
    beside = [
        each for each in others if each.natural and each.suit == card.suit and abs(each.rank - card.rank) == 1
    ]
    return (
        card == f.discard
        and all(each.rank != card.rank for each in others)
        and not (f.rules.sequences and beside)
    )


def _meldable(f, rank):
    cards = tuple(card for card in _left(f) if card.rank == rank)
    return any(f.plan.destinations(cards[:count]) for count in (1, 3))


def _holds_pair(f, rank):
    def is_one(card):
        return card.rank == rank

    forgone = f.other.keeps(is_one) < 2 if f.other else _meldable(f, rank)
    return forgone and f.keeps(is_one) >= 2 and f.pair_takes(f.then.view(f.seat), rank)


def _holds_cards(f, cards):
    def is_forgone(rank):
        if not f.other:
            return _meldable(f, rank)
        ours, theirs = (sum(card.rank == rank for card in hand) for hand in (_left(f), f.other.plan.hand))
        return ours - theirs == sum(card.rank == rank for card in cards)

    return all(card in _left(f) and is_forgone(card.rank) for card in cards)


def _holds_clean(f, rank, points, mixed):
    if not (groups := [m for m in f.after if m.is_group_of(rank) and not m.canasta and not m.wilds]):
        return False
    clean = replace(groups[0], cards=groups[0].cards[:1] * 7)
    spoilt = f.wilds_on(rank, f.other.after) > f.wilds_on(rank, f.before)
    return spoilt and points == clean.worth(f.rules) > mixed == f.rules.bonuses.mixed


def _could_open(f):
    return not f.after and (f.other.after if f.other else openings(Plan.begin(f.view)))


CLAIMS = {
    "draw-blocked": lambda f: f.is_a(Draw) and not f.deal.pile[-1].natural,
    "draw-no-take": lambda f: f.is_a(Draw) and not ways_to_take(f.view),
    "draw-unopened": lambda f: f.is_a(Draw) and f.rules.open_first and not f.before,
    "draw-spares-threes": lambda f, points: f.is_a(Draw) and points == f.threes_cost() > 0,
    "take-dear-threes": lambda f, points: f.is_a(Take) and points == f.threes_cost() > 0,
    "draw-instead": lambda f, count, wilds, ready, draw: (
        f.is_a(Draw)
        and draw == min(f.rules.draw, len(f.deal.stock))
        and any(f.brought(take, count, wilds, ready) for take in f.takes_forgone())
    ),
    "draw-saves-wilds": lambda f, count: (
        f.is_a(Draw) and count == min(map(f.wilds_in, f.takes_forgone())) > 0
    ),
    "pass": lambda f: f.is_a(Pass) and not ways_to_take(f.view),
    "pass-wins": lambda f: f.is_a(Pass) and result(f.then, f.side) == "won",
    "pass-instead": lambda f, points: (
        f.is_a(Pass)
        and ways_to_take(f.view)
        and points == cost_of(f.rules, [card for card in f.view.board.buried if not f.rules.lays_out(card)])
    ),
    "take-wins": lambda f: f.is_a(Take) and f.wins_this_turn(),
    "take-no-stock": lambda f: f.is_a(Take) and not f.deal.stock,
    "take-brings": lambda f, count, wilds, ready: f.is_a(Take) and f.brought(f.move, count, wilds, ready),
    "take-spends-wilds": lambda f, count: f.is_a(Take) and count == f.wilds_in(f.move) > 0,
    "take-spends-pair": lambda f, rank: (
        f.is_a(Take) and sum(c.rank == rank for c in f.view.hand) >= 2 > f.keeps(lambda c: c.rank == rank)
    ),
    "open": lambda f, points, minimum: (
        not f.before
        and sum(f.rules.points_of(meld.cards) for meld in f.after) == points >= minimum == f.view.minimum
    ),
    "meld-canasta": lambda f, count, points: (
        count == count_canastas(f.after) - count_canastas(f.before) > 0
        and points >= f.bonus(f.after) - f.bonus(f.before)
        and (f.rules.wilds_on_canasta or points == f.bonus(f.after) - f.bonus(f.before))
    ),
    "meld-group": lambda f, rank, count: f.grew(lambda meld: meld.is_group_of(rank), count),
    "meld-wild": lambda f, rank, count, wilds, unseen: (
        f.grew(lambda meld: meld.is_group_of(rank), count)
        and 0 < wilds <= f.wilds_on(rank, f.after) - f.wilds_on(rank, f.before)
        and unseen == f.unseen(rank)
    ),
    "meld-sequence": lambda f, low, high, count: f.grew(
        lambda m: (m.cards[0], m.cards[-1]) == (low, high), count
    ),
    "meld-wilds": lambda f, count: f.grew(lambda meld: meld.kind == "wilds", count),
    "meld-points": lambda f, points: (
        points
        == sum(f.rules.points_of(m.cards) for m in f.after)
        - sum(f.rules.points_of(m.cards) for m in f.before)
    ),
    "meld-spoils": lambda f, rank, points: (
        points
        == f.bonus(m for m in f.before if m.rank == rank) - f.bonus(m for m in f.after if m.rank == rank)
        > 0
    ),
    "hold-opening": lambda f: _could_open(f) and not f.rules.open_first,
    "hold-unopened": lambda f: _could_open(f) and f.rules.open_first,
    "hold-pair": _holds_pair,
    "hold-cards": _holds_cards,
    "hold-clean": _holds_clean,
    "hold-wilds": lambda f, count: count == f.keeps_more(lambda card: card.wild) > 0,
    "hold-three": lambda f, card: (
        card in _left(f) and f.keeps_more(lambda each: each.rank == THREE) > 0 and not f.takes(card)
    ),
    "foot-meld": lambda f: f.view.before_foot and not f.then.feet[f.seat] and not f.discard,
    "foot-discard": lambda f: f.view.before_foot and not f.then.feet[f.seat] and f.discard,
    "discard-meldable": lambda f, card: card == f.discard and f.plan.destinations((card,)),
    "discard-lone": _lone,
    "discard-black-three": lambda f: f.discard in ("3S", "3C") and not f.takes(f.discard),
    "discard-red-three": lambda f: f.discard in ("3H", "3D") and not f.takes(f.discard),
    "discard-dear-three": lambda f, card, points: card == f.discard and points == f.rules.cost(card) > 5,
    "discard-wild": lambda f: f.discard and f.discard.wild and f.then.board().frozen == f.view.board.frozen,
    "discard-freeze": lambda f: (
        f.discard and f.discard.wild and f.then.board().frozen and not f.view.board.frozen
    ),
    "risk-none": lambda f, card: card == f.discard and not f.takes(card),
    "risk-canasta": lambda f, card, count: (
        card == f.discard and f.stake(count) and f.takes(card) and f.gives_canasta(card)
    ),
    "risk-fits": lambda f, card, count: card == f.discard and f.stake(count) and f.fits(card),
    "risk-known-pair": lambda f, rank, count: f.throws(rank) and f.risks_pair(count) and f.known(rank) >= 2,
    "risk-known-one": lambda f, rank, count: (
        f.throws(rank) and f.stake(count) and f.known(rank) == 1 and f.wild_will_do()
    ),
    "risk-one": lambda f, rank, count, unseen: (
        f.throws(rank) and f.stake(count) and f.wild_will_do() and unseen == f.unseen(rank) > 0
    ),
    "risk-pair": lambda f, rank, count, unseen: (
        f.throws(rank)
        and f.risks_pair(count)
        and not f.known(rank)
        and not f.wild_will_do()
        and unseen == f.unseen(rank) > 1
    ),
    "risk-pair-begun": lambda f, rank, count, unseen: (
        f.throws(rank) and f.risks_pair(count) and f.known(rank) == 1 and unseen == f.unseen(rank) > 0
    ),
    "block-loses": lambda f: f.after_pass() == "lost",
    "block-wins": lambda f: f.after_pass() == "won",
    "out-wins": lambda f: result(f.then, f.side) == "won",
    "out-likely-wins": lambda f: f.is_a(Finish) and f.then.ending and f.likely() == "won",
    "out-likely-loses": lambda f: f.is_a(Finish) and f.then.ending and f.likely() == "lost",
    "out-loses": lambda f: result(f.then, f.side) == "lost",
    "out-scores": lambda f, points, count: (
        f.is_a(Finish)
        and f.then.ending
        and points == sum(line.points for line in f.then.score().sides[f.side].lines if line.item == "out")
        and count == f.opponents_hold()
    ),
    "out-partner": lambda f, count: f.then.ending and not f.asks and count == f.partner_holds(),
    "ask-partner": lambda f, count: f.asks and count == f.partner_holds(),
    "threat": lambda f: f.threatened(),
    "stay-loses": lambda f: f.stays() and result(unasked(f.deal, f.out())[0], f.side) == "lost",
    "stay-likely-loses": lambda f: f.stays() and result(unasked(f.deal, f.out())[0], f.side) != "won",
    "stay-safely": lambda f: f.stays() and not f.threatened(),
    "stay-at-risk": lambda f: f.stays() and f.threatened(),
    "answer-likely-loses": lambda f: (
        f.is_a(Answer)
        and not f.move.yes
        and f.rules.ends_game([total + 500 for total in f.if_yes().score().totals], f.deal.number)
    ),
    "answer-stock": lambda f: f.is_a(Answer) and len(f.deal.stock) < f.rules.sides * f.rules.draw,
    "answer-canasta": lambda f, points: not f.move.yes and f.could_finish(points),
    "answer-forgoes": lambda f, points: f.move.yes and f.could_finish(points),
    "answer-hands": lambda f, points, count: (
        f.is_a(Answer) and points == cost_of(f.rules, f.view.hand) and count == f.opponents_hold()
    ),
}
