## Drawn in pictures, where room is short

picture-books-natural =
    { $count ->
        [one] clean
       *[other] { $count } clean
    }
picture-books-mixed =
    { $count ->
        [one] dirty
       *[other] { $count } dirty
    }
picture-lacks-natural = { $count } clean
picture-lacks-mixed = { $count } dirty

## Alt text

alt-books-natural = Clean books: { $ranks }.
alt-books-mixed = Dirty books: { $ranks }.
alt-bolivia = a bolivia of { $meld }
alt-foot-left = { $held }; in a foot never picked up: { $cards }
alt-take-brings = The take also brings: { $cards }.

## The rows of a deal's scores

books-sheet-natural = Clean books
books-sheet-mixed = Dirty books
escalera-sheet-samba = Escaleras
