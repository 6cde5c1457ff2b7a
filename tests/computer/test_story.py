import pytest

from benchmarks.strength import each_move
from bot.computer.advice import Haul, Margin, Moment, Story
from bot.computer.review.story import story_of
from bot.engine.replay import replay
from bot.engine.rules.variants import GAMES, rules_for
from bot.engine.scoring import DealScore, Ending, SideScore, score_deal
from tests.positions import position


def boards_of(played):
    return [played[0].before.board(), *(each.after.board() for each in played)]


def test_it_names_the_pile_and_the_canasta_that_made_the_margin():
    deal = position("QS QH 4C", "KS KH KD", pile="QC QC QD QS KC KC 4D QD", players=2)
    played = list(replay(deal, ["take QS QH", "meld QC QC QD QS, KC KC; discard 4C", "draw"]))
    boards = boards_of(played)
    score = score_deal(boards[-1], played[-1].after.hands, Ending("pass", 1))
    first = Moment(seat=0, turn=1)
    told = Story(0, 1, Margin("natural", 500, 0, first), Haul(8, 0, 8, first))
    assert story_of(boards, score, 0) == story_of(boards, score, 1) == told


def test_a_level_deal_has_no_margin():
    score = DealScore(Ending("pass", 0), (SideScore(()), SideScore(())), (0, 0))
    assert story_of([position("4C").board()] * 2, score, 1) == Story(1, 0)


@pytest.mark.parametrize("game", GAMES)
def test_every_side_is_told_of_its_own_result(game):
    played = list(each_move(rules_for(game, 3), 0, ["easy"] * 3))
    score = played[-1].after.score()
    points = [side.points for side in score.sides]
    for side in range(3):
        story = story_of(boards_of(played), score, side)
        assert points[story.winner] == max(points) and side in (story.winner, story.loser)
        assert story.margin.winners > story.margin.losers
