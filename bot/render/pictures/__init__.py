"""The table, a hand and the score chart, drawn with Pillow.

Pictures are laid out at twice the 270 pixels that a phone gives them.
"""

from bot.render.pictures.chart import chart_picture
from bot.render.pictures.hand import hand_picture
from bot.render.pictures.overview import overview_picture
from bot.render.pictures.scores import score_picture
from bot.render.pictures.table import ending_picture, table_pictures

__all__ = [
    "chart_picture",
    "ending_picture",
    "hand_picture",
    "overview_picture",
    "score_picture",
    "table_pictures",
]
