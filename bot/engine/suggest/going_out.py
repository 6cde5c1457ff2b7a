"""Melds that empty a hand."""

from collections import Counter

from bot.engine.cards import ACE, FOUR, RANK_POINTS, SUITS, THREE, Card, by_rank, card_of
from bot.engine.melds import MELD_SIZE, MeldKind
from bot.engine.moves import Finish, Lay
from bot.engine.plan import Plan
from bot.engine.rules import CANASTA_SIZE
from bot.engine.suggest.groups import Recipe, groups_by_rank, spreads, steps_of
from bot.engine.suggest.sequences import sequence_lays

# A big Samba hand can be cut into sequences in millions of ways; a tap cannot wait for them all.
_MOST_TRIES = 300


def way_out(plan: Plan) -> Finish | None:
    """A move that carries on from the plan and goes out, if one is found."""
    if plan.view.board.turn.barred or not (emptied := empty_hand(plan)):
        return None
    return Finish(emptied.steps, emptied.hand[0] if emptied.hand else None)


def empty_hand(plan: Plan) -> Plan | None:
    """The plan carried on until the side has its canastas, and the hand at most one card."""
    if _most_canastas(plan) < plan.view.rules.canastas:
        return None
    threes = tuple(card for card in plan.hand if card.rank == THREE)
    if threes and not plan.taking and (places := plan.destinations(threes)):
        plan = plan.then(places[0])
    stack, seen = [plan], {plan.hand}
    for _ in range(_MOST_TRIES):
        if not stack:
            break
        current = stack.pop()
        loose, lays = _loose_cards(current), sequence_lays(current)
        if len(loose) < 2 and (emptied := _with_groups(current)):
            return emptied
        if len(loose) >= 2:
            # Only one card can be discarded, so one of any two must go into a sequence.
            two = sorted(loose, key=lambda card: sum(card in lay.cards for lay in lays))[:2]
            lays = [lay for lay in lays if any(card in lay.cards for card in two)]
        for lay in sorted(lays, key=lambda lay: _length_after(current, lay)):
            following = current.then(lay)
            if following.hand not in seen:
                seen.add(following.hand)
                stack.append(following)
    return None


def _length_after(plan: Plan, lay: Lay) -> int:
    return len(lay.cards) + (len(plan.meld(lay.target).cards) if lay.target else 0)


def _loose_cards(plan: Plan) -> list[Card]:
    """The cards that no group could take."""
    groups = groups_by_rank(plan)
    enough = 2 if any(card.wild for card in plan.hand) else MELD_SIZE
    return [
        card
        for rank, cards in by_rank(card for card in plan.hand if not card.wild).items()
        if rank == THREE or (rank not in groups and len(cards) < enough)
        for card in cards
    ]


def _most_canastas(plan: Plan) -> int:
    """An upper bound, which ends most hopeless searches at once."""
    rules = plan.view.rules
    wilds = sum(card.wild for card in plan.hand)
    sizes = Counter(card.rank for card in plan.hand if card.natural)
    in_suits = Counter(plan.hand)
    for _, meld in plan.numbered():
        if meld.kind is MeldKind.SEQUENCE:
            in_suits.update(meld.cards)
        else:
            sizes[meld.rank] += len(meld.cards)
    most = sum((size + min(wilds, size, 2 * rules.max_wilds)) // CANASTA_SIZE for size in sizes.values())
    for suit in SUITS if rules.sequences else ():
        copies = [in_suits[card_of(rank, suit)] for rank in range(FOUR, ACE + 1)]
        most += sum(min(copies[low : low + CANASTA_SIZE]) for low in range(len(copies) - CANASTA_SIZE + 1))
    return most


def _with_groups(plan: Plan) -> Plan | None:
    """The best-scoring way to put all but at most one card into groups."""
    rules, groups = plan.view.rules, groups_by_rank(plan)
    naturals = [card for card in plan.hand if card.natural]
    wilds = [card for card in reversed(plan.hand) if card.wild]  # jokers first, so a two is the one left
    ranks = by_rank(naturals)
    sambas = sum(meld.canasta for _, meld in plan.numbered() if meld.kind is MeldKind.SEQUENCE)
    threes = len(plan.hand) - len(naturals) - len(wilds)
    # The best score, by wilds used, canastas had and cards left over.
    best: dict[tuple[int, int, int], tuple[int, Recipe]] = {(0, sambas, threes): (0, ())}
    for rank in sorted({*ranks, *groups}, reverse=True):
        held, earlier, best = len(ranks.get(rank, ())), best, {}
        for left in range(min(held, 1) + 1):
            options = spreads(rules, rank, groups.get(rank, ()), held - left, may_start=True)
            for (wilds_used, canastas, over), (score, recipe) in earlier.items():
                for (used, made), spread in options.items():
                    key = wilds_used + used, min(canastas + made, rules.canastas), over + left
                    total = score + spread.bonus - left * RANK_POINTS[rank]
                    if key[0] <= len(wilds) and key[2] <= 1 and (key not in best or total > best[key][0]):
                        best[key] = total, recipe + spread.recipe
    endings = [
        (score + sum(card.points for card in wilds[:used]), recipe)
        for (used, canastas, over), (score, recipe) in best.items()
        if canastas >= rules.canastas and over + len(wilds) - used <= 1
    ]
    if not endings:
        return None
    return plan.extend(steps_of(max(endings, key=lambda ending: ending[0])[1], naturals, wilds))
