from bot.engine.rules import House
from bot.engine.rules.variants import rules_for
from bot.render import names
from bot.render.pictures.drawing.lettering import player_label
from bot.render.words import Words
from bot.tables.header import Seat
from tests.tabletop import bare_table


def test_a_seats_number_ties_the_picture_to_the_text_wherever_a_name_does_not():
    seats = (Seat(1, "Ann"), Seat(2, "ann"), Seat(3, "שרה"), Seat(4, "Ohm·Easy"), Seat(), Seat(6, "Bo"))
    sight = bare_table(rules_for("samba", 6, House()), seats=seats).sight(None)
    assert [(names.player(Words(), sight, n), player_label(Words(), sight, n)) for n in range(6)] == [
        ("Ann (1)", "(1) Ann"),
        ("ann (2)", "(2) ann"),
        ("שרה (3)", "Player 3"),
        ("Ohm·Easy (4)", "(4) Ohm·Easy"),
        ("Ohm·Easy", "Ohm·Easy"),
        ("Bo", "Bo"),
    ]
