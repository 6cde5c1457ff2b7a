## Drawn in pictures, where room is short

picture-player = Spelare { $number }
picture-stock = Talong
picture-pile = Kasthög
picture-frozen = Fryst
picture-blocked = Spärrad
picture-needs = Första lägget kräver { $minimum }
picture-chart-title = Ställningen, giv för giv
picture-deal = Giv

## Alt text

alt-table =
    Bordet. Talongen { $stock ->
        [0] är slut
       *[other] har { $stock } kort
    }.
alt-pile =
    Högen har { $count } kort, med { $top } överst, och är { $state ->
        [frozen] fryst
        [blocked] spärrad
        [frozen-blocked] fryst och spärrad
       *[open] inte fryst
    }.
alt-pile-empty = Högen är tom.
alt-turn = { $name } står på tur.
alt-side =
    { $side }: totalt { $total }, { $held } på hand, { $laid }{ $threes ->
        [0] { "" }
        [one] , 1 röd trea
       *[other] , { $threes } röda treor
    }.
alt-unopened = första lägget kräver { $minimum }
alt-melds =
    { $count ->
        [one] 1 kombination
       *[other] { $count } kombinationer
    } ({ $canastas ->
        [0] ingen canasta
        [one] 1 canasta
       *[other] { $canastas } canastor
    })
alt-hand =
    { $count ->
        [0] Din hand är tom.
       *[other] Din hand med { $count } kort.
    }
alt-fresh = Nytt den här turen: { $cards }.
alt-chart =
    { $count ->
        [one] Ett diagram över ställningen efter den enda given.
       *[other] Ett diagram över ställningen efter var och en av { $count } givar.
    }
