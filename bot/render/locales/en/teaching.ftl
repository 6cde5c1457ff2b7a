## Levels

option-level = level
    .about = How well the computer players play; normal unless you choose
choice-easy = Easy
choice-normal = Normal
choice-hard = Hard

## Hints

command-hint = hint
    .about = Get a suggested move, and the reason for it
option-hints = hints
    .about = Allow hints. Otherwise they are on, unless every player is a person
hints-unless-rated = With people in every seat, the game is rated and has no hints.
hints-on = Hints are on.
hints-off = Hints are off.
refused-hints-off = Hints are off at this table. A rated game has them only if it is made with the `hints` option.
button-hint = Hint
button-hinted = Play this
hint = **Hint:** { $move }.
reason-lesson = That is the lesson's next step.

move-draw = draw from the stock
move-pass = pass
move-take = take the pile with { $melds }
move-meld = meld { $melds }
move-ask = ask your partner, ready to { $move }
move-yes = answer yes
move-no = answer no
