"""Every legal way to lay a small hand, found with the judge alone, and small positions to try it on."""

from dataclasses import replace
from itertools import combinations, permutations

from bot.engine import judge
from bot.engine.cards import RANK_NAMES
from bot.engine.moves import Lay, Merge
from bot.engine.notation.fields import BadPosition
from bot.engine.plan import Plan
from bot.engine.rules.options import chosen_in
from tests.positions import position, random_house


def every_plan(view):
    stack, seen = [Plan.begin(view)], set()
    while stack:
        yield (plan := stack.pop())
        for step in _every_step(plan):
            following = plan.attempt(step)
            key = following and (following.hand, *sorted(meld.cards for meld in following.melds if meld))
            if key and key not in seen:
                seen.add(key)
                stack.append(following)


def _every_step(plan):
    numbers = [number for number, _ in plan.numbered()]
    yield from (Merge(*pair) for pair in permutations(numbers, 2))
    pools = {tuple(c for c in plan.hand if c.wild or c.rank == card.rank) for card in plan.hand}
    if plan.view.rules.sequences:
        pools |= {tuple(c for c in plan.hand if c.natural and c.suit == card.suit) for card in plan.hand}
    subsets = {cards for pool in pools for n in range(1, len(pool) + 1) for cards in combinations(pool, n)}
    for cards in [(), *sorted(subsets)]:
        yield from (Lay(cards, target) for target in [*numbers, None])


def can_take(view):
    return judge.can_touch_pile(view) and any(map(judge.is_legal_take, every_plan(view)))


def can_go_out(view):
    return not view.before_foot and can_empty_hand(view)


def can_empty_hand(view):
    return any(
        len(plan.hand) <= 1 and judge.is_legal_finish(plan, next(iter(plan.hand), None))
        for plan in every_plan(view)
    )


def can_open(view):
    return any(
        (view.before_foot or len(plan.hand) >= 2)
        and plan.points >= view.minimum
        and not judge.has_black_threes(plan)
        for plan in every_plan(view)
    )


def small_view(rng, *, drawn, opened, most=7, games=("canasta", "samba", "samba")):
    """Few ranks and one favoured suit, so that melds, canastas and sequences are all within reach."""
    game, low = rng.choice(games), rng.randint(4, 11)
    ranks = rng.sample(range(low, low + 4), rng.randint(1, 4))

    def natural(rank):
        return RANK_NAMES[rank] + rng.choice("HHHS")

    def card():
        roll = rng.random()
        if roll < 0.22:
            return rng.choice(["2C", "2C", "JK", "JK", "3S"])
        if roll < 0.4:
            return RANK_NAMES[rng.randint(max(4, low - 2), min(14, low + 5))] + "H"
        return natural(rng.choice(ranks))

    def meld():
        if game == "bolivia" and rng.random() < 0.25:
            return "2D " * rng.randint(3, 7)
        if game in ("samba", "bolivia") and rng.random() < 0.4:
            first = rng.randint(4, 12)
            return " ".join(RANK_NAMES[rank] + "H" for rank in range(first, 15)[: rng.randint(3, 7)])
        rank, wilds = rng.choice([*ranks, 13]), rng.choice([0, 0, 1, 2, 3])
        return " ".join([natural(rank) for _ in range(rng.randint(2, 7 - wilds))] + ["2D"] * wilds)

    house = {"canastas": rng.choice([1, 2])}
    if len(games) == 1:
        chosen = chosen_in(replace(random_house(rng, game), always_frozen=False))
        house = {name.replace("_", "-"): value for name, value in chosen.items()}
    while True:
        buried = rng.choices(["4C", "4C", "2S", "3H"], k=rng.choice([0, 0, 1, 2]))
        try:
            return position(
                " ".join(card() for _ in range(rng.randint(1, most))),
                *[meld() for _ in range(rng.randint(1, 4) * opened)],
                game=game,
                pile=" ".join([*buried, card()]),
                drawn=drawn,
                totals=[rng.choice([-5, 0, 1500, 3000, 7000]), 0],
                house=house,
                feet=[rng.choice(["", "", "4D 4D"]), "", rng.choice(["", "", "", "4D 4D"]), ""],
                deal=rng.randint(1, 4),
            ).view(0)
        except BadPosition:
            continue
