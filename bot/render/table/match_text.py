"""A match's deals, told apart by a colour and a number. In any other game these give nothing."""

from collections.abc import Sequence

from bot.engine.scoring import DealScore
from bot.engine.view import Phase
from bot.render import names
from bot.render.actions.panel import LookAtDeal, ShowMatch
from bot.render.message import Button, Entry, Menu, Row, lines, rows_of
from bot.render.words import Words, moment
from bot.tables.sight import DealWait, Sight

_COLOURS = "🟥🟦🟨🟩🟪🟧"  # as `colours.FELTS`


def deal_name(words: Words, number: int) -> str:
    name = words("deal-name", number=number)
    return name if words.text_only else f"{_COLOURS[(number - 1) % len(_COLOURS)]} {name}"


def in_deal(words: Words, sight: Sight, text: str, number: int | None = None) -> str:
    """The text after the name of its deal, by default the one that is shown."""
    return f"**{deal_name(words, number or sight.deal_number)}** · {text}" if sight.rules.at_once else text


def title_with_deal(words: Words, sight: Sight) -> str:
    title = names.table_title(words, sight)
    return f"{title} · {deal_name(words, sight.deal_number)}" if sight.rules.at_once else title


def match_news(words: Words, sight: Sight) -> str:
    """For a player: the turn that they have just ended in another deal, and the deals that have ended."""
    if not sight.rules.at_once:
        return ""
    left, confirmed = sight.inbox.left, ""
    if left and left.number not in sight.scored_numbers:
        done = words("left-discarded", card=words.card(left.discard)) if left.discard else words("left-done")
        if left.answer is not None:
            done = words("left-yes" if left.answer else "left-no")
        confirmed = f"✓ {deal_name(words, left.number)}: {done}"
    return lines(confirmed, (_score_line(words, sight, score) for score in sight.inbox.newly_scored))


def match_heading(words: Words, sight: Sight) -> str:
    """Which deal this is, and how many others wait for the reader."""
    if not sight.rules.at_once:
        return ""
    more = sum(number != sight.deal_number for number in sight.inbox.waiting)
    return words("match-heading", deal=deal_name(words, sight.deal_number), more=more)


def match_lines(words: Words, sight: Sight) -> str:
    """A line for each deal, by number: how it ended, or whom it waits for."""
    if not sight.rules.at_once:
        return ""
    rows = {score.number: _score_line(words, sight, score) for score in sight.scores}
    for deal in sight.open_deals:
        name, since = names.player(words, sight, deal.actor), moment(deal.since)
        message_id = "match-asked" if deal.board.turn.phase is Phase.ASKED else "match-open"
        rows[deal.number] = words(message_id, deal=deal_name(words, deal.number), name=name, since=since)
    return lines(rows[number] for number in sorted(rows))


def margin_line(words: Words, sight: Sight, sides: Sequence[str] = ()) -> str:
    """Who leads over the deals that have ended. `sides` are their names, where not the usual ones."""
    if not sight.scores:
        return words("margin-none")
    totals = sight.scores[-1].totals
    first, second, *_ = sorted(totals, reverse=True)
    if first == second:
        return words("margin-level")
    leader = totals.index(first)
    side = sides[leader] if sides else names.side(words, sight, leader)
    return words("margin-lead", side=side, points=first - second)


def deal_buttons(words: Words, sight: Sight) -> list[Row]:
    """One for each deal. Those that wait for the reader stand out."""
    buttons = [
        Button(
            deal_name(words.plain, number),
            LookAtDeal(sight.id, number),
            "primary" if number in sight.inbox.waiting else "secondary",
        )
        for number in range(1, sight.deals_dealt + 1)
    ]
    return rows_of(buttons) if sight.rules.at_once else []


def deal_menu(words: Words, sight: Sight) -> list[Row]:
    """Leads to any other deal, and says what there is to do in it."""
    if not sight.rules.at_once:
        return []
    plain = words.plain
    states = {number: plain("deal-state-over") for number in sight.scored_numbers}
    states |= {deal.number: _state(plain, sight, deal) for deal in sight.open_deals}
    entries = (
        Entry(f"{deal_name(plain, number)} · {state}", LookAtDeal(sight.id, number))
        for number, state in sorted(states.items())
        if number != sight.deal_number
    )
    return [Menu(words("menu-other-deal"), tuple(entries), str(sight.deal_number))]


def overview_buttons(words: Words, sight: Sight) -> list[Button]:
    return [Button(words("button-all-deals"), ShowMatch(sight.id))] if sight.rules.at_once else []


def _state(words: Words, sight: Sight, deal: DealWait) -> str:
    if deal.number in sight.inbox.waiting:
        return words("deal-state-yours")
    return words("deal-state-waits", name=names.player(words, sight, deal.actor))


def _score_line(words: Words, sight: Sight, score: DealScore) -> str:
    points = (
        f"{names.side(words, sight, n)} {words.signed(side.points)}" for n, side in enumerate(score.sides)
    )
    ending = words(f"ending-{score.ending.how}", name=names.player(words, sight, score.ending.seat))
    return words("match-scored", deal=deal_name(words, score.number), ending=ending, points=", ".join(points))
