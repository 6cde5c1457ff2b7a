"""One table's rules, and the help."""

from bot.club.sheets import READY_MADE
from bot.engine.rules import Rules
from bot.engine.rules.options import OPTIONS, Value, chosen_in
from bot.engine.rules.variants import VARIANTS, house_of
from bot.render.actions.home import AskToForget, ShowPrivacy
from bot.render.message import Button, Message, Section, lines, paragraphs
from bot.render.table.rule_topics import rule_topics, sheet_lines
from bot.render.words import Words, shorten

_LONGEST_CONTACT = 300
_READY_MADE = {sheet.name for sheet in READY_MADE}


def sides_in_words(words: Words, rules: Rules) -> str:
    return words("sides-alone") if rules.sides == rules.players else words("sides-pairs", count=rules.sides)


def summary(words: Words, rules: Rules) -> str:
    game, sides = words(f"game-{rules.game}"), sides_in_words(words, rules)
    if rules.at_once:
        return words("summary-match", game=game, players=rules.players, sides=sides, deals=rules.deals or 0)
    if rules.deals == 1:  # no target can matter
        return words("summary-one-deal", game=game, players=rules.players, sides=sides)
    if rules.target is None:
        return words("summary-deals", game=game, players=rules.players, sides=sides, deals=rules.deals or 0)
    return words("rules-summary", game=game, players=rules.players, sides=sides, target=rules.target)


def sheet_title(words: Words, name: str) -> str:
    return words(f"sheet-name-{name[1:]}") if name in _READY_MADE else words.quote(name)


def house_label(words: Words, name: str, value: Value) -> str:
    shown = ", ".join(map(words.number, value)) if isinstance(value, tuple) else int(value)
    return words(f"brief-{name.replace('_', '-')}", value=shown)


def house_in_brief(words: Words, rules: Rules, *, with_target: bool = True) -> str:
    """The sheet's name, and in one sentence how the rules differ from the game's own."""
    words = words.for_game(rules)
    labels = [house_label(words, name, value) for name, value in _chosen(rules, with_target=with_target)]
    if not rules.sheet:
        return words("house-rules-brief", rules="; ".join(labels)) if labels else ""
    name, classic = sheet_title(words, rules.sheet), int(bool(VARIANTS[rules.game].sheets))
    return words(
        "sheet-differs" if labels else "sheet-plain", name=name, rules="; ".join(labels), classic=classic
    )


def _chosen(rules: Rules, *, with_target: bool) -> list[tuple[str, Value]]:
    house = chosen_in(house_of(rules)).items()
    left_out = ("target", "deals") if rules.at_once else () if with_target else ("target",)
    return [(name, value) for name, value in house if name not in left_out and OPTIONS[name].matters(rules)]


def rules_message(words: Words, rules: Rules) -> Message:
    words = words.for_game(rules)
    if rules.foot_size:
        name = words("sheet-plain", name=sheet_title(words, rules.sheet)) if rules.sheet else ""
        return Message(lines(summary(words, rules), name), (Section(lines(sheet_lines(words, rules))),))
    sections = tuple(
        Section(text, words(f"rules-title-{topic}"))
        for topic, text in rule_topics(words, rules).items()
        if text
    )
    return Message(lines(summary(words, rules), house_in_brief(words, rules, with_target=False)), sections)


def help_message(words: Words, contact: str = "") -> Message:
    topics = ("start", "turn", "cards", "away", "club", "more")
    sections = tuple(Section(words(f"help-{t}"), words(f"help-title-{t}")) for t in topics)
    return Message(
        sections=(*sections, Section(lines(words("help-privacy"), contact_line(words, contact)))),
        rows=((Button(words("button-privacy"), ShowPrivacy()),),),
    )


def contact_line(words: Words, contact: str) -> str:
    """The host wrote it, so a link in it stays a link."""
    return (
        words("privacy-contact", contact=shorten(contact, _LONGEST_CONTACT))
        if contact
        else words("privacy-no-contact")
    )


def privacy_message(words: Words, contact: str) -> Message:
    erase = Button(words("button-ask-forget"), AskToForget())
    text = paragraphs(words("privacy-text"), contact_line(words, contact))
    return Message(sections=(Section(text, words("button-privacy")),), rows=((erase,),))
