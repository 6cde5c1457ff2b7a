"""From the cut to the winner: rules 1, 2 and 23. Chance comes in as shuffled cards."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random

from bot.engine.cards import JOKER, Card, Cards, full_deck, in_order
from bot.engine.events import Dealt, Event, RedThrees, Scored
from bot.engine.moves import Move
from bot.engine.rules import Rules
from bot.engine.scoring import DealScore
from bot.engine.state import Deal
from bot.engine.turn import apply, draw_cards
from bot.engine.view import Turn

Shuffler = Callable[[Rules], Cards]


@dataclass(frozen=True, slots=True, repr=False)
class Game:
    deal: Deal
    scores: tuple[DealScore, ...] = ()

    @property
    def over(self) -> bool:
        """The next deal follows at once, so only a game's last deal is ever seen ended."""
        return self.deal.ending is not None

    @property
    def deal_number(self) -> int:
        return len(self.scores) if self.over else len(self.scores) + 1


def shuffler(random: Random) -> Shuffler:
    def shuffle(rules: Rules) -> Cards:
        deck = list(full_deck(rules.packs))
        random.shuffle(deck)
        return tuple(deck)

    return shuffle


def cut(rules: Rules, shuffle: Shuffler) -> list[Cards]:
    """Each player's draws, which compare by rank with no two equal."""

    def cards() -> Iterator[Card]:
        while True:
            yield from (card for card in shuffle(rules) if card.rank != JOKER)

    deck = cards()
    draws: list[Cards] = [()] * rules.players
    while True:
        ranks = [[card.rank for card in drawn] for drawn in draws]
        tied = [player for player, mine in enumerate(ranks) if ranks.count(mine) > 1]
        if not tied:
            return draws
        for player in tied:
            draws[player] += (next(deck),)


def deal_cards(rules: Rules, deck: Cards, totals: tuple[int, ...], number: int) -> tuple[Deal, list[Event]]:
    """Deal `number`, counted from 1. Each hand comes whole off the deck, seat 0's first, then each foot."""
    lead = (number - 1) % rules.players
    hands: list[Cards] = []
    red_threes: list[Cards] = [()] * rules.sides
    events: list[Event] = []
    for seat in range(rules.players):
        hand, threes, deck = draw_cards(rules, deck, rules.hand_size)
        hands.append(in_order(hand))
        red_threes[rules.side_of(seat)] += threes
        if threes:
            events.append(RedThrees(seat, threes))
    feet = tuple(deck[seat * rules.foot_size :][: rules.foot_size] for seat in range(rules.players))
    deck = deck[rules.players * rules.foot_size :]
    turned = next(index for index, card in enumerate(deck, 1) if card.natural)
    deal = Deal(
        rules=rules,
        turn=Turn(lead),
        hands=tuple(hands),
        stock=deck[turned:],
        pile=deck[:turned],
        melds=((),) * rules.sides,
        red_threes=tuple(red_threes),
        totals=totals,
        known=((),) * rules.players,
        number=number,
        feet=feet if rules.foot_size else (),
    )
    return deal, [Dealt(number, (lead - 1) % rules.players, deal.pile), *events]


def start_game(rules: Rules, shuffle: Shuffler) -> tuple[Game, list[Event]]:
    deal, events = deal_cards(rules, shuffle(rules), (0,) * rules.sides, 1)
    return Game(deal), events


def play(game: Game, move: Move, shuffle: Shuffler, *, last_deal: bool = False) -> tuple[Game, list[Event]]:
    """Make a move; if it ends the deal and not the game, deal again. `last_deal` ends the game with it."""
    deal, events = apply(game.deal, move)
    last, rules = events[-1], deal.rules
    if not isinstance(last, Scored):
        return Game(deal, game.scores), events
    scores, totals = (*game.scores, last.score), last.score.totals
    number = max(deal.number, len(scores))  # a game can be put together from a position and any scores
    if not last_deal and not rules.ends_game(totals, number):
        deal, dealt = deal_cards(rules, shuffle(rules), totals, number + 1)
        events += dealt
    return Game(deal, scores), events
