"""Dealing and scoring, where a match differs from other games: its deals are all open at once."""

from dataclasses import replace
from typing import NamedTuple

from bot.engine.cards import Cards
from bot.engine.errors import Refusal
from bot.engine.events import Event, Scored
from bot.engine.game import Game, Shuffler, deal_cards, play
from bot.engine.moves import Move
from bot.engine.rules import Rules
from bot.engine.scoring import DealScore
from bot.engine.state import Deal
from bot.engine.turn import apply
from bot.tables.log import Happening, OnDeal, Record

USUAL_DEALS, FEWEST_DEALS, MOST_DEALS = 4, 2, 6


class Marks(NamedTuple):
    """What goes into the logs before anything that happens in a deal."""

    events: tuple[Happening, ...] = ()
    records: tuple[Record, ...] = ()


def as_match(rules: Rules, deals: int | None = None) -> Rules:
    if not FEWEST_DEALS <= (deals := deals or USUAL_DEALS) <= MOST_DEALS:
        raise Refusal("match-size", low=FEWEST_DEALS, high=MOST_DEALS)
    return replace(rules, deals=deals, at_once=True)


def deals_at_once(rules: Rules) -> int:
    return (rules.deals or 1) if rules.at_once else 1


def marks_for(rules: Rules, number: int) -> Marks:
    return Marks((OnDeal(number),), (Record("on-deal", str(number)),)) if rules.at_once else Marks()


def first_deals(rules: Rules, deck: Cards, shuffle: Shuffler) -> list[tuple[Deal, list[Event]]]:
    """The first from this deck, and any other from a shuffle of its own. The lead goes round."""
    return [
        deal_cards(rules, deck if number == 1 else shuffle(rules), (0,) * rules.sides, number)
        for number in range(1, deals_at_once(rules) + 1)
    ]


def play_move(
    deal: Deal, scores: tuple[DealScore, ...], move: Move, shuffle: Shuffler, *, last_deal: bool
) -> tuple[Game, list[Event]]:
    """Make a move. In a match, a deal that ends adds its points to the totals, and no new one is dealt."""
    if not deal.rules.at_once:
        return play(Game(deal, scores), move, shuffle, last_deal=last_deal)
    deal, events = apply(deal, move)
    if not isinstance(last := events[-1], Scored):
        return Game(deal, scores), events
    before = scores[-1].totals if scores else deal.totals
    totals = tuple(total + side.points for total, side in zip(before, last.score.sides, strict=True))
    score = replace(last.score, totals=totals, number=deal.number)
    return Game(deal, (*scores, score)), [*events[:-1], replace(last, score=score)]
