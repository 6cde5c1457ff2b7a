## Drawn in pictures, where room is short

picture-player = Player { $number }
picture-stock = Stock
picture-pile = Pile
picture-frozen = Frozen
picture-blocked = Blocked
picture-needs = Needs { $minimum } to open
picture-chart-title = Totals, deal by deal
picture-deal = Deal

## Alt text

alt-table =
    The table. The stock { $stock ->
        [0] is empty
        [one] has 1 card
       *[other] has { $stock } cards
    }.
alt-pile =
    The pile has { $count ->
        [one] 1 card
       *[other] { $count } cards
    }, with the { $top } on top, and is { $state ->
        [frozen] frozen
        [blocked] blocked
        [frozen-blocked] frozen and blocked
       *[open] not frozen
    }.
alt-pile-empty = The pile is empty.
alt-turn = { $name } is to play.
alt-side =
    { $side }: total { $total }, { $held } in hand, { $laid }{ $threes ->
        [0] { "" }
        [one] , 1 red three
       *[other] , { $threes } red threes
    }.
alt-unopened = { $minimum } needed to open
alt-melds =
    { $count ->
        [one] 1 meld
       *[other] { $count } melds
    } ({ $canastas ->
        [0] no canasta
        [one] 1 canasta
       *[other] { $canastas } canastas
    })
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
