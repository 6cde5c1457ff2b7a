"""Remake docs/images: seeded games, played by the computer and drawn by simcord at a phone's width.

With --heights it measures the panel through whole deals instead.

Needs `pip install -e ".[test,screenshots]"`, and `chromium` on the PATH.
"""

import argparse
import asyncio
import sys
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial, partialmethod
from io import BytesIO
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

from PIL import Image, ImageOps
from playwright.async_api import BrowserType

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))  # `tests` is not installed

from bot.computer import choose  # noqa: E402
from bot.engine import judge  # noqa: E402
from bot.engine.melds import count_canastas  # noqa: E402
from bot.engine.moves import Ask, Draw, Finish, Take  # noqa: E402
from bot.engine.plan import Plan  # noqa: E402
from bot.engine.view import Phase, View  # noqa: E402
from bot.manager import playing  # noqa: E402
from bot.manager.coaching import command_for  # noqa: E402
from bot.tables.table import Change, Table, World  # noqa: E402
from bot.tables.timing.pace import DAY, HOUR  # noqa: E402
from bot.tables.turn.offers import offers  # noqa: E402
from bot.tables.turn.play import make_own_move  # noqa: E402
from scripts.chromium import launch_options  # noqa: E402
from tests.club import Club, Player, labels_of, open_club  # noqa: E402
from tests.tabletop import FakeTime, actor_of, awaited  # noqa: E402

IMAGES = ROOT / "docs" / "images"
PHONE_WIDTH, TALL_ENOUGH = 390, 2000
MARGIN = 12  # above and below, where the preview leaves none
MOST_GAMES = 20
BIG_HAND = 20  # cards, beyond which a panel is left out of the heights
TABLE_NAME = "Sunday club"


def easy_move(table: Table, world: World, least_pile: int = 0) -> Change:
    """As the easy computer would, but leaving a small pile to grow, and asking partner before going out."""
    view = table.deals[0].state.view(actor_of(table))
    move = choose(view, "easy")
    if isinstance(move, Take) and len(view.board.pile) < least_pile and view.board.stock_size:
        move = Draw()
    if isinstance(move, Finish) and view.may_ask:
        goes_out = judge.check_finish(Plan.begin(view).extend(move.steps), move.discard)
        move = Ask(move) if goes_out else move
    return make_own_move(table, table.deals[0].number, move, world)


async def play_until(
    club: Club, wanted: Callable[[View], bool], people: int, least_pile: int = 0, **options: object
) -> Player:
    """Whoever must act at the first such position, with their panel delivered."""
    for _ in range(MOST_GAMES):
        table = await club.table(await club.start(people, players=people, name=TABLE_NAME, **options))
        while table.open:
            if wanted(table.deals[0].state.view(actor_of(table))):
                await club.settle()
                return await club.actor(table.id)
            await club.manager.update(table.id, partial(easy_move, least_pile=least_pile))
            table = await club.table(table.id)
    raise LookupError(f"no such position in {MOST_GAMES} games")


async def shoot(club: Club, player: Player, message: object = None, *, public: bool = False) -> Image.Image:
    if public:
        channel, viewer, message = club.channel, player.member, message or club.public()[-1]
    else:
        channel, viewer, message = player.member.user.dm_channel, player.member.user, message or player.panel
    async with club.env.preview(
        channel,
        viewers=[viewer],
        width=PHONE_WIDTH,
        height=TALL_ENOUGH,
        presentation_time=datetime.fromtimestamp(club.time.now, UTC),
    ) as preview:
        shot = await preview.screenshot(target=message)
    return Image.open(BytesIO(shot.png)).convert("RGB")


async def capture(
    club: Club, name: str, player: Player, message: object = None, *, public: bool = False
) -> None:
    image = await shoot(club, player, message, public=public)
    print(f"{name}: {image.height} pixels high", flush=True)
    image = ImageOps.expand(image, (0, MARGIN), image.getpixel((0, 0)))
    image.save(IMAGES / f"{name}.webp", quality=92, method=6)


async def lobby(club: Club) -> None:
    await club.ann.slash("canasta new", name=TABLE_NAME)
    for player in (club.bo, club.cy):
        await player.tap("Join", club.public()[-1])
    await capture(club, "lobby", club.ann, public=True)


async def turn(club: Club) -> None:
    def wanted(view: View) -> bool:
        board = view.board
        laid = all(2 <= len(melds) <= 4 for melds in board.melds) and count_canastas(view.melds) > 0
        playable = view.has_turn(Phase.PLAY) and any(o.purpose == "new" for o in offers(Plan.begin(view)))
        return playable and laid and any(board.totals) and 8 <= len(view.hand) <= 11

    player = await play_until(club, wanted, 4, least_pile=6)
    await capture(club, "turn", player)
    await player.tap("Meld")
    await player.tap(labels_of(player.panel)[0])
    await capture(club, "draft", player)
    await capture(club, "table", player, public=True)


async def big_hand(club: Club) -> None:
    player = await play_until(club, lambda view: len(view.hand) >= 28, 4, least_pile=28)
    await capture(club, "big-hand", player)


async def samba(club: Club) -> None:
    def wanted(view: View) -> bool:
        has_samba = any(meld.canasta_kind == "samba" for melds in view.board.melds for meld in melds)
        return view.has_turn(Phase.PLAY) and has_samba and len(view.hand) >= 9

    await capture(club, "samba", await play_until(club, wanted, 6, game="samba"))


async def hand_and_foot(club: Club) -> None:
    def wanted(view: View) -> bool:
        some_in_foot = 0 < sum(map(bool, view.board.feet)) < view.rules.players
        return view.has_turn(Phase.PLAY) and some_in_foot and count_canastas(view.melds) >= 2

    await capture(club, "hand-and-foot", await play_until(club, wanted, 4, game="hand-and-foot"))


async def bolivia(club: Club) -> None:
    def wanted(view: View) -> bool:
        return view.has_turn(Phase.PLAY) and any(meld.kind == "wilds" for meld in view.melds)

    await capture(club, "bolivia", await play_until(club, wanted, 4, game="bolivia"))


async def question(club: Club) -> None:
    player = await play_until(club, lambda view: view.board.turn.phase is Phase.ASKED, 4)
    await capture(club, "question", player)


async def score(club: Club) -> None:
    table_id = await club.start(name=TABLE_NAME)
    while not (await club.table(table_id)).scores:
        await club.manager.update(table_id, partial(easy_move, least_pile=6))
    await club.settle()
    await capture(club, "score", club.ann, club.ann.dms[-2])


async def match(club: Club) -> None:
    """The panel of someone who has just played, in a match with a remark."""
    table_id = await club.start(name=TABLE_NAME, **{"at-once": True})
    for visit in range(22):
        player = club.people[visit % 4]
        while (sight := await club.manager.sight(table_id, player.id)).acting:
            await playing.command(
                club.manager, table_id, player.id, command_for(choose(sight.view, "normal"))
            )
        await club.wait(3 * HOUR)
    await club.cy.slash("say", text="Who threw that queen?")
    await capture(club, "waiting", player, (await player.tap("Refresh")).message)
    await capture(club, "overview", player, public=True)


async def evening(club: Club) -> None:
    club.people += [club.add(name) for name in ("Gus", "Hal")]
    await club.admin().slash("league start", evening=True, start="in 10 minutes")
    for player in club.people:
        await player.tap("Check in", club.public()[-1])
    await club.wait(10 * 60)
    for table_id in (1, 2):
        await finish(club, table_id, "normal")
    await club.wait(3 * 60)
    await finish(club, 3, "normal")
    await capture(club, "evening", club.ann, public=True)


async def finish(club: Club, table_id: int, level: str) -> None:
    """To the end of its first deal, with every person playing as this level."""
    while not (table := await club.table(table_id)).scores:
        if awaited(table):
            move = choose(table.deals[0].state.view(actor_of(table)), level)
            await playing.command(club.manager, table_id, awaited(table), command_for(move))
        await club.clock.run_due(club.time.now)
    await club.settle()


async def review(club: Club) -> None:
    """Of the first deal in which it finds something."""
    for _ in range(MOST_GAMES):
        await finish(club, await club.start(1, players=4, name=TABLE_NAME, deals=1), "easy")
        if (page := await club.ann.tap("Review")).embeds:
            return await capture(club, "review", club.ann, page.message)
    raise LookupError(f"no finding in {MOST_GAMES} reviews")


async def news(club: Club) -> None:
    await club.admin().slash("league start", **{"entry-days": 1})
    for player in club.people[:4]:
        await player.slash("league join")
    await club.wait(DAY + HOUR)
    for table_id in (1, 2, 3):
        await finish(club, table_id, "normal")
    for table_id, (player, level) in enumerate(((club.ann, "normal"), (club.bo, "easy")), 4):
        await player.slash("daily")
        await finish(club, table_id, level)
    await club.wait(DAY)
    await capture(club, "news", club.ann, public=True)


async def heights(club: Club, game: str, players: int, turns: int, keep: Path | None) -> None:
    """Every third turn of `normal` players, at its tallest: as it comes, after the draw, and after a pick."""
    table_id, found = await club.start(players, game=game, players=players, name=TABLE_NAME), []
    while len(found) < turns and (table := await club.table(table_id)).open:
        measured = table.tally.turns % 3 == 0 and table.deals[0].state.view(actor_of(table)).has_turn(
            Phase.DRAW
        )
        shots = []
        if measured:
            await club.settle()
            shots.append(await shoot(club, player := await club.actor(table_id)))
        table = await club.manager.update(table_id, normal_move)
        if (
            measured
            and table.open
            and (view := table.deals[0].state.view(actor_of(table))).has_turn(Phase.PLAY)
        ):
            await club.settle()
            shots.append(await shoot(club, player))
            await player.tap(labels_of(player.panel)[0])
            shots.append(await shoot(club, player))
            if len(view.hand) <= BIG_HAND:
                found.append(max(shot.height for shot in shots))
            for step, shot in enumerate(shots if keep else ()):
                shot.save(keep / f"{game}-{table.tally.turns:03}-{step}-{shot.height}.png")
    print(
        f"{game} for {players}, {len(found)} turns: median {median(found):.0f}, worst {max(found)} pixels",
        flush=True,
    )


def normal_move(table: Table, world: World) -> Change:
    return make_own_move(
        table, table.deals[0].number, choose(table.deals[0].state.view(actor_of(table)), "normal"), world
    )


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--heights", type=int, metavar="TURNS", help="for each table")
    parser.add_argument("--table", nargs=2, action="append", metavar=("GAME", "PLAYERS"))
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="for the measured screenshots")
    options = parser.parse_args()
    scenes = [
        lobby,
        turn,
        big_hand,
        samba,
        hand_and_foot,
        bolivia,
        question,
        score,
        match,
        evening,
        review,
        news,
    ]
    if options.keep:
        options.keep.mkdir(parents=True, exist_ok=True)
    if options.heights:
        scenes = [
            partial(heights, game=game, players=int(players), turns=options.heights, keep=options.keep)
            for game, players in options.table or (("canasta", 4), ("samba", 6), ("hand-and-foot", 6))
        ]
    launch = partialmethod(BrowserType.launch, **launch_options())
    with TemporaryDirectory() as folder, patch.object(BrowserType, "launch", launch):
        for number, scene in enumerate(scenes):
            async with open_club(Path(folder) / f"{number}.db", FakeTime()) as club:
                await scene(club)


if __name__ == "__main__":
    asyncio.run(main())
