"""The palette. No fact rests on a colour alone."""

FELT = "#17694a"
FELT_EDGE = "#0c432f"
# The cloth and its edge: an ordinary table's, and then those of a match's deals, by number.
FELTS = (
    (FELT, FELT_EDGE),
    ("#8c2a32", "#57171d"),
    ("#1f5596", "#12335c"),
    ("#75600f", "#483a07"),
    (FELT, FELT_EDGE),
    ("#5e3a8f", "#38215a"),
    ("#96480f", "#5c2a06"),
)
RAIL = "#4a2c18"
RAIL_LIGHT = "#8a5a30"
SHADE = "#03201578"
CHALK = "#ffffff"
FAINT = "#bfe3d0"
GOLD = "#ffd257"
DRAFT = "#7ff0ff"
ICE = "#cdeeff"
PAPER = "#fffefa"
WILD_PAPER = "#ffeeb0"
EDGE = "#6d756f"
INK = "#16181d"
RED = "#cc1427"
PURPLE = "#6226a6"
BACK = "#24468f"
BACK_LINES = "#7f9cdb"
LINES = (GOLD, "#8fd8ff", "#ffa3a3", CHALK, "#b6f27c", "#e0b3ff")
GRID = "#ffffff30"
CLEAR = "#00000000"
