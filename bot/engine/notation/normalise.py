"""Whatever was typed or pasted, brought to one plain spelling."""

import re
import unicodedata

from bot.engine.errors import Unreadable
from bot.engine.notation.words import EVERY, FILLERS, PLURALS, RANK_WORDS, SHORTCODES

MAX_TEXT = 1000

# Unicode's own playing cards, whose rows have a knight between the jack and the queen.
_PICTURES = {
    chr(0x1F0A1 + 16 * row + column): f" {rank}{suit} "
    for row, suit in enumerate("♠♥♦♣")
    for column, rank in enumerate("a23456789tj?qk")
}
_LOOKALIKES = str.maketrans(
    {"♤": "♠", "♡": "♥", "❤": "♥", "♢": "♦", "♧": "♣", "→": ">", "’": "'", EVERY: "?"}
    | _PICTURES
    | dict.fromkeys("🃏🂿🃟", " jk ")
    | dict.fromkeys("*✕✖", "×")
    | dict.fromkeys("‐‑‒–—−", "-")
    | dict.fromkeys('`"“”()[]+&/!·', " ")
    | dict.fromkeys("\ufe0e\ufe0f\u20e3\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", "")
)
_REWRITES = [
    (re.compile(pattern), plain)
    for pattern, plain in (
        (r"[-=]>", ">"),
        (r"\.\.+(?=\S)", "-"),
        (r"\b(\d+|[akqj])(?:'s|:or(?:na)?)\b", rf"\1{EVERY}"),
        (r"\b(?:a )?pair of\b|\bpar i\b", "2 ×"),
        # "A" is an ace, except where it can only be the article.
        (rf"\b(and|with) a (?=(?:{'|'.join(RANK_WORDS)}|black)\b)", r"\1 "),
        (r"\b(discard|throw) a (?=[a-z]{3})(?!spade|heart|diamond|club)", r"\1 "),
        (r"\bdraw a card\b", "draw"),
        (r"\b(?:black|svarta?) (?=3|three|tre)", ""),
        (r"\b([2-9]|två|tre|fyra|fem|sex|sju) ess\b", r"\1 essen"),  # one ess, three ess
        (rf"(?<![^ ,;:])(?:{FILLERS})(?![^ ,;:.])", " "),
        (rf"\b(?:to|till) +(?=#|new|ny|(?:{'|'.join(PLURALS)})\b)|\b(?:on|onto|på) +(?=[^\d ])", "> "),
        (r" (?:to|till) ", "-"),
    )
]


def normalise(text: str) -> str:
    if len(text) > MAX_TEXT:
        raise Unreadable("text-too-long", most=MAX_TEXT)
    text = " ".join(unicodedata.normalize("NFKC", text).casefold().translate(_LOOKALIKES).split())
    for shortcode, sign in SHORTCODES.items():
        text = text.replace(shortcode, sign)
    for pattern, plain in _REWRITES:
        text = pattern.sub(plain, text)
    return " ".join(text.split())
