"""A whole deal as JSON values, for the referee, tests and bug reports: see docs/notation.md."""

from collections.abc import Mapping
from dataclasses import asdict
from functools import partial
from typing import Any, get_args

from bot.engine.cards import Cards, in_order
from bot.engine.errors import Illegal
from bot.engine.melds import Meld, MeldKind, check_room_for, new_meld
from bot.engine.moves import Ask, Finish
from bot.engine.notation.fields import (
    BadPosition,
    CardCount,
    as_flag,
    as_index,
    as_list,
    as_mapping,
    as_number,
    as_text,
    blaming,
)
from bot.engine.notation.reader import read_move
from bot.engine.notation.writer import write_cards, write_move
from bot.engine.rules import House, Rules
from bot.engine.rules.options import OPTIONS, HouseRule, Value, chosen_in
from bot.engine.rules.variants import GAMES, house_of, rules_for
from bot.engine.scoring import Ending, How
from bot.engine.state import Deal
from bot.engine.turn import apply
from bot.engine.view import Phase, Turn

_HOUSE_OPTIONS = {rule.key: rule for rule in OPTIONS.values()}


def read_position(data: Mapping[str, object]) -> Deal:
    """`read_position({"game": "canasta", "hands": ["KS 4C", "9H 9D"]})`, or raise `BadPosition`."""
    data = as_mapping(data, "position")
    cards = CardCount("position")
    held = as_list(data.get("hands"), "hands", cards.read)
    rules = _rules(data, len(held))
    hands = tuple(_hand(each, f"hands[{seat}]", rules) for seat, each in enumerate(held))
    known = as_list(data.get("known", [""] * len(held)), "known", CardCount("known").read, len(held))
    sides, seats = rules.sides, rules.players
    ending = _ending(data["ending"], seats) if "ending" in data else None
    # Every card is counted before any meld is judged.
    stock, pile = (cards.read(data.get(key, ""), key) for key in ("stock", "pile"))
    feet = as_list(data.get("feet", [""] * seats), "feet", cards.read, seats) if rules.foot_size else ()
    threes = as_list(
        data.get("red_threes", [""] * sides),
        "red_threes",
        partial(_red_threes, count=cards, rules=rules),
        sides,
    )
    laid = as_list(data.get("melds", [[]] * sides), "melds", partial(as_list, read=cards.read), sides)
    melds = tuple(
        _side_melds(each, f"melds[{side}]", rules, over=ending is not None) for side, each in enumerate(laid)
    )
    melded = data.get("melded", [seat for seat in range(seats) if melds[rules.side_of(seat)]])
    deal = Deal(
        rules=rules,
        turn=_turn(data, rules, melds),
        hands=hands,
        stock=stock,
        pile=pile,
        melds=melds,
        red_threes=threes,
        totals=as_list(data.get("totals", [0] * sides), "totals", as_number, sides),
        known=tuple(_hand(each, f"known[{seat}]", rules) for seat, each in enumerate(known)),
        melded=tuple(sorted(set(as_list(melded, "melded", partial(as_index, count=seats))))),
        fresh=_hand(CardCount("fresh").read(data.get("fresh", ""), "fresh"), "fresh", rules),
        ending=ending,
        feet=feet,
        number=_deal_number(data.get("deal", 1)),
    )
    return _asking(deal, as_text(data["question"], "question")) if "question" in data else deal


def write_position(deal: Deal, *, resolved: bool = False) -> dict[str, object]:
    """What `read_position` reads back as the same deal. With `resolved`, under any later defaults too."""
    turn, rules, house = deal.turn, deal.rules, house_of(deal.rules)
    needs_rules = resolved or rules != rules_for(rules.game, rules.players, house)
    seldom = {
        "rules": asdict(rules) if needs_rules else None,
        "feet": list(map(write_cards, deal.feet)),
        "deal": deal.number if deal.number > 1 else None,
        "took": turn.took,
        "barred": turn.barred,
        "begun": turn.begun,
        "added": turn.added,
        "fresh": write_cards(deal.fresh),
        "known": list(map(write_cards, deal.known)) if any(deal.known) else None,
        "question": deal.question and write_move(deal.question),
        "ending": deal.ending and asdict(deal.ending),
    }
    return {
        "game": deal.rules.game,
        "hands": list(map(write_cards, deal.hands)),
        "stock": write_cards(deal.stock),
        "pile": write_cards(deal.pile),
        "melds": [[write_cards(meld.cards) for meld in side] for side in deal.melds],
        "red_threes": list(map(write_cards, deal.red_threes)),
        "totals": list(deal.totals),
        "turn": turn.seat,
        "drawn": turn.phase in (Phase.PLAY, Phase.ASKED),
        "melded": list(deal.melded),
        "house": {
            OPTIONS[name].key: list(value) if isinstance(value, tuple) else value
            for name, value in chosen_in(house).items()
        },
    } | {key: value for key, value in seldom.items() if value}


def _rules(data: Mapping[str, object], players: int) -> Rules:
    if (game := data.get("game")) not in GAMES:
        raise BadPosition("position-choice", key="game", allowed=", ".join(GAMES))
    if "rules" in data:
        # Only here, since loading pydantic would slow every start of the referee.
        from bot.engine.notation.resolved import read_rules

        return read_rules(data["rules"], str(game), players)
    options: dict[str, Any] = {}
    for name, value in as_mapping(data.get("house", {}), "house").items():
        if not (option := _HOUSE_OPTIONS.get(name)):
            raise BadPosition("position-house-rule", key="house", allowed=", ".join(_HOUSE_OPTIONS))
        options[option.name] = _option_value(option, value, f"house.{name}")
    with blaming("hands"):
        rules_for(str(game), players)
    with blaming("house"):
        return rules_for(str(game), players, House(**options))


def _option_value(option: HouseRule, value: object, key: str) -> Value:
    if option.kind == "figures":
        return as_list(value, key, as_number)
    return (as_number if option.kind == "number" else as_flag)(value, key)


def _turn(data: Mapping[str, object], rules: Rules, melds: tuple[tuple[Meld, ...], ...]) -> Turn:
    seat = as_index(data.get("turn", 0), "turn", rules.players)
    drawn, took, barred, added = (
        as_flag(data.get(key, False), key) for key in ("drawn", "took", "barred", "added")
    )
    begun = as_index(data.get("begun", 0), "begun", len(melds[rules.side_of(seat)]) + 1)
    if "ending" in data:
        return Turn(seat, Phase.OVER)
    return Turn(seat, Phase.PLAY, took, barred, begun, added) if drawn or took else Turn(seat)


def _deal_number(value: object) -> int:
    if (number := as_number(value, "deal")) < 1:
        raise BadPosition("position-from-one", key="deal")
    return number


def _hand(cards: Cards, key: str, rules: Rules) -> Cards:
    if any(map(rules.lays_out, cards)):
        raise BadPosition("position-red-three-held", key=key)
    return in_order(cards)


def _red_threes(value: object, key: str, count: CardCount, rules: Rules) -> Cards:
    cards = count.read(value, key)
    if not all(map(rules.lays_out, cards)):
        raise BadPosition("position-red-threes-only", key=key)
    return cards


def _side_melds(laid: tuple[Cards, ...], key: str, rules: Rules, *, over: bool) -> tuple[Meld, ...]:
    melds: list[Meld] = []
    unlike: dict[object, Meld] = {}  # one of each sort, so that a new meld is checked against only a few
    for index, cards in enumerate(laid):
        with blaming(f"{key}[{index}]"):
            meld = new_meld(rules, cards)
            if meld.kind is MeldKind.BLACK_THREES and not over:
                raise Illegal("black-threes-going-out")
            # In any order, since the oldest meld need not be listed first.
            if not (meld.canasta and (rules.group_after_canasta or meld.kind is MeldKind.WILDS)):
                check_room_for(rules, meld, unlike.values())
        melds.append(meld)
        unlike[meld.kind, meld.rank, meld.canasta] = meld
    return tuple(melds)


def _ending(value: object, seats: int) -> Ending:
    ending = as_mapping(value, "ending")
    for how in get_args(How):
        if how == ending.get("how"):
            return Ending(how, as_index(ending.get("seat"), "ending.seat", seats))
    raise BadPosition("position-choice", key="ending.how", allowed=", ".join(get_args(How)))


def _asking(deal: Deal, text: str) -> Deal:
    """Put the question as a move, so that a yes is sure to be playable."""
    with blaming("question"):
        finish = read_move(text, deal.view(deal.actor))
        if not isinstance(finish, Finish):
            raise Illegal("ask-without-going-out")
        return apply(deal, Ask(finish))[0]
