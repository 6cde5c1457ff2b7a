"""How near the seat's side is to a samba in each suit, and which cards in the hand it would need."""

from bot.computer.expert.faces import NATURALS, RANKS, SUIT_COUNT, bit_count
from bot.computer.expert.position import NOBODY, Position, Scratch, SideCounts, partner_of, side_of
from bot.engine.rules import CANASTA_SIZE

SURE = 1000
_SEVEN_RANKS = (1 << CANASTA_SIZE) - 1
_STOCK_DRAWN = 0.7  # the share of it that is, before someone goes out
_FROM_PILE = 0.3  # the chance of getting a card that lies there


def run_ranks(side: SideCounts, run: int) -> int:
    """The ranks of one of the side's sequences, as a bit for each."""
    return ((1 << side.run_lengths[run]) - 1) << side.run_lows[run] // SUIT_COUNT


def laid_ranks(side: SideCounts, suit: int) -> int:
    ranks = 0
    for run in range(side.runs):
        if side.run_lows[run] % SUIT_COUNT == suit:
            ranks |= run_ranks(side, run)
    return ranks


def longest_run(side: SideCounts, suit: int) -> int:
    longest = 0
    for run in range(side.runs):
        if side.run_lows[run] % SUIT_COUNT == suit:
            longest = max(longest, side.run_lengths[run])
    return longest


def steps_to_run(side: SideCounts, run: int, face: int) -> int:
    """How far a card is from a sequence: 1 if it fits an end, more if it could later, 0 if never."""
    low, length = side.run_lows[run], side.run_lengths[run]
    if face % SUIT_COUNT != low % SUIT_COUNT:
        return 0
    steps = max((low - face) // SUIT_COUNT, (face - low) // SUIT_COUNT - length + 1)
    return steps if 1 <= steps <= CANASTA_SIZE - length else 0


def weigh_sambas(position: Position, scratch: Scratch) -> None:
    """Work out the likeliest samba of each suit. `scratch.unseen_total` must be filled first."""
    for face in range(NATURALS):
        scratch.samba_chances[face] = scratch.samba_cards[face] = 0
    side, share = side_of(position, position.actor), _share_to_come(position, scratch)
    for suit in range(SUIT_COUNT):
        hope = scratch.hopes[suit]
        hope.chance = hope.present = hope.laid = hope.missing = 0
        for rank in range(RANKS):
            scratch.arrivals[rank] = _arrival(position, rank * SUIT_COUNT + suit, share)
        _weigh_spans(position, scratch, suit, 0)
        for run in range(side.runs):
            if side.run_lows[run] % SUIT_COUNT == suit:
                _weigh_spans(position, scratch, suit, run_ranks(side, run))


def _share_to_come(position: Position, scratch: Scratch) -> float:
    """Of the unseen cards, the share that the side holds or will draw."""
    cards, partner = (
        _STOCK_DRAWN * position.stock / position.setup.sides,
        partner_of(position.setup, position.actor),
    )
    if partner != NOBODY:
        cards += position.seats[partner].size - position.seats[partner].known.size
    return min(1.0, cards / max(1, scratch.unseen_total))


def _arrival(position: Position, face: int, share: float) -> int:
    """The chance that the side gets a copy which this hand does not hold."""
    partner = partner_of(position.setup, position.actor)
    if position.seats[position.actor].hand.faces[face] or (
        partner != NOBODY and position.seats[partner].known.faces[face]
    ):
        return SURE
    copies = position.setup.packs - position.melded.faces[face] - position.pile.faces[face]
    for seat in range(position.setup.players):
        copies -= position.seats[seat].known.faces[face]
    never = 1 - _FROM_PILE if position.pile.faces[face] else 1.0
    for _ in range(copies):
        never *= 1 - share
    return int(SURE * (1 - never))


def _weigh_spans(position: Position, scratch: Scratch, suit: int, laid: int) -> None:
    """Weigh each span of seven ranks that holds the laid ones."""
    held, hope = position.seats[position.actor].hand.suits[suit], scratch.hopes[suit]
    for low in range(RANKS - CANASTA_SIZE + 1):
        span = _SEVEN_RANKS << low
        if laid & ~span:
            continue
        chance = SURE
        for rank in range(low, low + CANASTA_SIZE):
            if not laid >> rank & 1:
                chance = (chance * scratch.arrivals[rank] + SURE - 1) // SURE
        if not chance:
            continue
        present = bit_count((held | laid) & span)
        if chance > hope.chance or (chance == hope.chance and bit_count(laid) > hope.laid):
            hope.chance, hope.present = chance, present
            hope.laid, hope.missing = bit_count(laid), span & ~(held | laid)
        for rank in range(low, low + CANASTA_SIZE):
            if (held & ~laid) >> rank & 1:
                face = rank * SUIT_COUNT + suit
                scratch.samba_chances[face] = max(scratch.samba_chances[face], chance)
                scratch.samba_cards[face] = max(scratch.samba_cards[face], present)
