"""How a season ends."""

from dataclasses import dataclass

from bot.club.draw import Team


@dataclass(frozen=True, slots=True, kw_only=True)
class Ending:
    closing: bool = False  # no round is to come, and the last games are being played out
    stopped: bool = False  # by its organiser
    last_round_void: bool = False  # it was stopped in that round, which does not count
    ended_at: float | None = None
    champions: tuple[Team, ...] | None = None  # as last announced, once a finished season has been corrected

    @property
    def begun(self) -> bool:
        return self.closing or self.stopped
