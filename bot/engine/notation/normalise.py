"""Whatever was typed or pasted, brought to one plain spelling."""

import re
import unicodedata
from functools import lru_cache

from bot.engine.errors import Unreadable
from bot.engine.notation import words
from bot.engine.notation.words import EVERY, PLURALS, RANK_WORDS, SHORTCODES

MAX_TEXT = 1000

# Unicode's own playing cards, whose rows have a knight between the jack and the queen.
_PICTURES = {
    chr(0x1F0A1 + 16 * row + column): f" {rank}{suit} "
    for row, suit in enumerate("♠♥♦♣")
    for column, rank in enumerate("a23456789tj?qk")
}
_LOOKALIKES = str.maketrans(
    {"♤": "♠", "♡": "♥", "❤": "♥", "♢": "♦", "♧": "♣", "→": ">", "’": "'", "🔟": " 10 "}
    | _PICTURES
    | dict.fromkeys("🃏🂿🃟", " jk ")
    | dict.fromkeys("*✕✖", "×")
    | dict.fromkeys("‐‑‒–—−", "-")
    | dict.fromkeys('`"“”[]!', " ")
    | dict.fromkeys("+&/·", " + ")
    | dict.fromkeys("\ufe0e\ufe0f\u20e3\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", "")
)
_CUT_SHORT = re.compile(r"\.\.\.(?![^ ,;])")
_NAME = "|".join(word for word in RANK_WORDS if word not in PLURALS)
_INDEX = "10|kn|jk|[2-9aekqdjt]"
_PLURAL = rf"(?:(?:{'|'.join(PLURALS)})\b|\w+{EVERY})"
_RANK_ALONE = rf"(?:{_NAME}|{_INDEX})s? ?(?:[,;:]|$)"
_AFTER, _BEFORE = "|".join(words.SUITS_AFTER), "|".join(words.SUITS_BEFORE)
_ADJECTIVES = "|".join((*words.KINDS.values(), words.FINISHED, words.UNFINISHED))
_SETS = "|".join(words.SETS.values())
_CARD = rf"(?:(?:{_BEFORE}|[♠♥♦♣]) ?)?({_NAME}|{_INDEX})(?:(?: of)? ?(?:{_AFTER}|[♠♥♦♣shdc]))?"
_PIECES = rf"({words.NUMBERS}|\d+) ?(?:{words.PIECES})\b(?: of| av)?"
_SPAN = re.compile(rf"(?<![\w×])(?<!× ){_CARD} (?P<to>to|till) (?={_CARD}(?![\w{EVERY}]|\S? ?-))")


def _rewrites(*pairs: tuple[str, str]) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern), plain) for pattern, plain in pairs]


_SPELLINGS = _rewrites(
    (rf"\((?:{words.NOTES})\)", " "),
    (r"[-=]>", ">"),
    (r"\.\.+(?=\S)", "-"),
    # Text-only mode counts copies in brackets.
    (rf"\b({_NAME}|{_AFTER}) \(([2-9])\)", r"\1 × \2"),
    (r"[()]|\.(?!\d)|\?+$", " "),
    (r" +", " "),
    (rf"\b({_INDEX}|{_NAME})'s\b", rf"\1{EVERY}"),
    (rf"\b({_INDEX}):?or(?:na)?\b", rf"\1{EVERY}"),
    (r"\b(10|[2-9])(?::an?|an)\b", r"\1"),
    (rf"\b(on ?to|into|on|to) a (?=(?:{_ADJECTIVES}|{words.BOOKS}|{words.RUNS}|bolivia|wild)\b)", r"\1 "),
    (r"\b(wild) (card)", r"\1\2"),
    (r"\b(?:black|svarta?) (?=3|three|tre)", ""),
    (rf"\ba (?=(?:spade|heart|diamond|club) (?:{_NAME}|{_INDEX})\b)", ""),
)
_MOVES = _rewrites(
    *((rf"\b(?:{phrase})\b", verb) for verb, phrase in words.PHRASES.items()),
    (rf"^[ +]*(?:{words.LABELS})\b", "meld"),
    (r"\b(draw|dra) (?:a|two|två|[12]) (?:cards?|kort)\b", r"\1"),
    (rf"\b(?:from|från|ur)(?: the)? (?:{words.STOCK})\b", ""),
    (rf"\b(?:{words.PILE})\b", " "),
    (r"\b(merge|slå ihop) (#\d+) (?:and|with|och|med) ", r"\1 \2 > "),
    (r"\bihop med\b", ">"),
    # In "canastan med kungar" the last word names the meld, and is no more cards to lay.
    (rf"\b(?!meld)({words.BOOKS}|{words.GROUPS}) (?:med|with) (?={_PLURAL}|{_RANK_ALONE})", r"\1 of "),
)
_RANGES = _rewrites(
    (rf"\b(?:between|mellan) ({_CARD}) (?:and|och) ", r"\1 - "),
    (rf" (?:{words.THROUGH}) ", " - "),
    (rf"\b(?:from|från) (?=(?:the )?{_CARD} (?:-|(?:down |ner |ned )?(?:to|till)\b))", ""),
    (rf"\bin (?=(?:{_AFTER})\b)", "of "),
)
_COUNTS = _rewrites(
    (rf"\b(?:one|en|ett) (?:{words.PIECES})\b(?: of| av)?", "1 st"),
    # `3 st 7` is three sevens and never seven threes. With no card after it, the count follows its card.
    (rf"\b({_PIECES}) (10|[2-9])(?![^ ,;])", rf"\1 \3{EVERY}"),
    (rf"\b{_PIECES} (?={_PLURAL}|{_CARD}\b)", r"\1 × "),
    (rf"\b{_PIECES}", r"× \1"),
    # After a count, `7s` is a plural and no spade. The lexer settles a count in digits.
    (rf"\b((?:{words.NUMBERS}|{_SETS}|all|alla)(?: of| i)?(?: my| the)?) ({_INDEX})s\b", rf"\1 \2{EVERY}"),
    (rf"\b(?:one of|en av|ett av)(?: my| the| mina)? (?={_PLURAL})", "1 × "),
    (rf"\b({words.NUMBERS}|[2-9]|all|alla) (?:of|av) (?=(?:my |the |mina )?{_PLURAL})", r"\1 "),
    *((rf"\b(?:a )?(?:{names})(?: of| i)?\b", f"{count} ×") for count, names in words.SETS.items()),
    (rf"\b({words.NUMBERS}|[2-9]|alla) [eä]ss\b", r"\1 essen"),  # one ess, three ess
    (
        rf"\b(two|three|två|tre) ({_INDEX}|ace|king|queen|jack|joker|wild|kung|dam|knekt|vildkort)\b"
        rf"(?!{EVERY}| ?[♠♥♦♣×-]| (?:{_INDEX}|{_NAME})\b)",
        r"\1 × \2",
    ),
)
_SMALL_WORDS = _rewrites(
    (rf"(?<![^ ,;:>])(?:{words.FILLERS})(?![^ ,;:])", " "),
    (rf"(?<![^ ,;:])(?:{words.JOINERS})(?![^ ,;:])", "+"),
    (r" +", " "),
)
_TARGETS = _rewrites(
    # A bare `on 9` could be the nines or the ninth meld, so it is left to be refused.
    (r"\b(?:on ?to|into|on|to|på|till)\b(?! (?:[4-9]|10)(?: ?[,;+]| ?$))", ">"),
    (
        rf"(?:> |\b(?:as|som) )(?:a )?({'|'.join(words.NEW)})\b(?: (?:{words.GROUPS}|{words.RUNS})\b)?",
        r"> \1",
    ),
    (r"> (?:den|det|de) ", "> "),
    # The noun "meld" must not be left to be read as the verb.
    (rf"(> (?:(?:{_ADJECTIVES}) )*)meld (?:of |\+ )?", r"\1"),
    (rf"(> (?:(?:{_ADJECTIVES}) )*[^ ,;+]+) meld\b(?= ?(?:[,;:+]|$))", r"\1"),
)


@lru_cache(maxsize=512)  # labels and the names of cards come again and again
def normalise(text: str) -> str:
    """Lower case, with `>` before a target, `-` in a range, and `+` for words such as "and"."""
    if len(text) > MAX_TEXT:
        raise Unreadable("text-too-long", most=MAX_TEXT)
    text = " ".join(unicodedata.normalize("NFKC", text).casefold().translate(_LOOKALIKES).split())
    if _CUT_SHORT.search(text):
        raise Unreadable("cut-short")
    for shortcode, sign in SHORTCODES.items():
        text = text.replace(shortcode, sign)
    for pattern, plain in (*_SPELLINGS, *_MOVES, *_RANGES, *_COUNTS, *_SMALL_WORDS):
        text = pattern.sub(plain, text)
    text = _SPAN.sub(_range, text)
    for pattern, plain in _TARGETS:
        text = pattern.sub(plain, text)
    return " ".join(text.strip(" +").split())


def _range(match: re.Match[str]) -> str:
    """`4 to 7` is a range. In `2 to 9s` and `9 to 9s` the second card names a meld."""
    low, high = (RANK_WORDS.get(rank, rank) for rank in (match[1], match[3]))
    if low == high or low in ("2", "jk", "w"):
        return match[0]
    return match[0].removesuffix(f" {match['to']} ") + "-"
