#!/usr/bin/env bash
# Every stage behind the shipped players, from seed to weights. Run it again to go on after a stop.
set -euo pipefail
cd "$(dirname "$0")/.."

stage() {  # GAME NUMBER SETTINGS...
    .venv/bin/python -m training "$1" --folder "runs/$1-$2" "${@:3}"
}
# These stages trust the critic at every table, which the later ones put right for five and six players.
early=(--large-table 7)
later=(--entropy 0.03 --last-entropy 0.005)

stage canasta 1 "${early[@]}"
stage canasta 2 "${early[@]}" "${later[@]}" --start-from runs/canasta-1/checkpoint-010.pt \
    --seed 2 --updates 14000 --deals 512 --rate 0.002 --checkpoints 7
stage canasta 3 "${later[@]}" --start-from runs/canasta-2/checkpoint-006.pt \
    --seed 3 --updates 1200 --rounds 48 --rate 0.002 --players 6 --players-share 0.45 --checkpoints 3

stage samba 1 "${early[@]}" --start-from runs/canasta-1/checkpoint-001.pt --updates 10000 --rate 0.003 --entropy 0.04
stage samba 2 "${early[@]}" "${later[@]}" --start-from runs/samba-1/checkpoint-010.pt \
    --seed 2 --updates 7000 --deals 512 --rate 0.002 --checkpoints 5
stage samba 3 "${later[@]}" --start-from runs/samba-2/checkpoint-005.pt \
    --seed 3 --updates 900 --rounds 48 --rate 0.002 --players 5 --players-share 0.4 --checkpoints 3

short=(--entropy 0.03 --rate 0.003 --checkpoints 2)
small_batches=(--deals 128 --rounds 40 --rate 0.0025 "${later[@]}")

stage hand-and-foot 1 "${early[@]}" "${short[@]}" --start-from runs/canasta-1/checkpoint-010.pt --updates 1400
stage hand-and-foot 2 "${small_batches[@]}" --start-from runs/hand-and-foot-1/checkpoint-002.pt \
    --seed 2 --updates 1300 --players-share 0.3 --checkpoints 2

stage bolivia 1 "${early[@]}" "${short[@]}" --start-from runs/samba-1/checkpoint-010.pt --updates 1100
stage bolivia 2 "${small_batches[@]}" --start-from runs/bolivia-1/checkpoint-002.pt \
    --seed 2 --updates 1900 --players-share 0.3 --checkpoints 2
stage bolivia 3 "${small_batches[@]}" --start-from runs/bolivia-2/checkpoint-002.pt \
    --seed 3 --updates 2300 --players 6 --players-share 0.5 --checkpoints 1

cp runs/{canasta,samba,bolivia}-3/*.npz runs/hand-and-foot-2/*.npz bot/computer/expert/weights/
