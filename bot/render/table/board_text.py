"""The table in words."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from bot.engine.melds import CanastaKind, Meld, MeldKind, canastas_lacking, kinds_lacking
from bot.engine.rules import Rules
from bot.engine.scoring import points_on_table
from bot.engine.view import Board, Phase
from bot.render import names
from bot.render.message import last_lines, lines, paragraphs
from bot.render.table.meld_names import meld_order, twins
from bot.render.words import Words
from bot.tables.header import Status
from bot.tables.sight import Sight

_KNOWN_ROOM = 900


def board_text(words: Words, sight: Sight) -> str:
    sides = [_side(words, sight, number) for number in range(sight.rules.sides)]
    hands = ", ".join(
        f"{names.player(words, sight, seat)}\xa0({_held(words, sight.board, seat)})"
        for seat in range(sight.rules.players)
    )
    return paragraphs(
        *sides,
        lines(
            words("board-hands", hands=hands),
            words("board-stock", count=sight.board.stock_size),
            pile_line(words, sight.board),
        ),
    )


def turn_line(words: Words, sight: Sight) -> str:
    if sight.status is not Status.PLAYING:
        return ""
    board = sight.board
    name = names.player(words, sight, board.actor)
    if board.turn.phase is Phase.ASKED:
        return words("turn-asked", name=name, asker=names.player(words, sight, board.turn.seat))
    return words("turn-of", name=name)


def end_votes_line(words: Words, sight: Sight) -> str:
    def listed(people: Iterable[int]) -> str:
        return words.listing(names.player(words, sight, sight.seat_of(each)) for each in people)

    missing = [voter for voter in sight.end_voters if voter not in sight.votes.to_end]
    if not sight.votes.to_end or not missing:
        return ""
    return lines(
        words(
            "end-votes",
            names=listed(sight.votes.to_end),
            count=len(sight.votes.to_end),
            missing=listed(missing),
        ),
        words("end-counts") if sight.counts_if_ended else "",
    )


def pile_line(words: Words, board: Board) -> str:
    if not board.pile:
        return words("pile-empty")
    line = words("board-pile", count=len(board.pile), top=words.card(board.pile[-1]))
    state = "-".join(["frozen"] * board.frozen + ["blocked"] * board.blocked)
    return f"{line}, {words(f'pile-{state}-state')}" if state else line


def whole_pile(words: Words, board: Board) -> str:
    return words("pile-cards", cards=words.cards(reversed(board.pile))) if len(board.pile) > 1 else ""


def known_cards(words: Words, sight: Sight) -> str:
    """What the others were seen to take with the pile, and have not played since."""
    show = words.cards if sight.rules.suits_matter else words.by_ranks
    known = [
        f"{names.player(words, sight, seat)}: {show(cards)}"
        for seat, cards in enumerate(sight.board.known)
        if cards and not (sight.view and sight.view.seat == seat)
    ]
    return lines(words("known-cards"), last_lines(known, _KNOWN_ROOM)) if known else ""


@lru_cache(maxsize=512)
def meld_text(words: Words, meld: Meld) -> str:
    """`K×4 + 2♦`: the naturals' suits never matter again, and a sequence is known by its ends."""
    if meld.kind is MeldKind.SEQUENCE:
        low, high = words.face(meld.cards[0]), words.face(meld.cards[-1])
        return (
            words("card-run", low=low, high=high)
            if words.text_only
            else words.code(f"{low}\u2060–\u2060{high}")
        )
    naturals, wilds = meld.cards[: len(meld.cards) - meld.wilds], meld.cards[len(meld.cards) - meld.wilds :]
    parts = [words.ranks(meld.rank, len(naturals)) if naturals else "", words.plain.cards(wilds)]
    text = " + ".join(filter(None, parts))
    return words.code(text.replace(" ", "\xa0") if words.markup and not words.text_only else text)


def melds_text(words: Words, melds: Iterable[tuple[int, Meld]], rules: Rules | None = None) -> str:
    by_number = dict(melds)
    numbered = twins([by_number.get(number) for number in range(1, max(by_number, default=0) + 1)], rules)

    def one(number: int, meld: Meld) -> str:
        text = meld_text(words, meld)
        text = words("meld-numbered", number=number, cards=text) if number in numbered else text
        return (
            words("meld-finished", meld=text, kind=words("kind-name", kind=kind))
            if (kind := meld.kind_under(rules) if rules else meld.canasta_kind)
            else text
        )

    return ("; " if words.text_only else "\xa0· ").join(
        one(number, meld) for number, meld in sorted(by_number.items(), key=lambda each: meld_order(each[1]))
    )


def goal_text(words: Words, rules: Rules, deal_number: int) -> str:
    """Which deal this is, and how the game ends."""
    if rules.deals == 1:
        return words("goal-one-deal")
    if rules.target is None or rules.at_once:
        return words("goal-deals-only", number=deal_number, deals=rules.deals or 0)
    if rules.deals:
        return words("goal-deals", number=deal_number, deals=rules.deals, target=rules.target)
    return words("board-title", number=deal_number, target=rules.target)


def need_text(words: Words, board: Board, side: int) -> str:
    """What the side still lacks to open, or to go out."""
    if not board.melds[side]:
        return words("need-open", minimum=board.minimum(side))
    if board.may_go_out(side):
        return words("need-nothing")
    count, kinds = (
        canastas_lacking(board.rules, board.melds[side]),
        kinds_lacking(board.rules, board.melds[side]),
    )
    if not count:
        return words("need-feet")
    if not kinds:
        return words("need-canastas", count=count)
    return words("need-kinds", lacking=canastas_text(words, kinds, count))


def canastas_text(words: Words, kinds: Mapping[CanastaKind, int], count: int) -> str:
    """`count` in all, of which these must be of a kind."""
    others = count - sum(kinds.values())
    named = [words(f"count-{kind}", count=each) for kind, each in kinds.items()]
    return words.listing([*named, *([words("count-others", count=others)] if others else [])])


def _held(words: Words, board: Board, seat: int) -> str:
    held = board.hand_sizes[seat]
    if not board.rules.foot_size:
        return str(held)
    return words("held-before-foot" if board.foot(seat) else "held-in-foot", held=held)


def _side(words: Words, sight: Sight, number: int) -> str:
    board = sight.board
    threes, points = len(board.red_threes[number]), points_on_table(board, number)
    facts = (
        "" if sight.setup.lesson else need_text(words, board, number),
        words("red-three-count", threes=threes) if threes else "",
        words("side-points", points=words.signed(points)) if points else "",
    )
    return lines(
        words("side-heading", side=names.side(words, sight, number), total=sight.totals[number]),
        " · ".join(filter(None, facts)),
        melds_text(words, enumerate(board.melds[number], 1), board.rules),
    )
