"""Playing by the panel's buttons alone, as a person who takes what it suggests."""

from tests.club import components_of, labels_of, moves_of


def with_verb(message, verb):
    buttons = [each for each in components_of(message) if hasattr(each, "label")]
    return [
        label
        for label, each in zip(labels_of(message), buttons, strict=True)
        if f":{verb}:" in each.custom_id
    ]


async def tap_turn(player):
    """Play one turn, or answer one question; the taps that it took, and how many ready-made plays."""
    start, plays, panel = player.taps, 0, player.panel

    async def tap_first(*verbs):
        nonlocal panel
        label = next((each for verb in verbs for each in with_verb(panel, verb)), None)
        if label:
            panel = await player.tap(label, panel)
        return label

    await tap_first("yes", "offer", "draw", "pass")
    while moves_of(panel):
        if await tap_first("ask", "out", "foot", "discard"):
            continue
        if await tap_first("offer"):
            plays += 1
        elif options := [option for each in components_of(panel) for option in getattr(each, "options", ())]:
            panel, plays = await player.pick(options[0].label.replace("\ufe0e", ""), panel), plays + 1
        else:
            ranks = with_verb(panel, "rank")
            panel = await player.tap(min(ranks, key=lambda label: (label[0] in "2J", "×" in label)), panel)
    return player.taps - start, plays


def verb_of(button):
    """Of a button that has been rendered and not yet sent."""
    return button.action.encode().split(":")[2]
