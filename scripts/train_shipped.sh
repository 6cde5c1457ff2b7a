#!/usr/bin/env bash
# Every stage behind the shipped players, from seed to weights. Run it again to go on after a stop.
set -euo pipefail
cd "$(dirname "$0")/.."

stage() {  # GAME NUMBER SETTINGS...
    .venv/bin/python -m training "$1" --folder "runs/$1-$2" "${@:3}"
}
# The first players. They may go out and lose the game, and the early stages trust the critic at every table.
first() { stage "$@" --wary 0; }
early=(--large-table 7)
later=(--entropy 0.03 --last-entropy 0.005)

first canasta 1 "${early[@]}"
first canasta 2 "${early[@]}" "${later[@]}" --start-from runs/canasta-1/checkpoint-010.pt \
    --seed 2 --updates 14000 --deals 512 --rate 0.002 --checkpoints 7
first canasta 3 "${later[@]}" --start-from runs/canasta-2/checkpoint-006.pt \
    --seed 3 --updates 1200 --rounds 48 --rate 0.002 --players 6 --players-share 0.45 --checkpoints 3

first samba 1 "${early[@]}" --start-from runs/canasta-1/checkpoint-001.pt --updates 10000 --rate 0.003 --entropy 0.04
first samba 2 "${early[@]}" "${later[@]}" --start-from runs/samba-1/checkpoint-010.pt \
    --seed 2 --updates 7000 --deals 512 --rate 0.002 --checkpoints 5
first samba 3 "${later[@]}" --start-from runs/samba-2/checkpoint-005.pt \
    --seed 3 --updates 900 --rounds 48 --rate 0.002 --players 5 --players-share 0.4 --checkpoints 3

short=(--entropy 0.03 --rate 0.003 --checkpoints 2)
small_batches=(--deals 128 --rounds 40 --rate 0.0025 "${later[@]}")

first hand-and-foot 1 "${early[@]}" "${short[@]}" --start-from runs/canasta-1/checkpoint-010.pt --updates 1400
first hand-and-foot 2 "${small_batches[@]}" --start-from runs/hand-and-foot-1/checkpoint-002.pt \
    --seed 2 --updates 1300 --players-share 0.3 --checkpoints 2

first bolivia 1 "${early[@]}" "${short[@]}" --start-from runs/samba-1/checkpoint-010.pt --updates 1100
first bolivia 2 "${small_batches[@]}" --start-from runs/bolivia-1/checkpoint-002.pt \
    --seed 2 --updates 1900 --players-share 0.3 --checkpoints 2
first bolivia 3 "${small_batches[@]}" --start-from runs/bolivia-2/checkpoint-002.pt \
    --seed 3 --updates 2300 --players 6 --players-share 0.5 --checkpoints 1

# Each goes on from its weights alone, so a new critic must first catch up.
critic() { stage "$1" "$2" --start-from "runs/$1-$(($2 - 1))/$1.npz" --seed "$2" --rounds 32 --player-rate 0 --checkpoints 1 "${@:3}"; }
next() { stage "$1" "$2" --start-from "runs/$1-$(($2 - 1))/checkpoint-001.pt" --seed "$2" --rounds 32 "${@:3}"; }
every_size=(--rate 0.0025 --entropy 0.025 --last-entropy 0.005 --players-share 0.3 --checkpoints 3)
gentle=(--deals 512 --rate 0.003 --player-rate 0.5 --entropy 0.02 --last-entropy 0.003 --duel-pairs 1000)
with_league=("${gentle[@]}" --entropy 0.03 --last-entropy 0.004 --critic-width 256 --league 0.2)

critic canasta 4 --updates 1200
next canasta 5 --updates 12500 "${gentle[@]}"
critic canasta 6 --updates 3000 --critic-width 256
next canasta 7 --updates 9500 "${with_league[@]}"

critic samba 4 --updates 900
next samba 5 --updates 9000 "${gentle[@]}"
critic samba 6 --updates 2200 --critic-width 256
next samba 7 --updates 8500 "${with_league[@]}"

critic bolivia 4 --updates 300 --deals 128 --players-share 0.4
next bolivia 5 --updates 1500 --deals 128 --players-share 0.4 --entropy 0.03 --last-entropy 0.02 --bait 300 --checkpoints 1
next bolivia 6 --updates 3600 "${every_size[@]}"
critic bolivia 7 --updates 900 --players-share 0.3
next bolivia 8 --updates 6600 "${every_size[@]}" --player-rate 0.6

critic hand-and-foot 3 --updates 400 --deals 128 --players-share 0.3
next hand-and-foot 4 --updates 2400 "${every_size[@]}"
critic hand-and-foot 5 --updates 900 --players-share 0.3
next hand-and-foot 6 --updates 6000 "${every_size[@]}" --player-rate 0.6

# Only these stages of the shipped player had sheets to play, or inputs for them.
critic hand-and-foot 7 --updates 700 --bait 150
next hand-and-foot 8 --updates 3000 --rate 0.003 --player-rate 0.7 --entropy 0.035 --last-entropy 0.02 --bait 150 --checkpoints 3
stage hand-and-foot 9 --start-from runs/hand-and-foot-8/checkpoint-003.pt --seed 9 --rounds 32 \
    --updates 10000 --rate 0.003 --player-rate 0.6 --entropy 0.02 --last-entropy 0.003 --bait 400
stage hand-and-foot 10 --start-from runs/hand-and-foot-9/checkpoint-005.pt --seed 10 --rounds 32 \
    --updates 5000 --rate 0.0015 --player-rate 0.5 --entropy 0.01 --last-entropy 0.003 --ready-made 0.7

cp runs/{canasta-7,samba-7,bolivia-8,hand-and-foot-10}/*.npz bot/computer/expert/weights/
