## Levels

option-level = level
    .about = How well the computer players play; normal unless you choose
choice-easy = Easy
choice-normal = Normal
choice-hard = Hard
choice-expert = Expert

## Hints

command-hint = hint
    .about = Get a suggested move, and the reason for it
option-hints = hints
    .about = Allow hints. Otherwise they are on, unless every player is a person
hints-unless-rated = With people in every seat, the game is rated and has no hints.
hints-on = Hints are on.
hints-off = Hints are off.
refused-hints-off = Hints are off at this table. League games and daily deals never have them, and a rated game only if it is made with the `hints` option.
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

## The review of a deal.

button-review = Review
review-title = **{ $table } · review of deal { $number }**
review-decision = Decision { $place } of { $count }, on your turn { $turn }
review-played = **You chose to** { $move }.
review-better = **Expert would** { $move }.
review-fair = Expert judges by what you could see then, and not by how the cards fell.
review-nothing = Expert looked at { $count ->
        [one] your one decision
       *[other] your { $count } decisions
    } with what you could see then, and found nothing that it clearly disagrees with.
review-no-moves = No move of your own is on record for this deal, so there is nothing to review.
refused-review-too-early = A deal can be reviewed once it is over.
