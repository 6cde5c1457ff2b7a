"""Two people at a match in the real process, who play, plan and talk, and keep their own account of it."""

from bot.engine.view import Phase
from tests.loopback.match import Match
from tests.loopback.process import until
from tests.loopback.server import DM_OFFSET


class SlowMatch(Match):
    def __init__(self, served, rng):
        super().__init__(served)
        self.rng, self.said = rng, []

    async def deal(self):
        await self.ask(self.people[0], "canasta new", players=2, deals=3, **{"at-once": True})
        await until(lambda: self.shown)
        await self.ask(self.people[1], "canasta join")
        ((self.id,),) = self.sql("SELECT id FROM games WHERE guild_id = ?", self.guild_id)

    @property
    def may_move(self):
        return True

    @property
    def mid_turn(self):
        return any(each.state.turn.phase is Phase.PLAY for each in self.table.open_deals)

    async def move(self):
        """A move that got no answer may have been made or not. One that was answered must be on record."""
        table = self.table
        turns = [each for each in table.open_deals if each.state.turn.phase is Phase.PLAY] or table.open_deals
        person = table.awaited_in(turns[0])
        view = table.deal_shown_to(seat := table.seat_of(person)).state.view(seat)
        if view.board.turn.phase is Phase.DRAW:
            move, answer = "draw", await self.ask(person, "draw")
        else:
            move, answer = (
                f"discard {view.hand[0]}",
                await self.ask(person, "discard", card=str(view.hand[0])),
            )
        recorded = self.recorded
        if answer or len(recorded) > len(self.made):
            own, *planned = recorded[len(self.made) :]
            assert own == move and len(planned) % 2 == 0, "a plan plays a whole turn or nothing"
            self.made = recorded
        if answer and move != "draw":
            await self._between_turns(person, seat)

    async def _between_turns(self, person, seat):
        deal = self.table.deal_shown_to(seat)
        if deal.actor != seat:
            await self.ask(person, "plan", card=str(self.rng.choice(deal.state.hands[seat])))
        if len(self.said) < 4 and await self.ask(person, "say", text=(text := f"move {len(self.made)}")):
            self.said.append(text)

    @property
    def recorded(self):
        return [text for text in super().recorded if not text.isdecimal()]

    async def check(self):
        """No answered move or remark is lost or made twice, and each awaited person has one panel."""
        await self.rest()
        table = self.table
        assert self.recorded == self.made
        assert [each.text for each in table.talk if each.text in self.said] == self.said
        for person in table.actor_ids:
            panels = [
                each for each in self.server.visible(person + DM_OFFSET) if "Your turn" in each["content"]
            ]
            assert len(panels) == 1
