"""Many deals at once, each taken one choice further at a time. All of this is compiled."""

import numpy as np

from bot.computer.expert.faces import (
    BLACK_THREE,
    DEUCE,
    JOKER,
    NATURALS,
    RED_THREE,
    SUIT_COUNT,
)
from bot.computer.expert.inputs import write_position, write_step
from bot.computer.expert.position import MOST_STEPS, OVER, side_number
from bot.computer.expert.steps import verb_in
from training.batches import DEALS, ENTRIES, SAMPLES, ChoiceBatch, Log, Memory
from training.compiling import compiled, inner
from training.peeking import write_hidden
from training.records import Array, copy_row, dtype_of
from training.rewards import write_rewards, write_standing
from training.simulator import SimulatedDeal, deal_out, next_choice, play

DEAL = dtype_of(SimulatedDeal())
_OTHER_CARDS = (DEUCE,) * 4 + (JOKER, JOKER, BLACK_THREE, BLACK_THREE, RED_THREE, RED_THREE)
# A choice teaches little when the player is sure of it, so below this doubt only a share is remembered.
_DOUBT = 0.2
_LEAST_REMEMBERED = 0.08
_UNLIKELY = 0.002  # a step with less chance than this is left out of what is learned from


@compiled
def seed_chance(seed: int) -> None:
    np.random.seed(seed)


@compiled
def deal_afresh(deals: Array, index: int, starts: Array, start: int) -> None:
    rivals, bait = deals[index].rivals, deals[index].bait
    deals[index : index + 1].view(np.uint8)[:] = 0
    deal, setup, cards = deals[index], starts[start].setup, 0
    for _ in range(setup.packs):
        for card in range(NATURALS + len(_OTHER_CARDS)):
            natural = card if setup.sequences else card - card % SUIT_COUNT
            other = np.random.randint(cards + 1)
            deal.stock[cards] = deal.stock[other]
            deal.stock[other] = natural if card < NATURALS else _OTHER_CARDS[card - NATURALS]
            cards += 1
    deal.rivals, deal.bait = rivals, bait
    deal_out(deal, starts[start], cards)
    next_choice(deal)


@compiled
def observe(deals: Array, choices: ChoiceBatch) -> None:
    (ranks, suits, table, amounts), steps, verbs, owners, firsts = choices
    at = 0
    for index in range(len(deals)):
        position, scratch, own_ranks = deals[index].position, deals[index].scratch, ranks[index]
        firsts[index] = at
        if position.phase == OVER:
            continue
        if at + scratch.step_count > len(steps):
            raise RuntimeError("too many steps")
        write_position(position, scratch, own_ranks, suits[index], table[index], amounts[index])
        for number in range(scratch.step_count):
            write_step(position, scratch, scratch.steps[number], own_ranks, steps[at])
            verbs[at], owners[at] = verb_in(scratch.steps[number]), index
            at += 1
    firsts[len(deals)] = at


@inner
def _is_rivals_turn(deal: SimulatedDeal) -> bool:
    return deal.rivals >> side_number(deal.position.setup, deal.position.actor) & 1 == 1


@inner
def _advance(deal: SimulatedDeal, number: int) -> None:
    play(deal, deal.scratch.steps[number])
    next_choice(deal)


@compiled
def play_best(deals: Array, firsts: Array, scores: Array, rival_scores: Array) -> None:
    for index in range(len(deals)):
        if deals[index].position.phase != OVER:
            own = rival_scores if _is_rivals_turn(deals[index]) else scores
            _advance(deals[index], int(np.argmax(own[firsts[index] : firsts[index + 1]])))


@compiled
def play_and_remember(
    deals: Array, starts: Array, choices: ChoiceBatch, scores: Array, rival_scores: Array, memory: Memory
) -> None:
    """Draw a step in each deal by its score, and deal again where that ends it."""
    chances, firsts = np.zeros(MOST_STEPS, np.float32), choices.firsts
    for index in range(len(deals)):
        deal, first, count = deals[index], firsts[index], firsts[index + 1] - firsts[index]
        if _is_rivals_turn(deal):
            pick = int(np.argmax(rival_scores[first : first + count]))
        else:
            best = int(np.argmax(scores[first : first + count]))
            pick = _draw_step(scores[first : first + count], best, chances)
            share = min(1.0, max(_LEAST_REMEMBERED, (1 - chances[best]) / _DOUBT))
            typical = np.random.random() < share
            if typical or pick != best:
                memory.weights[memory.counts[SAMPLES]] = 1 / share if pick == best else 1
                _remember_choice(choices, index, chances, pick, memory)
                _remember_position(deal, index, choices, typical, memory)
        _advance(deal, pick)
        if deal.position.phase == OVER:
            entry = _new_entry(deal, index, -1, memory.log, memory.counts)
            write_rewards(deal.position, deal.scores, deal.bait, memory.log.values[entry])
            memory.counts[DEALS] += 1
            deal_afresh(deals, index, starts, np.random.randint(len(starts)))


@compiled
def remember_where_they_stand(deals: Array, choices: ChoiceBatch, memory: Memory) -> None:
    """Remember each deal's position, whose value to the critic stands in for its end."""
    for index in range(len(deals)):
        _remember_position(deals[index], index, choices, True, memory)


@inner
def _draw_step(scores: Array, best: int, chances: Array) -> int:
    total = 0.0
    for number in range(len(scores)):
        chances[number] = np.exp(scores[number] - scores[best])
        total += chances[number]
    pick, left = best, np.random.random()
    for number in range(len(scores)):
        chances[number] /= total
        if 0 <= left < chances[number]:
            pick = number
        left -= chances[number]
    return pick


@inner
def _remember_choice(choices: ChoiceBatch, index: int, chances: Array, pick: int, memory: Memory) -> None:
    sample, kept, first = memory.counts[SAMPLES], memory.choices, choices.firsts[index]
    at = kept.firsts[sample]
    for number in range(choices.firsts[index + 1] - first):
        if number == pick:
            memory.picks[sample] = at
        if number == pick or chances[number] > _UNLIKELY:
            copy_row(choices.steps, first + number, kept.steps, at)
            kept.verbs[at], kept.owners[at] = choices.verbs[first + number], sample
            at += 1
    kept.firsts[sample + 1] = at


@inner
def _remember_position(
    deal: SimulatedDeal, index: int, choices: ChoiceBatch, typical: bool, memory: Memory
) -> None:
    sample, now, kept = memory.counts[SAMPLES], choices.positions, memory.choices.positions
    copy_row(now.ranks, index, kept.ranks, sample)
    copy_row(now.suits, index, kept.suits, sample)
    copy_row(now.table, index, kept.table, sample)
    copy_row(now.amounts, index, kept.amounts, sample)
    ranks, suits, table, amounts = memory.hidden
    write_hidden(deal.position, ranks[sample], suits[sample], table[sample], amounts[sample])
    entry = _new_entry(deal, index, sample, memory.log, memory.counts)
    write_standing(deal.position, deal.bait, memory.log.values[entry])
    memory.log.typical[entry] = typical
    memory.counts[SAMPLES] += 1


@inner
def _new_entry(deal: SimulatedDeal, index: int, sample: int, log: Log, counts: Array) -> int:
    entry: int = counts[ENTRIES]
    setup = deal.position.setup
    log.deal[entry], log.sample[entry], log.side[entry] = index, sample, deal.position.actor % setup.sides
    log.players[entry], log.sides[entry] = setup.players, setup.sides
    counts[ENTRIES] += 1
    return entry
