"""The table from above, with the reader's hand at its foot, in as few pictures as stay legible."""

from dataclasses import dataclass, replace
from functools import lru_cache
from threading import Lock

from cachetools import LRUCache, cached

from bot.engine.events import Scored
from bot.engine.rules import Bonuses
from bot.render.message import Picture
from bot.render.pictures.alt_text import scene_alt
from bot.render.pictures.drawing.canvas import MARGIN, WIDTH, Canvas, file_name
from bot.render.pictures.drawing.faces import Size
from bot.render.pictures.hand import HandScene, hand_picture, hand_scene
from bot.render.pictures.hand_grid import GridScene
from bot.render.pictures.melds import Scale
from bot.render.pictures.piles import PILES_HEIGHT, Piles
from bot.render.pictures.sides import DrawnSide, SideLayout, lay_out
from bot.render.pictures.staging import Staged, stage, stage_ending
from bot.render.words import Words
from bot.tables.sight import Sight

_SCALES = (
    Scale(Size(50, 66, 34, 30), sliver=7, caption=22, gap=14, heading=32),
    Scale(Size(42, 56, 30, 26), sliver=5, caption=21, gap=10, heading=30),
    Scale(Size(36, 44, 25, 21), sliver=3, caption=19, gap=7, heading=28),
)
_MOST_HEIGHT = WIDTH  # Discord shrinks a picture that is taller than wide


@dataclass(frozen=True, slots=True)
class TableScene:
    language: str
    piles: Piles | None  # None in a picture that carries on from another
    sides: tuple[DrawnSide, ...]
    bonuses: Bonuses = Bonuses()
    title: str = ""
    hand: HandScene | GridScene | None = None
    scale: int = 0
    felt: int = 0  # the number of a match's deal, which is drawn large

    @property
    def height(self) -> int:
        sides = sum(_side_height(side, self.language, self.scale, self.bonuses) for side in self.sides)
        foot = self.hand.height + MARGIN - 2 if self.hand else MARGIN // 2
        return MARGIN + (PILES_HEIGHT if self.piles else 0) + sides + foot

    def draw(self) -> bytes:
        return _draw(self)

    def _layouts(self) -> list[SideLayout]:
        return [lay_out(side, self.language, _SCALES[self.scale], self.bonuses) for side in self.sides]


@lru_cache(maxsize=256)
def _side_height(side: DrawnSide, language: str, scale: int, bonuses: Bonuses) -> int:
    """Cached, since fitting a table tries each scale many times, and most sides are as they were."""
    return lay_out(side, language, _SCALES[scale], bonuses).height


def _what_is_pictured(words: Words, sight: Sight) -> object:
    drafted = sight.turn.draft.entries, sight.turn.draft.discard
    return (
        words,
        sight.seats,
        sight.status,
        sight.deal_number,
        sight.totals,
        sight.view,
        sight.shown,
        tuple(sight.events),
        drafted,
    )


@cached(LRUCache(32), _what_is_pictured, Lock())
def table_pictures(words: Words, sight: Sight) -> tuple[Picture, ...]:
    """With the reader's draft on the table, and last what is left of their hand.

    Cached, since picking cards changes no picture.
    """
    return _pictures(words, stage(words, sight))


def ending_picture(words: Words, sight: Sight, scored: Scored, number: int) -> Picture | None:
    """Always one, so that it fits a phone with the score. A crowded table is shrunk, and opens with a tap."""
    if not scored.showdown:
        return None
    scene = _whole(words, stage_ending(words, sight, scored, number))
    return _picture(words, _largest(scene, len(_SCALES), skip=1) or replace(scene, scale=len(_SCALES) - 1))


def _pictures(words: Words, staged: Staged) -> tuple[Picture, ...]:
    scene, view = _whole(words, staged), staged.view
    if view and (together := _largest(replace(scene, hand=hand_scene(words, view)), len(_SCALES) - 1)):
        return (_picture(words, together, staged),)
    # Beside a hand of its own the table is drawn smaller, so that both still fit a phone.
    parts = (
        [alone]
        if (alone := _largest(scene, len(_SCALES), skip=bool(view)))
        else min(
            (_split(scene, scale) for scale in range(len(_SCALES) - 1 if view else 0, len(_SCALES))),
            key=_bulk,
        )
    )
    return *(_picture(words, part) for part in parts), *([hand_picture(words, view)] if view else [])


def _whole(words: Words, staged: Staged) -> TableScene:
    return TableScene(
        words.language, staged.piles, staged.sides, staged.bonuses, staged.title, felt=staged.felt
    )


def _largest(scene: TableScene, scales: int, skip: int = 0) -> TableScene | None:
    sized = (replace(scene, scale=scale) for scale in range(skip, scales))
    return next((each for each in sized if each.height <= _MOST_HEIGHT), None)


def _bulk(parts: list[TableScene]) -> tuple[int, int]:
    return sum(part.height > _MOST_HEIGHT for part in parts), len(parts)


def _split(scene: TableScene, scale: int) -> list[TableScene]:
    parts = [replace(scene, sides=scene.sides[:1], scale=scale)]
    for side in scene.sides[1:]:
        if (longer := replace(parts[-1], sides=(*parts[-1].sides, side))).height <= _MOST_HEIGHT:
            parts[-1] = longer
        else:
            parts.append(replace(longer, piles=None, sides=(side,)))
    return parts


def _picture(words: Words, scene: TableScene, with_hand_of: Staged | None = None) -> Picture:
    alt = scene_alt(words, scene.title, scene.piles, scene.sides, with_hand_of and with_hand_of.view)
    return Picture(file_name("table", scene), alt, scene)


def _draw(scene: TableScene) -> bytes:
    canvas, top = Canvas(max(120, scene.height), scene.felt), MARGIN
    if scene.piles:
        scene.piles.draw(canvas, Words(scene.language), scene.title, scene.felt)
        top += PILES_HEIGHT
    for layout in scene._layouts():
        layout.draw(canvas, top)
        top += layout.height
    if scene.hand:
        scene.hand.draw_on(canvas, top)
    return canvas.jpeg()
