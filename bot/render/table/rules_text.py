"""One table's rules, and the help."""

from dataclasses import asdict

from bot.engine.rules import Rules
from bot.engine.variants import house_of
from bot.render.actions import NO_TABLE, Action
from bot.render.message import Button, Message, Section, lines, paragraphs
from bot.render.words import Words, shorten

_LONGEST_CONTACT = 300


def sides_in_words(words: Words, rules: Rules) -> str:
    return words("sides-alone") if rules.sides == rules.players else words("sides-pairs", count=rules.sides)


def summary(words: Words, rules: Rules) -> str:
    game, sides = words(f"game-{rules.game}"), sides_in_words(words, rules)
    if rules.deals == 1:  # no target can matter
        return words("summary-one-deal", game=game, players=rules.players, sides=sides)
    return words("rules-summary", game=game, players=rules.players, sides=sides, target=rules.target)


def house_lines(words: Words, rules: Rules) -> list[str]:
    """The target is left out, since the summary always gives it."""
    chosen = _chosen(rules, with_target=False)
    return [words(f"house-{name.replace('_', '-')}", value=value) for name, value in chosen]


def house_label(words: Words, name: str, value: int) -> str:
    return words(f"brief-{name.replace('_', '-')}", value=int(value))


def house_in_brief(words: Words, rules: Rules, *, with_target: bool = True) -> str:
    """One sentence, however many there are."""
    labels = [house_label(words, name, value) for name, value in _chosen(rules, with_target=with_target)]
    return words("house-rules-brief", rules="; ".join(labels)) if labels else ""


def _chosen(rules: Rules, *, with_target: bool) -> list[tuple[str, int]]:
    house = asdict(house_of(rules)).items()
    return [(name, int(value)) for name, value in house if value and (with_target or name != "target")]


def rules_message(words: Words, rules: Rules) -> Message:
    def when(condition: object, message_id: str, **fields: int) -> str:
        return words(message_id, **fields) if condition else ""

    steps = (words("rules-minimum-step", minimum=minimum, total=total) for total, minimum in rules.minimums)
    bonuses = rules.bonuses
    topics = {
        "turn": lines(
            words("rules-turn", packs=rules.packs, hand=rules.hand_size, draw=rules.draw),
            words("rules-values"),
        ),
        "melds": lines(
            words("rules-groups", wilds=rules.max_wilds, sequences=int(rules.sequences)),
            words("rules-several-groups" if rules.several_groups else "rules-one-group"),
            words("rules-canastas"),
            when(not rules.wilds_on_canasta, "rules-no-wild-on-canasta"),
            when(rules.sequences, "rules-sequences"),
            words("rules-opening", least=rules.least_minimum, steps=", ".join(steps)),
        ),
        "pile": lines(
            words("rules-take"),
            words("rules-always-frozen" if rules.always_frozen else "rules-frozen"),
            when(
                not rules.always_frozen,
                "rules-take-freely" if rules.take_with_wild else "rules-take-strictly",
            ),
            words("rules-blocked"),
        ),
        "out": lines(
            words("rules-out", need=rules.canastas),
            when(rules.sides < rules.players, "rules-must-ask" if rules.must_ask else "rules-may-ask"),
            words("rules-stock-ends"),
        ),
        "score": lines(
            words("rules-score", natural=bonuses.natural, mixed=bonuses.mixed, out=rules.out_bonus),
            when(rules.concealed_bonus > rules.out_bonus, "rules-concealed", points=rules.concealed_bonus),
            when(rules.sequences, "rules-score-samba", points=bonuses.samba),
            words(
                "rules-threes-canastas" if rules.red_threes_need_canastas else "rules-threes-meld",
                points=bonuses.red_three,
            ),
            when(rules.all_red_threes, "rules-all-threes", points=rules.all_red_threes or 0),
        ),
    }
    sections = tuple(Section(text, words(f"rules-title-{topic}")) for topic, text in topics.items())
    return Message(lines(summary(words, rules), house_lines(words, rules)), sections)


def help_message(words: Words, contact: str = "") -> Message:
    topics = ("start", "turn", "cards", "away", "more")
    sections = tuple(Section(words(f"help-{t}"), words(f"help-title-{t}")) for t in topics)
    return Message(
        sections=(*sections, Section(lines(words("help-privacy"), contact_line(words, contact)))),
        rows=((Button(words("button-privacy"), Action(NO_TABLE, "privacy")),),),
    )


def contact_line(words: Words, contact: str) -> str:
    """The host wrote it, so a link in it stays a link."""
    return (
        words("privacy-contact", contact=shorten(contact, _LONGEST_CONTACT))
        if contact
        else words("privacy-no-contact")
    )


def privacy_message(words: Words, contact: str) -> Message:
    erase = Button(words("button-ask-forget"), Action(NO_TABLE, "ask-forget"))
    text = paragraphs(words("privacy-text"), contact_line(words, contact))
    return Message(sections=(Section(text, words("button-privacy")),), rows=((erase,),))
