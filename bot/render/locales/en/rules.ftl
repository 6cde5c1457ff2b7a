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
rules-out = Once your side has { $needed }, go out by melding or discarding your last card. Black threes are melded only then.
rules-may-ask = You may ask your partner first, and the answer binds.
rules-must-ask = You must ask your partner first, and the answer binds.
rules-stock-ends = With an empty stock you take the pile or pass, and a pass ends the deal.

rules-title-score = Scoring
rules-score = Melded cards count for you, and cards in hand against you. Natural canasta { $natural }, mixed { $mixed }. Going out { $out }.
rules-concealed = Going out concealed scores { $points }: all in one turn, with a canasta of your own, and adding to no earlier meld.
rules-score-samba = A samba scores { $points }.
rules-threes-meld = Red threes are { $points } each, but count against a side with no meld.
rules-threes-canastas = Red threes are { $points } each, but count against a side without { canastas-count }.
rules-all-threes = All the red threes together are { $points }.


rules-must-take = You must take if the top card fits one of your melds by itself.

## For some games and house rules

rules-groups-more-naturals = A meld is three or more cards of one rank, with more naturals than wilds, and at most { $wilds } wilds.
rules-one-open-group = A side has one unfinished meld of each rank. Once that is a book, it may start another.
rules-wild-melds = A wild meld is three to seven twos and jokers, and a side has one unfinished at most. Seven make a bolivia, which counts as a canasta.
rules-no-threes = Threes are never melded.
rules-opening-by-deal = A side's first melds, laid in one turn, must reach a minimum that rises with each deal: { $steps }.
rules-take-some = Take the pile by melding its top card at once. The next { $count } cards come into your hand, and the rest stay. When you open this way, those cards do not count.
rules-frozen-by-cards = It is frozen while it holds a wild or a red three. Then only a natural pair from your hand takes it.
rules-take-unfinished = Otherwise one natural and a wild will also do, or the top card can go alone onto one of your unfinished melds.
rules-blocked-by-any-three = A three or a wild on top blocks it for the next player.
rules-title-foot = The foot
rules-foot = You also get a foot of { $count } cards, face down, and pick it up when your hand is empty. If you melded your last card you play on at once, and those melds are final. If you discarded it, your turn is over.
rules-out-from-foot = Once your side has { $needed }, go out by melding or discarding the last card of your foot.
rules-partner-in-foot = Your partner must have picked up their foot.
rules-score-bolivia = A bolivia scores { $points }.
rules-black-three = A black three left in a hand costs { $points }.
rules-threes-always = Red threes are { $points } each.
rules-score-foot = A foot not picked up counts against you, with { $points } for each red three in it.
