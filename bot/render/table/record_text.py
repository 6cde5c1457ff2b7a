"""The record: a person's tables, and a server's results."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import starmap

from bot.club.standings import places
from bot.computer import LEVELS
from bot.engine.rules.variants import GAMES
from bot.render import names
from bot.render.actions.home import AskWhichSoloGame, ShowLeaders, ShowOtherHistory
from bot.render.actions.panel import ShowHand
from bot.render.message import (
    MENU_LENGTH,
    MOST_BUTTONS,
    Button,
    Entry,
    Menu,
    Message,
    Section,
    last_lines,
    lines,
    page_turns,
    pages_of,
    rows_of,
)
from bot.render.words import Words, moment
from bot.tables.listings import Listing, PlayerRecord, SoloRecord
from bot.tables.sight import Sight

_PAGE_ROOM = 1500
_LIST_ROOM = 5200
_LEADERS_A_PAGE = 15


def games_message(words: Words, tables: Sequence[tuple[Listing, Sight | None]], user_id: int) -> Message:
    """Those that wait for this person first. A table that cannot be read has no sight."""
    ordered = sorted(tables, key=lambda each: (user_id not in each[0].actor_ids, each[0].status != "playing"))
    text, buttons = [], []
    for table, sight in ordered[:MOST_BUTTONS]:
        mine = user_id in table.actor_ids
        title = names.title(words, table.id, table.name, table.game)
        if sight and sight.open_deals:
            text.append(_game_line(words, sight, user_id))
        else:
            text.append(words(f"games-{table.status}", table=title))
        label = names.title(words.plain, table.id, table.name, table.game)
        buttons.append(Button(label, ShowHand(table.id), "primary" if mine else "secondary"))
    if more := len(ordered[MOST_BUTTONS:]):
        text.append(words("more-tables", count=more))
    first, *others = pages_of(last_lines(text[::-1], _LIST_ROOM)[::-1], _PAGE_ROOM)
    sections = (Section(first, words("games-title")), *map(Section, others))
    return Message(sections=sections, rows=tuple(rows_of(buttons)))


def _game_line(words: Words, sight: Sight, user_id: int) -> str:
    """The score, the reader's side first, and the longest wait: for the reader, if the table has one."""
    seat, rules = sight.seat_of(user_id), sight.rules
    longest = min(sight.open_deals, key=lambda each: (each.actor != seat, each.since))
    totals = (sight.totals[(seat + step) % rules.sides] for step in range(rules.sides))
    return words(
        "games-mine" if longest.actor == seat else "games-waiting",
        table=names.table_title(words, sight),
        score=" : ".join(map(words.number, totals)),
        name=names.player(words, sight, longest.actor),
        since=moment(longest.since),
    )


def with_other_games(words: Words, message: Message, others: Sequence[Listing]) -> Message:
    """A game's history, with a menu that leads to that of the latest others."""
    options = tuple(
        Entry(names.title(words.plain, each.id, each.name, each.game), ShowOtherHistory(each.id))
        for each in others[:MENU_LENGTH]
    )
    menu = Menu(words("history-others"), options)
    return replace(message, rows=(*message.rows, menu)) if options else message


def stats_message(
    words: Words,
    name: str,
    standings: Sequence[PlayerRecord],
    solo: Sequence[SoloRecord] = (),
    *,
    in_dm: bool = False,
) -> Message:
    if not standings and not solo:
        play = Button(words("button-play-computer"), AskWhichSoloGame(), "primary")
        return (
            Message(words("stats-none-in-dm"), rows=((play,),))
            if in_dm
            else Message(words("stats-none", name=words.quote(name)))
        )
    sections = [
        Section(
            lines(
                words("stats-results", played=each.played, won=each.won, best=each.best),
                words("stats-unrated")
                if each.rating is None
                else words("stats-rating", rating=each.rating, rated=each.rated),
            ),
            words("stats-in-server", game=words(f"game-{each.game}")),
        )
        for each in standings
    ]
    for game in GAMES:
        by_level = [each for level in LEVELS for each in solo if (each.game, each.level) == (game, level)]
        if by_level:
            title = words("stats-against-computer", game=words(f"game-{game}"))
            sections.append(Section(lines(_solo_line(words, each) for each in by_level), title))
    return Message(f"**{words.quote(name)}**", tuple(sections))


def _solo_line(words: Words, record: SoloRecord) -> str:
    parts = (
        words("stats-solo", level=words(f"choice-{record.level}"), won=record.won, played=record.played),
        words("stats-assisted", count=record.assisted) if record.assisted else "",
        words("stats-streak", now=record.streak, best=record.best_streak) if record.best_streak else "",
        "" if record.best_deal is None else words("stats-best-deal", points=record.best_deal),
    )
    return " ".join(filter(None, parts))


def leaderboard_message(
    words: Words, leaders: Sequence[PlayerRecord], game: str | None, page: int, reader: int
) -> Message:
    """A page of one game's, by default the most played. The reader's own row is on every page."""
    by_game = {each: [row for row in leaders if row.game == each] for each in GAMES}
    game = game or max(GAMES, key=lambda each: sum(row.played for row in by_game[each]))
    ranked = list(zip(places(each.rating for each in by_game[game]), by_game[game], strict=True))
    numbers = names.namesake_numbers((each.user_id, each.name) for each in by_game[game])
    pages = max(1, -(-len(ranked) // _LEADERS_A_PAGE))
    page = min(page, pages - 1)

    def row(place: int, each: PlayerRecord) -> str:
        name = names.member(words, each.user_id, each.name, numbers) if each.name else words("leader-unnamed")
        return words(
            "leader", place=place, name=name, rating=each.rating or 0, won=each.won, played=each.played
        )

    def go(label: str, game: str, page: int) -> Button:
        return Button(label, ShowLeaders(game, page))

    own = next((each for each in ranked if each[1].user_id == reader), None)
    text = words("leaders-own", place=own[0], count=len(ranked), rating=own[1].rating or 0) if own else ""
    shown = lines(starmap(row, ranked[page * _LEADERS_A_PAGE :][:_LEADERS_A_PAGE])) or words("leaders-none")
    turns = [go(words(label), game, other) for label, other in page_turns(page, pages)]
    others = [go(words(f"game-{each}"), each, 0) for each in GAMES if each != game and by_game[each]]
    section = Section(shown, words("leaders-title", game=words(f"game-{game}")))
    return Message(text, (section,), (*rows_of(turns), *rows_of(others)))
