"""The rows and edges of docs/rules.md that tests/cases/ leaves out."""

import pytest

from bot.engine.cards import cards_of
from bot.engine.rules.variants import rules_for
from tests.positions import KINGS, NINES, after, points, position, refusal

SAMBA = {"game": "samba"}
SIX_KINGS = "KS KS KH KH KC KC"
MUST_ASK = {"must-ask": True}


def code(deal, *moves):
    refused = refusal(deal, *moves)
    return refused and refused.code


def test_cards_have_their_values():
    values = [rules_for("canasta", 4).points(card) for card in cards_of("JK AS 2H KS 8D 7C 4H 3S")]
    assert values == [50, 20, 20, 10, 10, 5, 5, 5]


@pytest.mark.parametrize(
    ("game", "melds", "steps", "expected"),
    [
        ("canasta", [NINES], "QS 2C JK", "two-naturals"),
        ("canasta", [NINES], "QS QH", "meld-too-short"),
        ("canasta", [NINES], "QS QH QD 2C 2D JK", None),
        ("canasta", ["KS KH KC"], "KD KD KS > new", "one-group-a-rank"),
        ("canasta", ["KS KH KC"], "QS > #1", "wrong-rank"),
        ("canasta", ["KS KH KC"], "KD > #2", "no-such-meld"),
        ("canasta", ["KS KH KC"], "KD > #0", "no-such-meld"),
        ("canasta", ["KS KH 2S 2H"], "2C > #1, KD > #1", "wilds-outnumber"),
        ("canasta", ["KS KH 2S 2H"], "KD > #1, 2C > #1", None),
        ("canasta", [KINGS], "2C 2D JK", None),
        ("canasta", ["KS KH KC", NINES], "#2 > #1", "no-merging"),
        ("samba", [SIX_KINGS], "2C 2D", "wild-on-canasta"),
        ("samba", [SIX_KINGS], "KD 2C", None),
        ("samba", [SIX_KINGS], "KD > #1, 2C > #1", "wild-on-canasta"),
        ("samba", ["KS KS KH KH KC"], "KD KD 2C 2D", None),
        ("samba", [KINGS], "KD", None),
        ("samba", [NINES], "7H 8H 10H", "sequence-broken"),
        ("samba", [NINES], "QS QH KS", "sequence-broken"),
        ("samba", ["4H 5H 6H"], "2C > #1", "sequence-naturals"),
        ("samba", ["4H 5H 6H"], "8H > #1", "sequence-broken"),
        ("samba", ["5H 6H 7H"], "7H > #1", "sequence-broken"),
        ("samba", ["4H 5H 6H", "7H 8H 9H"], "#2 > #1", "merge-unlike"),
        ("samba", ["KS KH KC", "9S 9H 9C"], "#2 > #1", "merge-unlike"),
        ("samba", ["KS KH KC"], "#1 > #1", "merge-unlike"),
        ("samba", [KINGS, KINGS], "#2 > #1", "merge-two-canastas"),
        ("samba", [KINGS, "KS KH 2S"], "#2 > #1", "wild-on-canasta"),
        ("samba", [KINGS, "KS KH 2S"], "#1 > #2", "wild-on-canasta"),
        ("samba", [SIX_KINGS + " 2S", "KS KH KD"], "#2 > #1", None),
        ("samba", ["KS KH KC", "KS KH KC", "QS QH QC"], "#1 > #2, QD > #3", None),
        ("samba", ["KS KH KC", "KS KH KC"], "#1 > #2, KD > #1", "no-such-meld"),
    ],
)
def test_melds_keep_to_rules_5_to_9(game, melds, steps, expected):
    deal = position("KD KD KS QS QH QD 10H 8H 7H 2C 2D JK 4C", *melds, game=game, drawn=True)
    assert code(deal, f"meld {steps}; discard 4C") == expected


@pytest.mark.parametrize(
    ("total", "canasta", "samba"),
    [(-5, 15, 15), (0, 50, 50), (1495, 50, 50), (2995, 90, 90), (6995, 120, 120), (7000, 120, 150)],
)
def test_the_minimum_follows_the_total(total, canasta, samba):
    minimums = [position("4C", game=game, totals=[total, 0]).view(0).minimum for game in ("canasta", "samba")]
    assert minimums == [canasta, samba]


def test_partners_opening_opens_for_both():
    deal = position("4S 4H 4D 9C 5C", "KS KH KC", drawn=True, melded=[2], totals=[3000, 0])
    assert code(deal, "meld 4S 4H 4D; discard 9C") is None


@pytest.mark.parametrize(
    ("melds", "take", "in_canasta", "in_samba", "when_frozen"),
    [
        ([NINES], "take KD KD", True, True, True),
        ([KINGS], "take KD KD > #1", True, True, True),
        ([NINES], "take KD KD 2C JK", True, True, True),
        ([NINES], "take KD 2C", True, False, False),
        ([NINES], "take KD 2C JK", True, False, False),
        ([NINES], "take 2C JK", False, False, False),
        (["KS KH KC"], "take", True, True, False),
        (["KS KH KC"], "take 2C", True, True, False),
        (["KS KH KC"], "take KD", True, True, False),
        ([KINGS], "take", True, False, False),
        ([KINGS], "take KD", True, False, False),
    ],
)
def test_the_top_card_goes_where_rule_12_says(melds, take, in_canasta, in_samba, when_frozen):
    def allowed(game, pile):
        return not code(position("KD KD 2C JK 4C 5C", *melds, game=game, pile=pile), take)

    assert [allowed("canasta", "5H KS"), allowed("samba", "5H KS")] == [in_canasta, in_samba]
    assert allowed("canasta", "JK KS") == allowed("samba", "2H KS") == when_frozen


@pytest.mark.parametrize(
    ("meld", "pile", "take", "expected"),
    [
        ("7S 8S 9S", "5H 6S", "take", None),
        ("7S 8S 9S", "2H 10S", "take", "pile-frozen"),
        ("7S 8S 9S", "5H 10H", "take > #1", "take-sequence-end"),
        ("4S 5S 6S 7S 8S 9S 10S", "5H JS", "take > #1", "sequence-too-long"),
        ("4S 5S 6S", "5H 3S", "take", "pile-blocked"),
        ("7S 8S 9S", "", "take", "pile-empty"),
    ],
)
def test_the_top_card_must_fit_the_end_of_an_unfinished_sequence(meld, pile, take, expected):
    assert code(position("4C 5C", meld, pile=pile, **SAMBA), take) == expected


def test_a_pair_of_black_threes_does_not_take_a_third():
    assert code(position("3S 3C 4C 5C", KINGS, pile="5H 3S"), "take 3S 3C") == "pile-blocked"


def test_the_top_card_counts_toward_opening_and_the_rest_is_melded_afterwards():
    deal = after(position("AS AH 4C 5C", pile="AC 9D AD"), "take AS AH", "meld AC; discard 4C")
    assert len(deal.melds[0][0].cards) == 4


def test_a_red_three_in_the_pile_is_not_a_card_left_in_hand():
    assert code(position("QS QH 4C", "KS KH KC", pile="3H QD"), "take QS QH") == "take-strands"
    assert code(position("QS QH 4C", "KS KH KC", pile="3S QD"), "take QS QH") is None


def test_one_card_may_take_a_pile_of_two():
    assert after(position("4C", "KS KH KC", pile="5H KD"), "take").hands[0] == cards_of("5H 4C")


def test_a_take_that_goes_out_scores_the_piles_red_three():
    assert points(after(position("KD KD", "KS KS KH KH", pile="3H KC"), "take KD KD")) == [760, -30]


@pytest.mark.parametrize(
    ("hand", "move", "expected"),
    [
        ("3S 3C 2C", "meld 3S 3C 2C", "black-threes-alone"),
        ("3S 3C 4C", "meld 3S 3C; discard 4C", "meld-too-short"),
        ("3S 3S 3C 3C", "meld 3S 3S 3C 3C", None),
        ("3S 3S 3C 3C", "meld 3S 3S 3C; discard 3C", None),
    ],
)
def test_black_threes_go_out_three_or_more_together(hand, move, expected):
    assert code(position(hand, KINGS, drawn=True), move) == expected


def test_black_threes_are_never_part_of_a_take():
    deal = position("KD KD 3S 3S 3C", KINGS, pile="KS")
    assert code(deal, "take KD KD, 3S 3S 3C") == "black-threes-in-take"
    assert after(deal, "take KD KD", "meld 3S 3S 3C").ending


def test_under_must_ask_a_take_that_leaves_one_card_goes_out_unasked():
    deal = after(position("KD KD 4C", "KS KS KH KH", pile="KC", house=MUST_ASK), "take KD KD")
    assert code(deal, "ask discard 4C") == "ask-with-one-card"
    assert after(deal, "discard 4C").ending


def test_under_must_ask_a_take_that_leaves_two_cards_must_ask():
    deal = after(position("KD KD KS 4C", "KS KS KH KH", pile="KC", house=MUST_ASK), "take KD KD")
    assert code(deal, "meld KS; discard 4C") == "must-ask"
    assert after(deal, "ask meld KS; discard 4C", "yes").ending


def test_a_player_alone_neither_may_nor_must_ask():
    deal = position("KD 4C", KINGS, players=3, drawn=True, house=MUST_ASK)
    assert code(deal, "ask meld KD; discard 4C") == "no-partner"
    assert after(deal, "meld KD; discard 4C").ending


def test_a_question_is_asked_once_and_a_no_lasts_one_turn():
    deal = position("KD 4C", KINGS, drawn=True, stock="9D 9D 9D 5C")
    assert code(deal, "yes") == "no-question"
    assert code(deal, "ask discard 4C") == "ask-without-going-out"
    assert code(deal, "ask meld KD; discard 4C", "discard 4C") == "answer-first"
    deal = after(deal, "ask meld KD; discard 4C", "no")
    assert code(deal, "ask meld KD; discard 4C") == "partner-said-no"
    assert after(deal, "discard 4C", *["draw", "discard 9D"] * 3, "draw", "meld KD; discard 5C").ending


def test_at_six_the_partner_sits_opposite_and_two_canastas_are_needed():
    assert code(position("KD 4C", KINGS, players=6, drawn=True), "meld KD; discard 4C") == "canastas-needed"
    deal = after(position("KD 4C", KINGS, NINES, players=6, drawn=True), "ask meld KD; discard 4C")
    assert deal.actor == 3
    assert points(after(deal, "yes")) == [1230, -20, -30]


@pytest.mark.parametrize(
    ("deal", "moves", "how"),
    [
        (position(f"{SIX_KINGS} 4C", pile="KD"), [f"take {SIX_KINGS}", "discard 4C"], "concealed"),
        (position(SIX_KINGS, pile="KD"), [f"take {SIX_KINGS}"], "concealed"),
        (position("KS KH KC KC 4C", pile="KS KH KD"), ["take kings", "meld kings; discard 4C"], "concealed"),
        (position(KINGS, NINES, melded=[2], drawn=True), ["meld kings"], "concealed"),
        (position(KINGS, NINES, drawn=True), ["meld kings"], "out"),
        (position("KS KH KC", NINES, melded=[2], drawn=True), ["meld kings"], "out"),
        (position(KINGS, NINES, melded=[2], pile="9D"), ["take", "meld kings"], "out"),
        (position(f"{KINGS} 4C", drawn=True), ["ask meld kings; discard 4C", "yes"], "concealed"),
    ],
)
def test_a_hand_is_concealed_as_rule_19_says(deal, moves, how):
    assert after(deal, *moves).ending.how == how


def test_a_take_is_never_excused_the_minimum():
    assert code(position(SIX_KINGS, pile="KD", totals=[1500, 0]), "take kings") == "below-minimum"


def test_a_take_counts_as_melding_in_later_turns():
    assert after(position("AS AH 4C 5C", pile="9D AD"), "take AS AH", "discard 4C").melded == (0,)


def test_samba_pays_no_more_for_a_concealed_hand():
    assert points(after(position(f"{KINGS} {NINES}", drawn=True, **SAMBA), "meld kings, nines"))[0] == 1330


@pytest.mark.parametrize(
    ("stock", "hand"), [("QD", "QD 4C"), ("QD 3H", "QD 4C"), ("3H QD 3D 9S", "QD 9S 4C")]
)
def test_a_draw_of_two_takes_what_is_left(stock, hand):
    deal = after(position("4C", stock=stock, **SAMBA), "draw")
    assert (deal.hands[0], deal.stock, deal.ending) == (cards_of(hand), (), None)


def test_a_draw_of_nothing_but_red_threes_ends_the_deal():
    deal = after(position("4C", stock="3H 3D", **SAMBA), "draw")
    assert (deal.ending.how, points(deal)) == ("red-three", [-215, -30])
    assert code(deal, "draw") == "deal-over"


@pytest.mark.parametrize(
    ("deal", "expected"),
    [
        (position("4C 5C", KINGS, stock="", pile="5H KD"), "must-take"),
        (position("4C 5C", KINGS, stock="", pile="5H KD", **SAMBA), None),
        (position("4C 5C", "7S 8S 9S", stock="", pile="5H 10S", **SAMBA), "must-take"),
        (position("QS QH 4C 5C", KINGS, stock="", pile="5H QD"), None),
        (position("4C", KINGS, stock="", pile="KD"), None),
        (position("4C 5C", KINGS, stock="", pile=""), None),
        (position("4C 5C"), "pass-with-stock"),
    ],
)
def test_a_pass_is_refused_only_where_rule_21_says(deal, expected):
    assert code(deal, "pass") == expected


def test_an_empty_stock_cannot_be_drawn_from():
    assert code(position("4C 5C", stock=""), "draw") == "stock-empty"


@pytest.mark.parametrize(
    ("keys", "melds", "count", "worth"),
    [
        (SAMBA, [KINGS, NINES], 5, 500),
        (SAMBA, [KINGS, NINES], 6, 1000),
        (SAMBA, [KINGS], 6, -1000),
        (SAMBA | {"house": {"canastas": 1}}, [KINGS], 2, 200),
        (SAMBA | {"house": {"all-red-threes": True}}, [KINGS, NINES], 6, 1000),
        ({"house": {"all-red-threes": True}}, [], 4, -800),
        ({"house": {"all-red-threes": True}}, [KINGS], 3, 300),
        ({"house": {"all-red-threes": True}, "players": 6}, [KINGS], 4, 400),
        ({"house": {"all-red-threes": True}, "players": 6}, [KINGS], 6, 1200),
    ],
)
def test_red_threes_score_as_rule_22_says(keys, melds, count, worth):
    def score(threes):
        others = [""] * (2 if "players" in keys else 1)
        return points(after(position("4C", *melds, stock="", red_threes=[threes, *others], **keys), "pass"))[
            0
        ]

    assert score("3H " * count) - score("") == worth
