"""Over random matches, each person's messages tell them all that happened, under the right deal."""

import re
from collections import Counter
from random import Random
from typing import NamedTuple

import pytest

from bot.computer import choose
from bot.engine import events as happened
from bot.engine.game import shuffler
from bot.engine.moves import Answer, Ask, Finish, Take
from bot.engine.notation import write_steps
from bot.manager import history
from bot.render.table.recap import recap_lines
from bot.render.words import Words
from bot.tables import bookmarks
from bot.tables.log import SeatChanged
from bot.tables.timing.pace import DAY, HOUR
from tests.club import labels_of, text_of

DEALS, STOCK = 3, 18
DEAL_OF_A_MESSAGE = re.compile(
    r"#\d+ · \W*Deal (\d)|^\W*Deal (\d)(?:$|, page| · \w+ more wait)", re.MULTILINE
)
DEAL_OF_A_LINE = re.compile(r"\W*Deal (\d)")


class Fact(NamedTuple):
    """Something to be told: one line under its deal must hold all the phrases."""

    deal: int
    kind: str
    phrases: tuple[str, ...]
    place: int  # tells equal facts apart


def bare(text):
    return re.sub("[\ufe0e\u2060*`]", "", text).replace("\xa0", " ")


def lines_by_deal(text):
    named = DEAL_OF_A_MESSAGE.search(text)
    shown = int(named[1] or named[2]) if named else None
    for line in text.splitlines():
        own = DEAL_OF_A_LINE.match(line)
        yield int(own[1]) if own else shown, line


def mixed_decks(rng):
    """Short decks. Every other one has so few ranks that someone can soon go out."""
    shuffle, dealt = shuffler(rng), []

    def deck(rules):
        left_out = "34567" if len(dealt) % 2 else ""
        cards = tuple(card for card in shuffle(rules) if card[0] not in left_out)
        dealt.append(cards[: rules.players * rules.hand_size + STOCK])
        return dealt[-1]

    return deck


class Reader:
    """A person who reads their DM when they look in, and every reply, and follows each pointer to Moves."""

    def __init__(self, match, player, seat):
        self.match, self.player, self.seat = match, player, seat
        self.untold, self.versions, self.plans = [], set(), Counter()

    def note(self, message):
        shown = list(lines_by_deal(text_of(message)))
        for deal, line in shown:
            told = {}  # a line tells only the latest of equal facts
            for fact in self.untold:
                if fact.deal == deal and all(phrase in line for phrase in fact.phrases):
                    told[fact.phrases] = fact
            self.untold = [fact for fact in self.untold if fact not in told.values()]

    async def read(self, message):
        await self.match.take_stock()
        self.note(message)
        if "under Moves" in text_of(message):
            await self.follow_pointer(message)
        return message

    async def follow_pointer(self, message):
        if "Moves, in the details" in text_of(message):
            message = await self.player.tap("Details", message)
            if not labels_of(message):
                return  # the deal has ended since, so its ending must tell the rest
        page = await self.player.tap("Moves", message)
        self.note(page)
        while ", page 1 of" not in text_of(page):
            page = await self.player.tap("Earlier", page)
            self.note(page)

    async def read_dms(self):
        for message in self.player.dms:
            if (version := (message.id, text_of(message))) not in self.versions:
                self.versions.add(version)
                await self.read(message)

    async def send(self, command, **options):
        return await self.read(await self.player.slash(command, **options))

    async def shown_deal(self):
        return (await self.match.club.table()).deal_shown_to(self.seat)

    async def visit(self):
        await self.read_dms()
        if (await self.match.club.table()).seats[self.seat].away:
            await self.send("canasta back")
        while (table := await self.match.club.table()).open and table.turns_of(self.seat):
            number = (await self.shown_deal()).number
            reply = await self.move()
            await self.perhaps_plan(reply, number)

    async def move(self):
        deal = await self.shown_deal()
        if deal.actor != self.seat:
            return await self.send("draw")  # which only shows the deal that waits
        move = choose(deal.state.view(self.seat), "normal")
        match move.finish if isinstance(move, Ask) else move:
            case Finish(steps, discard):
                return await self.finish(steps, discard)
            case Take(steps):
                return await self.send("take", cards=write_steps(steps))
            case Answer():
                return await self.send("answer", answer=self.match.rng.choice(["yes", "yes", "no"]))
        return await self.send(move.kind)

    async def finish(self, steps, discard):
        if steps:
            reply = await self.send("meld", cards=write_steps(steps))
            if "I show it first" in text_of(reply):
                return reply
        if discard:
            reply = await self.send("discard", card=str(discard))
        return await self.send("ask") if "Ask partner" in labels_of(reply) else reply

    async def perhaps_plan(self, reply, number):
        label = next((each for each in labels_of(reply) if each.startswith("Plan")), None)
        if label is None or self.match.rng.random() < 0.3:
            return
        table = await self.match.club.table()
        number = int(label[-1]) if label[-1].isdigit() else table.deal_shown_to(self.seat).number
        if (deal := table.find_deal(number)) and self.seat not in deal.plans:
            question = await self.read(await self.player.tap(label, reply))
            if "Which card will you discard" not in text_of(question):
                return  # stand-ins have played on since the reply
            cards = [each for each in labels_of(question) if each not in ("Moves", "Back")]
            card = self.match.rng.choice(cards)
            await self.read(await self.player.tap(card, question))
            self.plans[number] += 1


class Match:
    """Plays a match, and keeps what each person is owed from the table's log and its plans' reports."""

    def __init__(self, club, seed, text_only):
        self.club, self.rng, self.words = club, Random(seed), Words(text_only=text_only)
        self.readers, self.logged, self.counted = [], 0, Counter()
        # A draw goes without saying, and a picture shows the red threes.
        self.unsaid = happened.Drew if text_only else (happened.Drew, happened.RedThrees)
        self.reports, self.kinds = Counter(), Counter()

    async def begin(self):
        self.club.manager._shuffle = mixed_decks(self.rng)
        for player in self.club.people[:4]:
            await player.slash("canasta settings", **{"text-only": self.words.text_only})
        await self.club.start(pace="daily", deals=DEALS, **{"at-once": True})
        by_id = {player.id: player for player in self.club.people}
        people = (await self.club.table()).people
        self.readers = [Reader(self, by_id[user_id], seat) for seat, user_id in enumerate(people)]

    async def play(self):
        while (await self.club.table()).open:
            reader, luck = self.rng.choice(self.readers), self.rng.random()
            if luck < 0.06:
                await self.club.wait(DAY + HOUR)
            elif luck < 0.14:
                await reader.send("canasta away")
            else:
                await reader.visit()
        await self.club.wait(HOUR)
        for reader in self.readers:
            await reader.read_dms()

    def owe(self, reader, deal, kind, *phrases):
        self.kinds[kind] += 1
        reader.untold.append(Fact(deal, kind, tuple(map(bare, phrases)), self.kinds[kind]))

    def report(self, seat, report):
        card = self.words.card(report.card)
        self.reports[seat, report.deal] += 1
        if report.stop:
            phrases = f"Your plan to discard {card} stopped", self.words(f"stop-{report.stop}")
        else:
            phrases = (f"Your plan drew {self.words.cards(report.drew)} and discarded {card}",)
        self.owe(self.readers[seat], report.deal, "report", *phrases)

    async def take_stock(self):
        logged = (await self.club.table()).tally.logged
        for number in range(1, DEALS + 1) if logged > self.logged else ():
            sight, _ = await history.deal_sight(self.club.manager, 1, number)
            events = [each for each in sight.events if isinstance(each, happened.MoveEvent | happened.Scored)]
            for event in events[self.counted[number] :]:
                self.happened(sight, number, event)
            self.counted[number] = len(events)
        self.logged = logged

    def happened(self, sight, number, event):
        if isinstance(event, happened.Scored):
            how = bare(recap_lines(self.words, sight, [event])[0]).rpartition(")")[2]
            for reader in self.readers:
                self.owe(reader, number, "ending", how)
        elif not isinstance(event, self.unsaid):
            name = sight.seats[event.seat].name
            (line,) = recap_lines(self.words, sight, [event], brief=self.words.drawn)
            deed = re.sub(r"^\*\*.*?\*\* (\(.*?\) )?(melded |added )?|\.$", "", line)
            for reader in self.readers:
                if reader.seat != event.seat or event.by_computer:
                    self.owe(reader, number, type(event).__name__, name, deed)


@pytest.mark.parametrize(("seed", "text_only"), [(1, True), (2, True), (5, True), (1, False)])
async def test_everyone_is_shown_every_move_question_ending_and_report_under_its_deal(
    club, monkeypatch, seed, text_only
):
    match, reporting = Match(club, seed, text_only), bookmarks.reporting

    def noted(table, seat, report):
        match.report(seat, report)
        return reporting(table, seat, report)

    monkeypatch.setattr(bookmarks, "reporting", noted)
    await match.begin()
    await match.play()
    assert {reader.player.name: reader.untold for reader in match.readers if reader.untold} == {}
    planned = {(each.seat, deal): count for each in match.readers for deal, count in each.plans.items()}
    assert match.reports == planned
    events = await club.manager.games.events(1, 0, match.logged)
    assert {"timed-out", "away"} <= {each.how for each in events if isinstance(each, SeatChanged)}
    assert {"report", "Asked", "Answered", "ending"} <= set(match.kinds)
