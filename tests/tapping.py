"""Playing by the panel's buttons alone, as a person who takes what it suggests."""

import re

from tests.club import components_of, labels_of

_NOT_A_RANK = re.compile("See pile|Undo|Discard|Meld|Add|Hint")


def menu_labels(message):
    return [option.label for each in components_of(message) for option in getattr(each, "options", ())]


async def tap_turn(player):
    """Play one turn, or answer one question; the taps that it took, and the plays chosen from the menu."""
    start, plays, panel = player.taps, 0, player.panel

    async def tap_first(*wanted):
        nonlocal panel
        label = next((each for want in wanted for each in labels_of(panel) if each.startswith(want)), None)
        if label:
            panel = await player.tap(label, panel)
        return label

    await tap_first("Yes", "Take with", "Draw", "Pass")
    while labels_of(panel):
        if await tap_first("Ask partner", "Go out", "Discard"):
            continue
        if menu_labels(panel):
            panel, plays = await player.pick("", panel), plays + 1
        else:
            ranks = [label for label in labels_of(panel) if not _NOT_A_RANK.match(label)]
            panel = await player.tap(min(ranks, key=lambda label: (label[0] in "2J", "×" in label)), panel)
    return player.taps - start, plays
