"""One reader's language: messages, cards and refusals."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime

from bot.engine.cards import JOKER, Card, by_rank, in_order
from bot.engine.errors import Refusal
from bot.engine.moves import Lay, Merge
from bot.engine.rules import Rules
from bot.render.catalogue import DEFAULT_LANGUAGE, has_message, language_of, translate
from bot.tables.header import one_line
from bot.tables.person import Person

# U+FE0E asks for the text form: as emoji, spades and clubs all but vanish on a dark theme.
SUIT_SIGNS = {"S": "♠\ufe0e", "H": "♥\ufe0e", "D": "♦\ufe0e", "C": "♣\ufe0e", "": ""}
_MARKUP = re.compile(r"[\\*_~`|>#<\[\]:-]")
_BARE_LINK = re.compile(r"\.(?=\w+/)")  # Discord makes a link of discord.gg/x with no scheme
_MOST_CHOICES = 8
_MOST_ECHOED = 60


def moment(seconds: float, style: str = "R") -> str:
    """Discord shows this in the reader's own time."""
    return f"<t:{int(seconds)}:{style}>"


def escape(text: str) -> str:
    """Keep what a person wrote as text: no markup, link, emoji code or mention."""
    return _BARE_LINK.sub(".\u200b", _MARKUP.sub(r"\\\g<0>", text)).replace("@", "@\u200b")


def unescape(text: str) -> str:
    return re.sub(r"\\(.)", r"\1", text.replace("\u200b", ""))


def shorten(text: str, most: int) -> str:
    """Measured in UTF-16, where an emoji is two, since Discord may count so."""
    units = text.encode("utf-16-le", "ignore")
    return (
        text if len(units) <= 2 * most else units[: 2 * most - 2].decode("utf-16-le", "ignore").rstrip() + "…"
    )


@dataclass(frozen=True, slots=True)
class Words:
    language: str = DEFAULT_LANGUAGE
    text_only: bool = False  # cards in words and no pictures, for screen readers
    markup: bool = True
    dialect: str = field(default="", kw_only=True)  # of the game that is spoken of
    pictures: bool = True  # False gives the full text in their place, with cards still as signs
    talk: bool = True  # False if the reader has muted what their tables say

    @classmethod
    def of(cls, person: Person) -> "Words":
        return cls(language_of(person.language or person.locale), person.text_only, talk=person.talk)

    def __call__(self, message_id: str, /, **fields: str | int) -> str:
        if self.dialect and has_message(self.language, own := f"{self.dialect}-{message_id}"):
            message_id = own
        return translate(self.language, message_id, **fields)

    def for_game(self, rules: Rules) -> "Words":
        """With its players' own words, such as "book", wherever the catalogue has `DIALECT-MESSAGE`."""
        return self if rules.dialect == self.dialect else replace(self, dialect=rules.dialect)

    @property
    def plain(self) -> "Words":
        """For labels and alt text, where Markdown is not read."""
        return Words(
            self.language, self.text_only, markup=False, pictures=self.pictures, dialect=self.dialect
        )

    @property
    def drawn(self) -> bool:
        return self.pictures and not self.text_only

    def quote(self, text: str) -> str:
        return escape(text) if self.markup else text

    def code(self, text: str) -> str:
        """In a code span Discord draws no suit as an emoji."""
        return f"`{text}`" if self.markup and not self.text_only else text

    def number(self, value: int) -> str:
        return self("number", value=value)

    def signed(self, value: int) -> str:
        return ("+" if value > 0 else "") + self.number(value)

    def listing(self, items: Iterable[str], joiner: str = "and") -> str:
        *most, last = items
        return self(f"list-{joiner}", most=", ".join(most), last=last) if most else last

    def index(self, rank: int) -> str:
        """What is printed in a card's corner."""
        return self("rank-index", rank=rank)

    def rank(self, rank: int) -> str:
        return self("rank-one", rank=rank) if self.text_only else self.index(rank)

    def ranks(self, rank: int, count: int) -> str:
        """`K×3`, or `3 kings`."""
        if count == 1:
            return self.rank(rank)
        if self.text_only:
            return f"{count} {self('rank-many', rank=rank)}"
        return f"{self.index(rank)}×{count}"

    def face(self, card: Card) -> str:
        if self.text_only and card.rank != JOKER:
            return self("card-name", rank=self.rank(card.rank), suit=self("suit-name", suit=card.suit))
        return self.rank(card.rank) + SUIT_SIGNS[card.suit]

    def cards(self, cards: Iterable[Card]) -> str:
        if not self.text_only:
            return self.code(" ".join(map(self.face, cards)))
        return ", ".join(
            self.face(card) if count == 1 else self("card-copies", card=self.face(card), count=count)
            for card, count in Counter(cards).items()
        )

    def together(self, cards: Iterable[Card]) -> str:
        """The cards of one meld: with no commas, which would part melds if it were typed."""
        return self.cards(cards).replace(", ", " + ")

    def by_ranks(self, cards: Iterable[Card]) -> str:
        """`K×2 9 4×3`, for where suits would only take room."""
        ranks = (self.ranks(rank, len(same)) for rank, same in by_rank(in_order(cards)).items())
        return self.code((", " if self.text_only else " ").join(ranks))

    def card(self, card: Card) -> str:
        return self.cards([card])

    def refusal(self, refusal: Refusal) -> str:
        words = replace(self, dialect=refusal.dialect or self.dialect)
        text = words.filled(f"refused-{refusal.code}", refusal.fields)
        return f"{self('deal-name', number=refusal.deal)}: {text}" if refusal.deal else text

    def filled(self, message_id: str, given: Mapping[str, object]) -> str:
        """A message whose fields are the engine's values: cards, ranks, choices and typed text."""
        fields = {name: self._field(name, value) for name, value in given.items()}
        if isinstance(rank := given.get("rank"), int):
            fields |= {"rank": self("rank-one", rank=rank), "ranks": self("rank-many", rank=rank)}
        return self(message_id, **fields)

    def plain_refusal(self, refusal: Refusal) -> str:
        return self.plain.refusal(refusal).replace("`", "")

    def _field(self, name: str, value: object) -> str | int:
        if isinstance(value, int):
            return value
        if isinstance(value, Card):
            return self.card(value)
        if isinstance(value, datetime):
            return moment(value.timestamp())
        if isinstance(value, Lay):
            target = f"#{value.target}" if value.target else self("target-new")
            return self.code(f"{self.plain.together(value.cards)} > {target}".strip())
        if isinstance(value, Merge):
            return self.code(f"#{value.source} > #{value.target}")
        if name == "choices" and isinstance(value, tuple):
            more = [self("list-more", count=len(value) - _MOST_CHOICES)] if value[_MOST_CHOICES:] else []
            return self.listing([*map(self._choice, value[:_MOST_CHOICES]), *more], "or")
        if isinstance(value, dict):
            return self.listing(self(f"count-{kind}", count=count) for kind, count in value.items())
        if name == "games" and isinstance(value, list):
            return self.listing(self(f"game-{game}") for game in value)
        if name == "option":
            return self(f"option-{value}")
        if isinstance(value, list):
            return self.listing(map(self.quote, value) if name == "names" else value)
        if isinstance(value, tuple):
            return self.cards(value)
        return self.quote(shorten(one_line(str(value)), _MOST_ECHOED))

    def _choice(self, choice: object) -> str:
        """As it would be typed: some cards, a step, or several steps."""
        if not isinstance(choice, tuple):
            return str(self._field("", choice))
        if all(isinstance(each, Card) for each in choice):
            return self.together(choice)
        return self.code(", ".join(map(self.plain._choice, choice)))
