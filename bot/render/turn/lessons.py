"""A lesson in words: each step, what was wrong with a try, and what to remember at the end."""

from dataclasses import replace

from bot.engine.cards import ACE, FOUR, JOKER, KING, RANK_POINTS, in_order
from bot.engine.moves import Answer, Ask, Finish, Move, Take
from bot.engine.rules import Rules
from bot.engine.rules.variants import rules_for
from bot.engine.view import View
from bot.render.actions.form import Create
from bot.render.actions.home import AskWhichLesson, RestartLesson, ShowLessonFacts
from bot.render.catalogue import has_message
from bot.render.home.choices import usual_choices
from bot.render.message import MOST_ROWS, ROW_WIDTH, Button, Message, Section, lines
from bot.render.pictures import score_picture
from bot.render.table.score import score_section
from bot.render.turn.offer_text import steps_text
from bot.render.words import Words
from bot.tables.lessons import LESSONS
from bot.tables.lessons.progress import progress
from bot.tables.lessons.slips import Slip
from bot.tables.sight import Sight
from bot.tables.turn.draft import Draft


def lesson_text(words: Words, sight: Sight) -> str:
    """The idea of this move, or in its place why the last try was wrong; then what is left to do."""
    if not sight.setup.lesson or sight.view is None or not sight.acting:
        return ""
    lesson, draft = LESSONS[sight.setup.lesson], sight.turn.draft
    topic = lesson.script[sight.tally.moves][1]
    move = _left_to_do(words, sight.view, lesson.move(sight.tally.moves, sight.view), draft)
    if draft.nudged:
        return lines(
            _slip_text(words, sight.view, topic, Slip.of(draft)),
            words("lesson-nudge-kept" if draft.entries else "lesson-nudge", move=move),
        )
    steps = [number for number, (_, each) in enumerate(lesson.script) if each]
    return lines(
        "" if sight.tally.moves else words(f"lesson-{sight.setup.lesson}-aim"),
        words(f"lesson-{topic}", **_figures(sight.rules)),
        words("lesson-now", move=move, step=steps.index(sight.tally.moves) + 1, steps=len(steps)),
    )


def lesson_end(words: Words, sight: Sight) -> Message:
    """The score, and where to go from here. A terminal has no buttons, so it gets what is behind them."""
    rules, game, words = sight.rules, sight.setup.lesson, words.for_game(sight.rules)
    scoring = words("lesson-scoring" if rules.target else "lesson-scoring-deals", **_figures(rules))
    if words.drawn:
        sections = [Section(scoring, picture=score_picture(words, sight, sight.scores[-1]))]
    else:
        sections = [score_section(words, sight), Section(scoring)]
    sections += () if words.pictures else lesson_facts(words, rules).sections
    more = (
        Button(words("lesson-remember"), ShowLessonFacts(game)),
        Button(words("button-other-lesson"), AskWhichLesson()),
    )
    text = lines(words("lesson-over"), words(f"lesson-{game}-score"))
    return Message(text, tuple(sections), ((_first_game_button(words, game),), more))


def _first_game_button(words: Words, game: str) -> Button:
    choices = usual_choices(game, solo=True)
    short = replace(choices, level="easy", house=replace(choices.house, deals=1))
    return Button(words("button-first-game"), Create(short), "success")


def with_way_to_start_over(words: Words, sight: Sight, message: Message) -> Message:
    """For the panel of a lesson that is taken up again."""
    if not sight.tally.moves:
        return message
    again = Button(words("button-start-over"), RestartLesson(sight.setup.lesson))
    rows = [*message.rows, (again,)]
    if len(rows) > MOST_ROWS:  # it then ends the last row that has room
        roomy = [
            (n, row) for n, row in enumerate(rows[:-1]) if isinstance(row, tuple) and len(row) < ROW_WIDTH
        ]
        for number, row in roomy[-1:]:
            rows[number] = (*row, again)
            rows.pop()
    return replace(message, content=words("lesson-resumed"), rows=tuple(rows))


def lesson_facts(words: Words, rules: Rules) -> Message:
    """What a first real game needs, and one stacked deal cannot show."""
    words, figures = words.for_game(rules), _figures(rules)
    minimums = (words("lesson-minimum", total=total, minimum=minimum) for total, minimum in rules.minimums)
    by_deal = [words.number(minimum) for minimum in rules.minimums_by_deal]
    threes = (
        "always"
        if rules.red_threes_always_count
        else "canastas"
        if rules.red_threes_need_canastas
        else "meld"
    )
    facts = lines(
        words("lesson-values", **figures),
        words("lesson-minimums-by-deal", steps=words.listing(by_deal))
        if by_deal
        else words("lesson-minimums", steps=", ".join(minimums), **figures),
        words("lesson-wilds" if rules.as_many_wilds else "lesson-fewer-wilds", **figures),
        words(f"lesson-threes-{threes}", **figures),
    )
    return Message(sections=(Section(facts, words("lesson-remember")),))


def _figures(rules: Rules) -> dict[str, int]:
    """The fields that any lesson's text may use."""
    return {
        "draw": rules.draw,
        "minimum": rules.minimum(0),
        "least": rules.least_minimum,
        "wilds": rules.max_wilds,
        "sequences": int(rules.sequences),
        "canastas": rules.canastas,
        "natural": rules.bonuses.natural,
        "mixed": rules.bonuses.mixed,
        "samba": rules.bonuses.samba,
        "three": rules.bonuses.red_three,
        "out": rules.out_bonus,
        "target": rules.target or 0,
        "deals": rules_for(rules.game, rules.players).deals or 0,
        "buried": rules.take_limit or 0,
        "caught": rules.black_three_in_hand,
        "bolivia": rules.bonuses.bolivia,
        "joker": RANK_POINTS[JOKER],
        "ace": RANK_POINTS[ACE],
        "high": RANK_POINTS[KING],
        "low": RANK_POINTS[FOUR],
    }


def _slip_text(words: Words, view: View, topic: str, slip: Slip) -> str:
    """In the step's own words if it has any for this slip, as an attribute named after the kind."""
    rank = slip.cards[0].rank if slip.cards else ACE
    fields: dict[str, str | int] = {
        **_figures(view.rules),
        "cards": words.cards(in_order(slip.cards)),
        "ranks": words("rank-many", rank=rank),
    }
    if has_message(words.language, own := ".".join((f"lesson-{topic}", slip.kind))):
        return words(own, **fields)
    return words(f"lesson-slip-{slip.kind}", **fields)


def _left_to_do(words: Words, view: View, move: Move, draft: Draft) -> str:
    if isinstance(move, Answer):
        return words("move-yes" if move.yes else "move-no")
    if not isinstance(move, Take | Finish | Ask):
        return words(f"move-{move.kind}")
    done = progress(view, move, draft.plan(view).steps)
    melds = steps_text(words, done.kept.plan(view), done.left)
    parts = [words("lesson-do-undo", cards=words.cards(in_order(done.stray)))] if done.stray else []
    if isinstance(move, Take) and not done.kept.entries:
        parts.append(words("move-take", melds=melds))
    else:
        parts += [words("move-meld", melds=melds)] if melds else []
        if not isinstance(move, Finish):
            parts.append(words("lesson-do-take" if isinstance(move, Take) else "lesson-do-ask"))
        elif done.discard:
            parts.append(words("step-discard", card=words.card(done.discard)))
        elif view.before_foot:
            parts.append(words("lesson-do-foot"))
    *most, last = parts or [words("lesson-do-out")]
    return words("lesson-do-then", first=", ".join(most), last=last) if most else last
