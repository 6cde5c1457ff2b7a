"""A table's rules, topic by topic, from the fields that decide them."""

from collections.abc import Iterator

from bot.engine.cards import RANK_POINTS, THREE
from bot.engine.melds import canastas_lacking, kinds_lacking
from bot.engine.rules import Rules
from bot.render.message import lines
from bot.render.table.board_text import canastas_text
from bot.render.words import Words


def rule_topics(words: Words, rules: Rules) -> dict[str, str]:
    topics = {"turn": _turn, "melds": _melds, "pile": _pile, "out": _out, "score": _score}
    return {topic: lines(list(write(words, rules))) for topic, write in topics.items()}


def _turn(words: Words, rules: Rules) -> Iterator[str]:
    yield words("rules-turn", packs=rules.packs, hand=rules.hand_size, draw=rules.draw)
    yield words("rules-values")


def _melds(words: Words, rules: Rules) -> Iterator[str]:
    yield words("rules-groups", wilds=rules.max_wilds, sequences=int(rules.sequences))
    yield words("rules-several-groups" if rules.several_groups else "rules-one-group")
    yield words("rules-canastas")
    if not rules.wilds_on_canasta:
        yield words("rules-no-wild-on-canasta")
    if rules.sequences:
        yield words("rules-sequences")
    if rules.wild_melds:
        yield words("rules-wild-melds")
    steps = (words("rules-minimum-step", minimum=least, total=total) for total, least in rules.minimums)
    yield words("rules-opening", least=rules.least_minimum, steps=", ".join(steps))


def _pile(words: Words, rules: Rules) -> Iterator[str]:
    yield words("rules-take")
    if rules.always_frozen or rules.take_needs_pair:
        yield words("rules-always-frozen")
    else:
        yield words("rules-frozen" if rules.unopened_freeze else "rules-frozen-by-cards")
        if not rules.take_with_wild:
            yield words("rules-take-strictly")
        else:
            yield words("rules-take-freely" if rules.take_onto_canasta else "rules-take-unfinished")
    yield words("rules-blocked")


def sheet_lines(words: Words, rules: Rules) -> Iterator[str]:
    """Hand and Foot in a line for each part of a sheet, so that a club can check its own on one screen."""
    bonuses, partners = rules.bonuses, rules.sides < rules.players
    yield words(
        "rules-sheet-deal", packs=rules.packs, hand=rules.hand_size, foot=rules.foot_size, draw=rules.draw
    )
    if rules.minimums_by_deal:
        steps = ", ".join(map(words.number, rules.minimums_by_deal))
        yield words("rules-sheet-open-by-deal", steps=steps, count=len(rules.minimums_by_deal))
    else:
        later = (words("rules-minimum-step", minimum=least, total=total) for total, least in rules.minimums)
        yield words("rules-sheet-open-by-total", steps=", ".join((words.number(rules.least_minimum), *later)))
    yield words(
        "rules-sheet-melds",
        wilds=rules.max_wilds,
        equal=int(rules.as_many_wilds),
        closed=int(rules.closed_books),
        alone=int(rules.wild_melds),
    )
    count = 0 if rules.take_limit is None else rules.take_limit + 1
    yield words("rules-sheet-pile", count=count, opened=int(rules.open_first))
    yield words(
        "rules-sheet-out",
        needed=canastas_text(words, kinds_lacking(rules, ()), canastas_lacking(rules, ())),
        discard=int(rules.last_discard),
        partner=("must" if rules.must_ask else "may") if partners else "none",
    )
    yield words(
        "rules-sheet-bonuses",
        natural=bonuses.natural,
        mixed=bonuses.mixed,
        wild=bonuses.bolivia if rules.wild_melds else 0,
        sevens=bonuses.sevens,
        out=rules.out_bonus,
    )
    yield words("rules-sheet-cards", top=rules.fives_up_to, next=rules.fives_up_to + 1)
    red = rules.red_three_cost or bonuses.red_three
    yield words(
        "rules-sheet-threes", black=rules.black_three_in_hand, red=red, dead=int(bool(rules.red_three_cost))
    )


def _out(words: Words, rules: Rules) -> Iterator[str]:
    partners = rules.sides < rules.players
    if kinds := kinds_lacking(rules, ()):
        needed = canastas_text(words, kinds, canastas_lacking(rules, ()))
    else:
        needed = words("canastas-count", need=rules.canastas)
    yield words("rules-out", needed=needed)
    if partners:
        yield words("rules-must-ask" if rules.must_ask else "rules-may-ask")
    yield words("rules-stock-ends")
    if rules.must_take:
        yield words("rules-must-take")


def _score(words: Words, rules: Rules) -> Iterator[str]:
    bonuses = rules.bonuses
    yield words("rules-score", natural=bonuses.natural, mixed=bonuses.mixed, out=rules.out_bonus)
    if rules.concealed_bonus > rules.out_bonus:
        yield words("rules-concealed", points=rules.concealed_bonus)
    if rules.sequences:
        yield words("rules-score-samba", points=bonuses.samba)
    if rules.wild_melds:
        yield words("rules-score-bolivia", points=bonuses.bolivia)
    if rules.black_three_in_hand != RANK_POINTS[THREE]:
        yield words("rules-black-three", points=rules.black_three_in_hand)
    if rules.red_threes_need_canastas:
        yield words("rules-threes-canastas", points=bonuses.red_three, need=rules.canastas)
    else:
        yield words("rules-threes-meld", points=bonuses.red_three)
    if rules.all_red_threes:
        yield words("rules-all-threes", points=rules.all_red_threes)
