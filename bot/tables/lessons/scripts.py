"""Each lesson's cards and moves; its words are in `lessons.ftl`.

A lesson under way is stored as a move number, so a released one keeps its cards and moves.
"""

from bot.engine.rules import House
from bot.engine.rules.variants import rules_for
from bot.tables.lessons.lesson import Lesson


def _others(*moves: str) -> tuple[tuple[str, str], ...]:
    """Computer players' turns. Each begins with a draw, unless it is written with its take."""
    turns = (move.split(" / ") if " / " in move else ["draw", move] for move in moves)
    return tuple((half, "") for turn in turns for half in turn)


LESSONS = {
    "canasta": Lesson(
        rules_for("canasta", 4, House(deals=1)),
        hands=(
            "KS KH KC 8S 8D 7H 7D 9S 5C 4S 3S",
            "5S 5H AS AH AD KD QS JS 10S 6D 4D",
            "KS KH JH JD 10H 10D 9D 6H 4H 4C AC",
            "QH QD 7S 10C 6S 6C 3C 5D AS 4H JC",
        ),
        stock="10C  3H 6C 9C 4S 5D  8H 10S AH  9H 5S 4D JS  2C 6S 8C AD  5H 7C 6D  5C 6H 9S QS  8S",
        script=(
            ("draw", "goal"),
            ("discard 4", "red-three"),
            *_others("discard 10", "discard 6", "discard 10"),
            ("draw", "draw-to-open"),
            ("meld K K K, 8 8 8; discard 5", "open"),
            *_others("take 5 5, A A A / discard J", "meld K K; discard J", "meld A A; discard Q"),
            ("draw", "pile-taken"),
            ("discard 3", "black-three"),
            *_others("meld 5; discard Q", "meld 4 4 4 4; discard J", "meld 5 5; discard Q"),
            ("draw", "draw-to-freeze"),
            ("discard 2", "freeze"),
            *_others("discard K", "meld 8; discard 9", "meld A; discard 7"),
            ("take 7 7", "take"),
            ("discard 6", "after-take"),
            *_others("meld 10 10 10; discard 4", "meld 7; discard A", "discard 6"),
            ("draw", "draw-to-canasta"),
            ("meld K 2; discard 3", "canasta"),
            *_others("discard 9", "discard 9", "discard 3"),
            ("draw", "draw-to-go-out"),
            ("ask meld Q Q Q, J J J, 9 9 9, 8; discard 5", "ask"),
            ("yes", ""),
        ),
    ),
    "samba": Lesson(
        rules_for("samba", 2, House(deals=1)),
        hands=(
            "10H JH QH KH AH 7S 7S 7D 7D 7C 7C 4S 4D 6H 3C",
            "9H KS 3S AS AD AC QS QD JC JD 10S 8C 8D 6S 6C",
        ),
        stock="5D  4C 5S QC 9D  10D 8S  8H 9C JS 6D  7S 5C",
        script=(
            ("draw", "samba-draw"),
            ("meld 10H-AH; discard 3C", "sequence"),
            *_others("meld A A A, Q Q Q; discard 9H"),
            ("take", "sequence-take"),
            ("discard 3C", "sequence-taken"),
            *_others("meld 8 8 8; discard KS"),
            ("draw", "draw-to-samba"),
            ("meld 8H; discard 6H", "samba"),
            *_others("meld J J J, 6 6 6; discard 3S"),
            ("draw", "two-canastas"),
            ("meld sevens, fours, fives; discard 9C", "samba-out"),
        ),
    ),
    "bolivia": Lesson(
        rules_for("bolivia", 2, House(deals=1)),
        hands=(
            "2S 2H 2D 2C JK 9H 10H JH QH KH AH 5S 5D 4D 3C",
            "KS KD 7S AS AD AC QS QD JC JD 10S 8C 8D 6S 6C",
        ),
        stock="7D  2H 5C  QC 9D  JK 5S  JS 6D  8H 9C",
        script=(
            ("draw", "samba-draw"),
            ("meld 2 2 2 2 2 joker; discard 4D", "wild-meld"),
            *_others("meld A A A, Q Q Q; discard 7S"),
            ("draw", "draw-to-bolivia"),
            ("meld joker; discard 3C", "bolivia"),
            *_others("meld J J J, 6 6 6; discard 10S"),
            ("draw", "draw-to-escalera"),
            ("meld 8H-AH, fives; discard 9C", "escalera-out"),
        ),
    ),
    "hand-and-foot": Lesson(
        rules_for("hand-and-foot", 2, House(deals=1)),
        hands=("KS KH KD KC KS 8S 8D 8H 8C 7H 2C", "AS AH AD 10S 10H 9S 9D 6H 4S 4H QD"),
        feet=("7C 7S 7D QS QH 8S 8H 6S 6C 5S 2H", "AC AS KD 10D 9C 9H 7C 4D 4C JC 3S"),
        stock="5D  KH 5C  10C 7C  KD 7S  9S JC",
        script=(
            ("draw", "samba-draw"),
            ("meld kings, eights; discard 5", "books-open"),
            *_others("meld A A A, 10 10 10; discard 6"),
            ("draw", "draw-to-book"),
            ("meld K, 7 7 2", "foot"),
            ("meld 8 8 2 to eights, 7 7 7; discard 6", "dirty-book"),
            *_others("meld 9 9 9; discard Q"),
            ("take Q Q", "books-take"),
            ("meld fives, sixes", "books-out"),
        ),
    ),
}
