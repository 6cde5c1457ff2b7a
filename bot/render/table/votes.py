"""What a table's people are asked to settle: a stand-in, ending the game, a seat on offer."""

from bot.render import names
from bot.render.actions.table import AcceptSeat, PlayOn, VoteForStandIn, VoteToEnd, WithdrawOffer
from bot.render.message import Button, lines
from bot.render.table.board_text import end_votes_line
from bot.render.words import Words
from bot.tables.sight import Sight


def vote_lines(words: Words, sight: Sight) -> str:
    text = []
    if sight.votes.silent_seat is not None and sight.stand_in_voters:
        votes, needed = sight.stand_in_tally
        name = names.player(words, sight, sight.votes.silent_seat)
        text.append(words("silent-seat", name=name, votes=votes, voters=needed))
    if sight.votes.invite:
        name = names.player(words, sight, sight.votes.invite.seat)
        text.append(words("invite-pending", mention=f"<@{sight.votes.invite.user_id}>", name=name))
    return lines(text, end_votes_line(words, sight))


def vote_buttons(words: Words, sight: Sight) -> list[Button]:
    """In the channel, all of them; for a player, those that are theirs to tap."""
    public, buttons = sight.reader is None, []
    if _may_seat_stand_in(sight) or (public and sight.stand_in_voters):
        buttons.append(Button(words("button-stand-in"), VoteForStandIn(sight.id, sight.votes.silent_seat)))
    if sight.votes.to_end:
        if sight.reader not in sight.votes.to_end:
            buttons.append(Button(words("button-agree-end"), VoteToEnd(sight.id), "danger"))
        buttons.append(Button(words("button-play-on"), PlayOn(sight.id)))
    if sight.votes.invite and public:
        buttons.append(Button(words("button-accept"), AcceptSeat(sight.id), "success"))
    if sight.votes.invite and (public or sight.seats[sight.votes.invite.seat].user_id == sight.reader):
        buttons.append(Button(words("button-withdraw"), WithdrawOffer(sight.id)))
    return buttons


def vote_notice(words: Words, sight: Sight) -> str:
    """For the push notification of someone whose vote is wanted."""
    table = names.table_title(words, sight)
    if sight.votes.silent_seat is not None and _may_seat_stand_in(sight):
        return words("notice-silent", table=table, name=names.player(words, sight, sight.votes.silent_seat))
    if sight.votes.to_end and sight.reader in sight.end_voters and sight.reader not in sight.votes.to_end:
        return words(
            "notice-end-vote",
            table=table,
            name=names.player(words, sight, sight.seat_of(sight.votes.to_end[0])),
        )
    return ""


def news_line(words: Words, sight: Sight) -> str:
    return (
        words(f"news-{sight.inbox.news}", table=names.table_title(words, sight)) if sight.inbox.news else ""
    )


def _may_seat_stand_in(sight: Sight) -> bool:
    return sight.reader in sight.stand_in_voters and sight.reader not in sight.votes.for_stand_in
