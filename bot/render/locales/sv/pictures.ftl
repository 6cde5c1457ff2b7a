## Drawn in pictures, where room is short

picture-player = Spelare { $number }
picture-stock = Talong
picture-pile = Kasthög
picture-frozen = Fryst
picture-blocked = Spärrad
picture-chart-title = Ställningen, giv för giv
picture-deal = Giv

## Alt text

alt-table =
    Talongen { $stock ->
        [0] är slut
       *[other] har { $stock } kort
    }.
alt-pile =
    Kasthögen har { card-count }, med { $top } överst{ $state ->
        [frozen] , och är fryst
        [blocked] , och är spärrad
        [frozen-blocked] , och är fryst och spärrad
       *[open] { "" }
    }.
alt-pile-empty = Högen är tom.
alt-melds = Kombinationer: { $melds }.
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
picture-frozen-blocked = Fryst, spärrad
picture-draft = Utkast · { $need }
picture-draft-short = Utkast: { $points } av { $minimum }
picture-deal-over = Giv { $number } är slut
picture-nobody = Ingen
picture-went-out = gick ut
picture-asked = ”Får jag gå ut?”
picture-piles = Talong { $stock } · hög { $pile }
alt-player = { $name } ({ $held })
alt-acting = { $name } ({ $held }, i tur)
alt-total = totalt { $total }
alt-drafted = { $meld } (utkast)

## The rows of a deal's scores

sheet-natural = Rena canastor
sheet-mixed = Orena canastor
sheet-samba = Sambor
sheet-melded = Nerlagda kort
sheet-red-threes = Röda treor
sheet-out = Utgång
sheet-hand = Kort på handen
sheet-deal = Given
sheet-total = Totalt

## Drawn in pictures, where room is short

picture-books-natural =
    { $count ->
        [one] ren
       *[other] { $count } rena
    }
picture-books-mixed =
    { $count ->
        [one] oren
       *[other] { $count } orena
    }
picture-lacks-natural =
    { $count ->
        [one] 1 ren
       *[other] { $count } rena
    }
picture-lacks-mixed =
    { $count ->
        [one] 1 oren
       *[other] { $count } orena
    }

## Alt text

alt-books-natural = Rena canastor: { $ranks }.
alt-books-mixed = Orena canastor: { $ranks }.
alt-bolivia = en bolivia med { $meld }
alt-foot-left = { $held }; kvar i foten: { $cards }
alt-take-brings = Med från högen följer: { $cards }.

## The rows of a deal's scores

books-sheet-natural = Rena canastor
books-sheet-mixed = Orena canastor
escalera-sheet-samba = Escaleror
picture-next = nästa
alt-next = { $name } ({ $held }, får ditt kast)
picture-lacks-bolivia = { $count } vild
picture-lacks-sevens = { $count } i sjuor
picture-books-bolivia = { $count ->
        [one] vild
       *[other] { $count } vilda
    }
