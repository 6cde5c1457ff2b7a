rules-summary = **{ $game }** for { $players }, { $sides }, to { $target } points.
sides-alone = each alone
sides-pairs = in { $count } pairs

house-deals =
    House rule: the game ends after { $value ->
        [one] one deal
       *[other] at most { $value } deals
    }.
house-draw =
    House rule: draw { $value ->
        [one] one card
       *[other] { $value } cards
    } a turn.
house-canastas =
    House rule: going out takes { $value ->
        [one] one canasta
       *[other] { $value } canastas
    }.
house-always-frozen = House rule: the pile is always frozen.
house-must-ask = House rule: you must ask your partner before going out.
house-all-red-threes = House rule: a side with every red three scores them double.

rules-title-turn = A turn
rules-turn =
    { $packs } packs with jokers, and { $hand } cards each. Draw { $draw ->
        [one] one card
       *[other] { $draw } cards
    } or take the pile, meld if you wish, then discard one card. Red threes are laid out and replaced for you.
rules-values = Joker 50, ace and two 20, king to eight 10, seven to three 5. Jokers and twos are wild.

rules-title-melds = Melds
rules-groups =
    A { $sequences ->
        [0] meld
       *[1] group
    } is three or more cards of one rank, with at least two naturals, at most { $wilds } wilds, and never more wilds than naturals.
rules-one-group = A side has one group of each rank.
rules-several-groups = A side may have several groups of one rank, and may merge them.
rules-canastas = Seven cards make a canasta: natural with no wild, otherwise mixed.
rules-no-wild-on-canasta = No wild may enter a finished canasta.
rules-sequences = A sequence is three to seven naturals of one suit in a row, from four up to ace. Seven make a samba, which counts as a canasta.
rules-opening = A side's first melds, laid in one turn, must reach a minimum that follows its total: { $least } below zero, { $steps }.
rules-minimum-step = { $minimum } from { $total }

rules-title-pile = The pile
rules-take = Take the whole pile by melding its top card at once. When you open this way, the cards under the top one do not count.
rules-frozen = It is frozen while it holds a wild or a red three, and against a side that has not opened. Then only a natural pair from your hand takes it.
rules-always-frozen = Only a natural pair from your hand takes it.
rules-take-freely = Otherwise one natural and a wild will also do, or the top card can go alone onto one of your melds.
rules-take-strictly = Otherwise the top card can also go alone onto one of your unfinished groups or sequences.
rules-blocked = A black three or a wild on top blocks it for the next player.

rules-title-out = Going out
rules-out = Once your side has { canastas-count }, go out by melding or discarding your last card. Black threes are melded only then.
rules-may-ask = You may ask your partner first, and the answer binds.
rules-must-ask = You must ask your partner first, and the answer binds.
rules-stock-ends = With an empty stock you take the pile or pass, and a pass ends the deal. You must take if the top card fits one of your melds by itself.

rules-title-score = Scoring
rules-score = Melded cards count for you, and cards in hand against you. Natural canasta { $natural }, mixed { $mixed }. Going out { $out }.
rules-concealed = Going out concealed scores { $points }: all in one turn, with a canasta of your own, and adding to no earlier meld.
rules-score-samba = A samba scores { $points }.
rules-threes-meld = Red threes are { $points } each, but count against a side with no meld.
rules-threes-canastas = Red threes are { $points } each, but count against a side without its canastas.
rules-all-threes = All the red threes together are { $points }.
