"""How far the present round has come."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class PresentRound:
    sitting_out: tuple[int, ...] = ()  # places whose seats computers have, beside their partners
    seated: int = 0  # how many of its pods have their tables
    next_pod_at: float = 0  # pod by pod, so that no limit of Discord's is met
    resting: bool = False  # its games are over, and the next round has been brought forward
