number = { $value }
list-and = { $most } och { $last }
list-or = { $most } eller { $last }
list-more = { $count } till

rank-index =
    { $rank ->
        [15] Joker
        [14] E
        [13] K
        [12] D
        [11] Kn
       *[other] { $rank }
    }
rank-one =
    { $rank ->
        [15] joker
        [14] ess
        [13] kung
        [12] dam
        [11] knekt
        [10] tia
        [9] nia
        [8] åtta
        [7] sjua
        [6] sexa
        [5] femma
        [4] fyra
        [3] trea
       *[2] tvåa
    }
rank-many =
    { $rank ->
        [15] jokrar
        [14] ess
        [13] kungar
        [12] damer
        [11] knektar
        [10] tior
        [9] nior
        [8] åttor
        [7] sjuor
        [6] sexor
        [5] femmor
        [4] fyror
        [3] treor
       *[2] tvåor
    }
suit-name =
    { $suit ->
       *[S] spader
        [H] hjärter
        [D] ruter
        [C] klöver
    }
card-name = { $suit } { $rank }
card-copies = { $card } ({ $count })
card-run = { $low } till { $high }
card-count = { $count } kort
