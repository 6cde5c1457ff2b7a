## Drawn in pictures, where room is short

picture-player = Player { $number }
picture-stock = Stock
picture-pile = Pile
picture-frozen = Frozen
picture-blocked = Blocked
picture-chart-title = Totals, deal by deal
picture-deal = Deal

## Alt text

alt-table =
    The stock { $stock ->
        [0] is empty
        [one] has 1 card
       *[other] has { $stock } cards
    }.
alt-pile =
    The pile has { card-count }, with the { $top } on top{ $state ->
        [frozen] , and is frozen
        [blocked] , and is blocked
        [frozen-blocked] , and is frozen and blocked
       *[open] { "" }
    }.
alt-pile-empty = The pile is empty.
alt-melds = Melds: { $melds }.
alt-hand =
    { $count ->
        [0] Your hand is empty.
        [one] Your hand of 1 card.
       *[other] Your hand of { $count } cards.
    }
alt-fresh = New this turn: { $cards }.
alt-chart =
    { $count ->
        [one] A chart of the totals after the only deal.
       *[other] A chart of the totals after each of { $count } deals.
    }
picture-frozen-blocked = Frozen, blocked
picture-draft = Draft · { $need }
picture-draft-short = Draft: { $points } of { $minimum } to open
picture-deal-over = Deal { $number } is over
picture-nobody = Nobody
picture-went-out = went out
picture-asked = “May I go out?”
picture-piles = Stock { $stock } · pile { $pile }
alt-player = { $name } ({ $held })
alt-acting = { $name } ({ $held }, to play)
alt-total = total { $total }
alt-drafted = { $meld } (draft)

## The rows of a deal's scores

sheet-natural = Natural canastas
sheet-mixed = Mixed canastas
sheet-samba = Sambas
sheet-melded = Melded cards
sheet-red-threes = Red threes
sheet-out = Going out
sheet-hand = Cards in hand
sheet-deal = This deal
sheet-total = Total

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
picture-next = next
alt-next = { $name } ({ $held }, gets your discard)
picture-lacks-bolivia = { $count } wild
picture-lacks-sevens = { $count } of 7s
picture-books-bolivia = { $count ->
        [one] wild
       *[other] { $count } wild
    }
