"""A deal's score item by item, and the end of a game."""

from bot.engine.events import Scored
from bot.engine.scoring import DealScore, winners
from bot.render import names
from bot.render.message import Section, lines, paragraphs
from bot.render.table.recap import ending_line
from bot.render.words import Words
from bot.tables.concerns.result import RatingChange
from bot.tables.header import Status
from bot.tables.sight import Sight


def score_section(words: Words, sight: Sight, number: int | None = None) -> Section:
    """By default the latest deal's."""
    number = number or sight.scored_numbers[-1]
    score = sight.scores_by_deal[number]
    ends = [event for event in sight.events if isinstance(event, Scored)]
    ending = ending_line(words, sight, ends[-1]) if ends else ""
    sides = [
        lines(
            side_line(words, sight, score, index),
            (words(f"score-{line.item}", count=line.canastas, points=line.points) for line in side.lines),
        )
        for index, side in enumerate(score.sides)
    ]
    return Section(paragraphs(ending, *sides), words("score-title", number=number))


def side_line(words: Words, sight: Sight, score: DealScore, side: int) -> str:
    """Its points for the deal, and its total unless that would only repeat them."""
    name = names.side(words, sight, side)
    if score.totals == tuple(each.points for each in score.sides):
        return words("score-side-first", side=name, points=score.sides[side].points)
    return words("score-side", side=name, points=score.sides[side].points, total=score.totals[side])


def result_line(words: Words, sight: Sight) -> str:
    """How the game ended, and what part of it a computer played for its people."""
    if sight.status is Status.CLOSED:
        if sight.result.moderator:
            return words("closed-by-name", name=words.quote(sight.result.moderator.name))
        return words(f"closed-{sight.result.closed_by}")
    totals = sight.scores[-1].totals
    best = winners(totals)
    seats = [seat for side in best for seat in sight.rules.seats_of(side)]
    who = words.listing(names.player(words, sight, seat) for seat in seats)
    won = words(
        "game-shared" if len(best) > 1 else "game-won", names=who, count=len(seats), total=max(totals)
    )
    if sight.view and sight.view.side in best and len(best) == 1:
        others = [names.player(words, sight, seat) for seat in seats if seat != sight.view.seat]
        won = words("game-you-won", partner="".join(others), count=len(others), total=max(totals))
    assisted = words("game-assisted") if sight.result.assisted else ""
    return " ".join(filter(None, (won, assisted, computers_part(words, sight))))


def record_line(words: Words, sight: Sight) -> str:
    """What a game that is over did to ratings, or to its one person's record."""
    result = sight.result
    if result.ratings:
        return words(
            "ratings-now", changes=", ".join(_rating_text(words, sight, each) for each in result.ratings)
        )
    if sight.against_computers and sight.tally.touched and sight.was_given_up:
        return words("game-counts-as-lost")
    if result.streak > 1 and sight.view:
        return words("game-streak", count=result.streak, level=words(f"choice-{sight.setup.level}"))
    return hands_shown_line(words, sight) if sight.status is Status.FINISHED else ""


def _rating_text(words: Words, sight: Sight, change: RatingChange) -> str:
    name = names.player(words, sight, change.seat) if sight.seats[change.seat].name else words("name-left")
    return words(
        "rating-change", name=name, rating=change.after, change=words.signed(change.after - change.before)
    )


def hands_shown_line(words: Words, sight: Sight) -> str:
    if not sight.result.hands_shown or sight.against_computers:
        return ""
    return words("hands-shown", contest=int(sight.setup.terms is not None))


def computers_part(words: Words, sight: Sight) -> str:
    stood_in = [
        words("turns-for", name=names.player(words, sight, seat), count=each.by_computer)
        for seat, each in enumerate(sight.tally.attendance)
        if each.by_computer and sight.seats[seat].name
    ]
    return " ".join(
        [
            *([played_out_line(words, sight)] if sight.result.playing_out else []),
            *([words("stood-in", turns=words.listing(stood_in))] if stood_in else []),
        ]
    )


def played_out_line(words: Words, sight: Sight) -> str:
    name = words.quote(sight.result.moderator.name) if sight.result.moderator else ""
    why = "named" if name else sight.result.closed_by
    return words("played-out", why=why, name=name, over=int(not sight.open))
