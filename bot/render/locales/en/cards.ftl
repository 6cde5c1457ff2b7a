number = { $value }
list-and = { $most } and { $last }
list-or = { $most } or { $last }
list-more = { $count } more

rank-index =
    { $rank ->
        [15] Joker
        [14] A
        [13] K
        [12] Q
        [11] J
       *[other] { $rank }
    }
rank-one =
    { $rank ->
        [15] joker
        [14] ace
        [13] king
        [12] queen
        [11] jack
        [10] ten
        [9] nine
        [8] eight
        [7] seven
        [6] six
        [5] five
        [4] four
        [3] three
       *[2] two
    }
rank-many =
    { $rank ->
        [15] jokers
        [14] aces
        [13] kings
        [12] queens
        [11] jacks
        [10] tens
        [9] nines
        [8] eights
        [7] sevens
        [6] sixes
        [5] fives
        [4] fours
        [3] threes
       *[2] twos
    }
suit-name =
    { $suit ->
       *[S] spades
        [H] hearts
        [D] diamonds
        [C] clubs
    }
card-name = { $rank } of { $suit }
card-copies = { $card } ({ $count })
card-run = { $low } to { $high }
card-count =
    { $count ->
        [one] 1 card
       *[other] { $count } cards
    }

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

refused-no-such-group = Your side has no group of { $ranks }.

# The referee's refusals. $key is a path into the request, such as melds[0][1].

refused-line-too-long = The line is longer than { $most } KiB.
refused-line-not-utf8 = The line is not UTF-8, from byte { $byte }. Save the file as UTF-8.
refused-line-is-utf16 = The line has zero bytes, as UTF-16 and UTF-32 do. Save the file as UTF-8.
refused-line-blank = The line is blank. Each line must hold one request.
refused-line-is-array = The line begins a JSON array. Put each request on a line of its own, with no brackets around them, as `jq -c '.[]'` does.
refused-line-not-request = The line does not begin a JSON object: “{ $text }”. Each request must be whole on one line, not pretty-printed, with no comments.
refused-line-unfinished = The line ends before its JSON does. It lacks a closing bracket, or is pretty-printed over several lines, which `jq -c` joins.
refused-line-trailing-comma = The line has a trailing comma at column { $column }. Remove it.
refused-line-goes-on = The line goes on after its request, at column { $column }: “{ $text }”. Each line must hold one request, and nothing else.
refused-line-not-json = The line is not valid JSON at column { $column }, “{ $text }”: { $reason }.
refused-line-beyond-json = The line's JSON is nested too deeply, or has a number of thousands of digits.
refused-unknown-level = There is no such computer player. The levels are: { $levels }.

# The rule's own refusal follows this one.
refused-position-invalid = "{ $key }" is not valid.
refused-position-needs-object = "{ $key }" must be a JSON object.
refused-position-needs-list = "{ $key }" must be a list.
refused-position-needs-text = "{ $key }" must be a string.
refused-position-needs-flag = "{ $key }" must be true or false.
refused-position-needs-number = "{ $key }" must be a whole number.
refused-position-needs-suits = "{ $key }" must give each card's rank and suit, such as KS or 10H.
refused-position-length = "{ $key }" must have { $need } entries at this table, and has { $count }.
refused-position-range = "{ $key }" must be from 0 to { $high }.
refused-position-from-one = "{ $key }" must be 1 or more.
refused-position-choice = "{ $key }" must be one of: { $allowed }.
refused-position-house-rule = "{ $key }" names an unknown house rule. The house rules are: { $allowed }.
refused-position-red-three-held = "{ $key }" holds a red three. Those are never held: list it under "red_threes".
refused-position-red-threes-only = "{ $key }" may hold only 3H and 3D.
refused-position-too-large = "{ $key }" holds more than { $most } cards.
refused-position-list-too-long = "{ $key }" has more than { $most } entries.
refused-position-number-too-large = "{ $key }" may have at most 15 digits.
