"""The Review button, after a deal."""

from dataclasses import replace

from bot.computer import choose
from bot.engine.moves import Finish
from bot.engine.notation import write_move
from bot.engine.view import Phase
from bot.manager import coaching, playing, seating
from bot.tables import seats
from bot.tables.concerns.result import Result
from bot.tables.header import Seat
from bot.tables.table import Change
from bot.tables.turn.commands import Command
from tests.club import labels_of, text_of
from tests.tabletop import actor_of, awaited, started


def wasteful(view):
    """It throws its wilds away."""
    wilds = [card for card in view.hand if card.wild]
    if view.has_turn(Phase.PLAY) and wilds and len(view.hand) > 1:
        return Finish((), wilds[-1])
    return choose(view, "easy")


async def play_deal(manager, player, moves=None):
    """The first deal of table 1, with this player's moves for every person."""
    while not (table := await manager.games.load(1)).scores and table.tally.moves != moves:
        move = write_move(player(table.deals[0].state.view(actor_of(table))))
        await playing.command(
            manager, 1, awaited(table), Command(move) if move in ("yes", "no") else Command("whole", move)
        )


def scored(club):
    return next(message for message in club.public() if "Review" in labels_of(message))


async def test_a_rated_games_player_pages_through_their_own_worst_decisions(club, monkeypatch):
    await club.start(2, players=2)
    assert (await club.table()).setup.rated
    assert "once it is over" in await club.ann.forge(club.public()[-1], "c1:1:review::1")
    await play_deal(club.manager, wasteful)
    await club.settle()

    first = await club.ann.tap("Review", scored(club))
    assert first.ephemeral and first.attachments
    for part in (
        "review of deal 1",
        "The biggest gain was on",
        "Decision 1 of",
        "You chose to",
        "Expert would",
        "points, judged by what you could see",
    ):
        assert part in text_of(first)
    asking = coaching.experts_review
    monkeypatch.delattr(coaching, "experts_review")  # a page is turned with no new playouts
    assert labels_of(first) == ["Next"]
    page = await club.ann.tap("Next", first)
    assert "Decision 2 of" in text_of(page)
    while "Next" in labels_of(page):
        page = await club.ann.tap("Next", page)
    assert labels_of(page) == ["Previous"]

    monkeypatch.setattr(coaching, "experts_review", asking, raising=False)

    _, review = await coaching.review(club.manager, 1, club.ann.id, 1)
    assert {finding.view.seat for finding in review.remarks.findings} == {
        (await club.table()).seat_of(club.ann.id)
    }
    assert "not seated" in text_of(await club.cy.tap("Review", scored(club))).replace(
        "have no seat", "not seated"
    )
    assert "once it is over" in await club.ann.forge(scored(club), "c1:1:review::2")
    assert "Review" in labels_of(await club.bo.slash("canasta history", deal=1))

    await club.bo.slash("canasta settings", **{"text-only": True})
    written = await club.bo.tap("Review", scored(club))
    assert not written.attachments and "Your hand" in text_of(written)


async def test_it_says_so_when_it_finds_nothing(club):
    await club.start(2, players=2, deals=1)
    await play_deal(club.manager, lambda view: choose(view, "expert"))
    await club.settle()
    text = text_of(await club.ann.tap("Review", scored(club)))
    assert "no choice of yours" in text and "Well played" in text
    assert text.index("outscored") < text.index("decided the game") < text.index("no choice of yours")


async def test_moves_made_by_the_seats_last_holder_are_not_ones_own(manager):
    await started(manager, players=2)
    await play_deal(manager, wasteful, moves=12)
    seat = (await manager.games.load(1)).seat_of(1)
    await manager.update(1, lambda table, _: seats.invite(table, 1, seat, 3, moderator=False))
    await seating.accept_seat(manager, 1, Seat(3, "Cy"))
    await play_deal(manager, wasteful)
    (_, newcomer), (_, stayer) = [await coaching.review(manager, 1, user_id, 1) for user_id in (3, 2)]
    assert (newcomer.turns[0], stayer.turns[0]) == (4, 1)


async def test_a_stand_ins_moves_are_not_reviewed(club):
    await club.start(1, players=2, deals=1)
    await club.manager.update(1, lambda table, _: Change(replace(table, result=Result(playing_out=True))))
    await club.settle()
    assert "nothing to review" in text_of(await club.ann.tap("Review", scored(club)))
