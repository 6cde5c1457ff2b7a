## Reading what was typed

refused-text-too-long = That is too long: keep it under { $most } characters. `3xK` and `4H-9H` save room.
refused-unreadable-cards = I can't read “{ $text }” as cards. Try `KS`, `K K K`, `3xK`, `kings` or `4H-7H`.
refused-unreadable-move = I can't read “{ $text }” as a move. Try `draw`, `take 7 7`, `meld K K K; discard 4` or `pass`.
refused-unreadable-target = I can't read “{ $text }” as a meld. Give its number or its name, as in `> #2` or `on the jacks`, or write `> new`.
refused-cut-short = That text is cut short, so some of its cards may be missing. Choose the play from the list, or name every card.
refused-no-such-run = Your side has no such sequence.
refused-no-such-canasta = Your side has no such canasta. Name an unfinished meld by its rank, as in `on the jacks`.
refused-cards-left = That does not go out: you would have { card-count } left.
refused-no-cards = Name the cards, as in `KS` or `K K K`.
refused-one-discard = Discard exactly one card, after any melds.
refused-two-readings = “{ $text }” can be read in two ways. Write { $choices }.
refused-which-cards = That could be { $choices }. Say which.
refused-which-meld = That fits more than one meld. Say which: { $choices }.
refused-card-not-held =
    { $held ->
        [0] You have no { $card } to play.
       *[other] You have only { held-count } { $card } to play.
    }
refused-rank-not-held =
    { $held ->
        [0] You have no { $ranks } to play.
        [1] You have only one { $rank } to play.
       *[other] You have only { held-count } { $ranks } to play.
    }

## Writing a play so that it reads back. The notation must know these words.

target-new = new
step-new = { $cards } ({ target-new })
step-top = top card
