"""A match: several deals at once, with the same seats. The highest sum wins."""

from dataclasses import replace

from bot.engine.cards import Cards
from bot.engine.errors import Refusal
from bot.engine.events import Event, Scored
from bot.engine.game import Game, Shuffler, deal_cards
from bot.engine.moves import Move
from bot.engine.rules import Rules
from bot.engine.turn import apply
from bot.tables.sight import Happening, OnDeal
from bot.tables.table import Change, DealAside, Table

USUAL_DEALS, FEWEST_DEALS, MOST_DEALS = 4, 2, 6


def as_match(rules: Rules, deals: int | None = None) -> Rules:
    if not FEWEST_DEALS <= (deals := deals or USUAL_DEALS) <= MOST_DEALS:
        raise Refusal("match-size", low=FEWEST_DEALS, high=MOST_DEALS)
    return replace(rules, deals=deals, at_once=True)


def deal_all(
    rules: Rules, first: Cards, shuffle: Shuffler
) -> tuple[Game, tuple[DealAside, ...], list[Happening]]:
    """Each from a shuffle of its own. The lead goes round, as it does from deal to deal in any game."""
    deals, events = [], list[Happening]()
    for number in range(1, (rules.deals or 0) + 1):
        deal, dealt = deal_cards(rules, first if number == 1 else shuffle(rules), (0,) * rules.sides, number)
        deals.append(deal)
        events += [OnDeal(number), *dealt]
    return Game(deals[0]), tuple(DealAside(deal, (0,) * rules.players) for deal in deals[1:]), events


def play_in_match(game: Game, move: Move) -> tuple[Game, list[Event]]:
    """Make a move. A deal that ends adds its points to the totals, and no new one is dealt."""
    deal, events = apply(game.deal, move)
    if not isinstance(last := events[-1], Scored):
        return Game(deal, game.sheet), events
    before = game.sheet[-1].totals if game.sheet else deal.totals
    totals = tuple(total + side.points for total, side in zip(before, last.score.sides, strict=True))
    score = replace(last.score, totals=totals, number=deal.number)
    return Game(deal, (*game.sheet, score)), [*events[:-1], replace(last, score=score)]


def look_at(table: Table, user_id: int, number: int) -> Change:
    """Choose which deal a waiting player's panel shows."""
    return Change(table.with_bookmark(table.seat_of(user_id), deal=number), redraws=(user_id,))
