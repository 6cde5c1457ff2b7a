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
