"""Canasta from Python, with no Discord and no database: see docs/api.md."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random, SystemRandom

from bot import computer
from bot.api.arguments import checked, checked_house, checked_move, wrong_type
from bot.computer import LEVELS, Level
from bot.engine import game as _game
from bot.engine import judge, notation
from bot.engine import replay as _replay
from bot.engine.cards import Card
from bot.engine.errors import Ambiguous, Illegal, Refusal, Unreadable
from bot.engine.events import Event
from bot.engine.moves import Answer, Ask, Draw, Finish, Lay, Merge, Move, Pass, Take
from bot.engine.notation import position
from bot.engine.notation.position import read_position
from bot.engine.plan import Plan
from bot.engine.rules import House
from bot.engine.rules.variants import DEFAULT_GAME, GAMES, rules_for
from bot.engine.scoring import DealScore
from bot.engine.state import Deal
from bot.engine.suggest import way_out, way_to_foot, ways_to_take
from bot.engine.view import Phase, View
from bot.tables.turn.offers import offers

__all__ = [
    "GAMES", "LEVELS", "Ambiguous", "Answer", "Ask", "Card", "DealScore", "Draw", "Finish", "House",
    "Illegal", "Lay", "Match", "Merge", "Move", "Pass", "Player", "Refusal", "Take", "Unreadable", "View",
    "choose", "legal_moves", "read_move", "read_position", "replay", "write_move", "write_position",
]  # fmt: skip

Player = Callable[[View], Move | str]


class Match:
    """A game from its first deal to its last. With a seed, the same cards come every time."""

    def __init__(
        self,
        game: str = DEFAULT_GAME,
        players: int = 4,
        house: House | None = None,
        *,
        seed: int | None = None,
    ) -> None:
        house = None if house is None else checked_house(house)
        self.rules = rules_for(checked(game, str, "game"), checked(players, int, "players"), house)
        self._shuffle = _game.shuffler(SystemRandom() if seed is None else Random(checked(seed, int, "seed")))
        self._game, _ = _game.start_game(self.rules, self._shuffle)

    @property
    def actor(self) -> int:
        """The seat that must move."""
        return self._game.deal.actor

    @property
    def over(self) -> bool:
        return self._game.over

    @property
    def scores(self) -> tuple[DealScore, ...]:
        """One for each deal that is over."""
        return self._game.scores

    @property
    def totals(self) -> tuple[int, ...]:
        return self.scores[-1].totals if self.scores else self._game.deal.totals

    def view(self, seat: int | None = None) -> View:
        """All that a seat can see; by default, the seat that must move."""
        if seat is not None and checked(seat, int, "seat") not in range(self.rules.players):
            raise ValueError(f"the seats are 0 to {self.rules.players - 1}")
        return self._game.deal.view(self.actor if seat is None else seat)

    def move(self, move: Move | str) -> list[Event]:
        """Make the move and say what happened; or raise a `Refusal`, and change nothing."""
        move = read_move(move, self.view()) if isinstance(move, str) else checked_move(move)
        self._game, events = _game.play(self._game, move, self._shuffle)
        return events

    def play(self, players: Sequence[Player | Level]) -> tuple[int, ...]:
        """Play to the end, with a function or a level in each seat, and give the totals."""
        if isinstance(players, str | bytes) or not isinstance(players, Sequence):
            raise wrong_type(players, "players", "a list")
        for player in players:
            if isinstance(player, str):
                if player not in LEVELS:
                    raise Unreadable("unknown-level", levels=", ".join(LEVELS))
            elif not callable(player):
                raise wrong_type(player, "each player", "a function or a level")
        if len(players) != self.rules.players:
            raise ValueError(f"this table needs {self.rules.players} players, and {len(players)} were given")
        while not self.over:
            player, view = players[self.actor], self.view()
            self.move(choose(view, player) if isinstance(player, str) else player(view))
        return self.totals


def choose(view: View, level: str) -> Move:
    """A computer player's move for the seat that must move. The same view always gives the same move."""
    phase = checked(view, View, "view").board.turn.phase
    if phase is Phase.OVER or view.seat != view.board.actor:
        raise Illegal("deal-over" if phase is Phase.OVER else "not-your-turn")
    return computer.choose(view, checked(level, str, "level"))


def read_move(text: str, view: View) -> Move:
    """The move that the text means for this seat. Whether it is legal shows when it is made."""
    return notation.read_move(checked(text, str, "text"), checked(view, View, "view"))


def write_move(move: Move) -> str:
    """The move in canonical notation."""
    return notation.write_move(checked_move(move))


def write_position(deal: Deal) -> dict[str, object]:
    """What `read_position` reads back as the same deal."""
    return position.write_position(checked(deal, Deal, "deal"))


def replay(
    start: Deal, moves: Iterable[Move | str], read: Callable[[str, View], Move] = read_move
) -> Iterator[_replay.Played]:
    """Each move as it is made. One that is refused or malformed raises, after those before it are given."""
    if isinstance(moves, str | bytes) or not isinstance(moves, Iterable):
        raise wrong_type(moves, "moves", "a list")
    if not callable(read):
        raise wrong_type(read, "read", "a function")
    return _replay.replay(
        checked(start, Deal, "start"),
        (move if isinstance(move, str) else checked_move(move) for move in moves),
        lambda text, view: checked_move(read(text, view)),
    )


def legal_moves(view: View) -> list[Move]:
    """Every discard, alone and after each ready-made play, and the sensible takes and ways out.

    A way to the foot is among them. It is empty only when it is not this seat's move.
    Melds can be combined in too many ways to list them all.
    """
    phase = checked(view, View, "view").board.turn.phase
    if phase is Phase.OVER or view.seat != view.board.actor:
        return []
    if phase is Phase.ASKED:
        return [Answer(yes=True), Answer(yes=False)]
    if phase is Phase.PLAY:
        return list(dict.fromkeys(_endings(view)))
    drawing = [Draw()] if view.board.stock_size else []
    return [*drawing, *ways_to_take(view), *([Pass()] if judge.passes(judge.check_pass, view) else [])]


def _endings(view: View) -> Iterator[Move]:
    start = Plan.begin(view)
    plans = [start, *(start.extend(offer.steps) for offer in offers(start))]
    if emptied := way_to_foot(start):
        plans.append(emptied)
    finishes = [Finish(plan.steps, card) for plan in plans for card in dict.fromkeys(plan.hand or [None])]
    for finish in filter(None, (*finishes, way_out(start))):
        try:
            goes_out = judge.check_finish(start.extend(finish.steps), finish.discard)
        except Illegal:
            continue
        if not (goes_out and view.must_ask):
            yield finish
        if goes_out and view.may_ask:
            yield Ask(finish)
