import string

import pytest
from PIL import Image, ImageDraw

from bot.render.font import font
from bot.render.pictures.drawing.lettering import text


@pytest.mark.parametrize("size", [14, 19, 21, 23, 28, 40])
@pytest.mark.parametrize(
    "line", ["", " ", "AVATAR To fjord ffi", "Åsa Öé ×3 −1\xa0250 … Юля", string.printable[:95]]
)
def test_text_set_from_glyphs_is_what_the_font_would_draw(line, size):
    whole = Image.new("L", (int(font(size).getlength(line)) + 2, round(size * 1.25)))
    ImageDraw.Draw(whole).text((1, round(size * 0.98)), line, 255, font(size), anchor="ls")
    assert text(line, size, "white").getchannel("A").tobytes() == whole.tobytes()
