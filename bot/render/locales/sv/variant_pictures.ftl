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
