"""Positions as text, and random play, for the tests of every layer."""

from dataclasses import replace

from bot.engine import judge
from bot.engine.cards import in_order, without
from bot.engine.errors import Illegal, Refusal
from bot.engine.game import shuffler, start_game
from bot.engine.moves import Answer, Ask, Draw, Finish, Lay, Merge, Pass, Take
from bot.engine.notation import read_move
from bot.engine.notation.position import read_position
from bot.engine.plan import Plan
from bot.engine.rules import House, variants
from bot.engine.rules.variants import VARIANTS, options_of
from bot.engine.suggest import openings, way_out, way_to_foot, ways_to_take
from bot.engine.suggest.sequences import sequence_lays
from bot.engine.turn import apply
from bot.engine.view import Phase

TABLES = [(game, rules.players) for game, variant in VARIANTS.items() for rules in variant.tables]
# For the tests that do much at every move, and so are too slow for every table.
SAMPLE_TABLES = [
    ("canasta", 2),
    ("canasta", 4),
    ("samba", 3),
    ("bolivia", 4),
    ("hand-and-foot", 2),
    ("hand-and-foot", 6),
]
KINGS = "KS KS KH KH KC KC KD"
NINES = "9S 9S 9H 9H 9C 9C 9D"
_OTHER_HANDS = ["4S 5S", "6H 6D", "QS QC", "7C 7D", "JS JC"]


def position(hand, *melds, game="canasta", players=4, **keys):
    """Seat 0's hand and its side's melds; other keys are the referee's."""
    hands = [hand, *_OTHER_HANDS[: players - 1]]
    data = {"game": game, "hands": hands, "stock": "9D 4C 5C 6C", "pile": "5H"} | keys
    others = [[]] * (
        read_position({key: data[key] for key in ("game", "hands", "house") if key in data}).rules.sides - 1
    )
    return read_position({"melds": [list(melds), *others]} | data)


def with_large_hand(game, random, extra=55):
    """Seat 0 has drawn, and holds so many more cards than it was dealt."""
    deal = start_game(variants.rules_for(game, 4), shuffler(random))[0].deal
    deal, _ = apply(deal, Draw())
    taken = tuple(card for card in deal.stock if card.natural or card.wild)[:extra]
    hands = (in_order(deal.hands[0] + taken), *deal.hands[1:])
    return replace(deal, hands=hands, stock=without(deal.stock, taken))


def after(deal, *moves):
    for text in moves:
        deal, _ = apply(deal, read_move(text, deal.view(deal.actor)))
    return deal


def refusal(deal, *moves):
    """Why the last of these moves is refused; None if it is not."""
    deal = after(deal, *moves[:-1])
    try:
        after(deal, moves[-1])
    except Refusal as refused:
        return refused
    return None


def points(deal):
    return [side.points for side in deal.score().sides]


def random_house(rng, game="samba"):
    """Options that this game takes at any size, for a short game. By default, any that Samba takes."""
    if game == "hand-and-foot":
        return replace(variants.random_house(game, 6, rng), deals=rng.choice([1, 2]), alone=None)
    options = {
        "target": rng.choice([None, 1000]),
        "deals": rng.choice([1, 2]),
        "draw": rng.choice([None, 1, 2]),
        "canastas": rng.choice([None, 1, 2]),
        "always_frozen": rng.random() < 0.3,
        "must_ask": rng.random() < 0.5,
        "all_red_threes": rng.random() < 0.5,
    }
    newer = {
        "clean": [None, 0, 1, 2],
        "dirty": [None, 0, 1, 2],
        "unopened_freeze": [None, False],
        "take_onto_canasta": [None, False],
    }
    takes = [rule.name for rule in options_of(game)]
    options |= {name: rng.choice(values) for name, values in newer.items() if name in takes}
    return House(**{name: value for name, value in options.items() if name in takes})


def reshuffle_unseen(deal, seat, rng):
    """A deal that `seat` cannot tell from this one. Another seat's standing question is left as it was."""
    hidden = {
        other: without(hand, deal.known[other]) for other, hand in enumerate(deal.hands) if other != seat
    }
    cards = [card for card in deal.stock if not deal.rules.lays_out(card)]
    cards += [card for hand in hidden.values() for card in hand]
    cards += [card for foot in deal.feet for card in foot if not deal.rules.lays_out(card)]
    rng.shuffle(cards)
    hands = list(deal.hands)
    for other, hand in hidden.items():
        hands[other] = in_order([*deal.known[other], *(cards.pop() for _ in hand)])
    cards += [card for place in (deal.stock, *deal.feet) for card in place if deal.rules.lays_out(card)]
    rng.shuffle(cards)
    feet = tuple(tuple(cards.pop() for _ in foot) for foot in deal.feet)
    fresh = deal.fresh
    if deal.turn.seat != seat and (deal.feet or not deal.turn.took):
        fresh = in_order(rng.sample(hands[deal.turn.seat], len(fresh)))
    return replace(deal, hands=tuple(hands), stock=tuple(cards), fresh=fresh, feet=feet)


def random_move(view, rng):
    """Any legal move, sensible or not, for the seat that must act."""
    match view.board.turn.phase:
        case Phase.ASKED:
            return Answer(rng.random() < 0.5)
        case Phase.DRAW:
            return _random_beginning(view, rng)
    return _random_ending(view, rng)


def _random_beginning(view, rng):
    takes = ways_to_take(view)
    if takes:
        start = Plan.begin(view)
        for plan in (start, start.extend(rng.choice(takes).steps)):
            takes += [Take(each.steps) for each in _wander(plan, rng) if judge.is_legal_take(each)]
    if takes and rng.random() < 0.5:
        return rng.choice(takes)
    if view.board.stock_size:
        return Draw()
    try:
        judge.check_pass(view)
    except Illegal:
        return rng.choice(takes)
    return Pass()


def _random_ending(view, rng):
    start = Plan.begin(view)
    opened = openings(start) if view.minimum and rng.random() < 0.5 else []
    finish = way_out(start) if rng.random() < 0.3 else None
    if view.before_foot and rng.random() < 0.7 and (emptied := way_to_foot(start)):
        finish = Finish(emptied.steps, next(iter(emptied.hand), None))
    for plan in reversed([start, *_wander(rng.choice(opened or [start]), rng)]):
        discard = rng.choice(plan.hand or [None])
        if not finish and judge.is_legal_finish(plan, discard):
            finish = Finish(plan.steps, discard)
    assert finish, "a turn with no legal ending"
    goes_out = judge.check_finish(start.extend(finish.steps), finish.discard)
    return Ask(finish) if goes_out and view.may_ask and (view.must_ask or rng.random() < 0.5) else finish


def _wander(plan, rng):
    """The plans met in trying a few steps at random."""
    plans = []
    for _ in range(rng.randrange(10)):
        if following := plan.attempt(_random_step(plan, rng)):
            plans.append(plan := following)
    return plans


def _random_step(plan, rng):
    numbers, roll = range(1, len(plan.melds) + 1), rng.random()
    if roll < 0.1 and numbers:
        return Merge(rng.choice(numbers), rng.choice(numbers))
    if roll < 0.3 and (lays := sequence_lays(plan)):
        return rng.choice(lays)
    rank = rng.choice([card.rank for card in plan.with_top_card(()) or plan.hand] or [None])
    cards = [c for c in plan.hand if rng.random() < (0.25 if c.wild else 0.85 if c.rank == rank else 0)]
    rng.shuffle(cards)
    return rng.choice(plan.destinations(tuple(cards)) or [Lay(tuple(cards))])
