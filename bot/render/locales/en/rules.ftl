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

game-bolivia = Bolivia
game-hand-and-foot = Hand and Foot

## House rules

option-clean = clean
    .about = House rule, Canasta and Hand and Foot: natural canastas (clean books) needed to go out
option-dirty = dirty
    .about = House rule, Canasta and Hand and Foot: mixed canastas (dirty books) needed to go out
option-unopened-freeze = unopened-freeze
    .about = House rule, Canasta: whether the pile is frozen against a side that has not opened
option-take-onto-canasta = take-onto-canasta
    .about = House rule, Canasta: whether the top card may go alone onto a finished canasta
option-hand = hand
    .about = House rule, Hand and Foot: 11 or 13 cards, in hand and foot alike
option-whole-pile = whole-pile
    .about = House rule, Hand and Foot: a take brings the whole pile
house-clean = House rule: { brief-clean }.
house-dirty = House rule: { brief-dirty }.
house-unopened-freeze = House rule: the pile is not frozen against a side that has not opened.
house-take-onto-canasta = House rule: the top card may not go alone onto a finished canasta.
house-hand = House rule: { $value } cards in both hand and foot.
house-whole-pile = House rule: a take brings the whole pile.
refused-house-rule-elsewhere = The house rule “{ $option }” belongs to { $games }. Leave it out for this game.
refused-house-rule-either = The house rule “{ $option }” must be { $low } or { $high }.

## Kinds of canasta

count-natural =
    { $count ->
        [one] 1 natural canasta
       *[other] { $count } natural canastas
    }
count-mixed =
    { $count ->
        [one] 1 mixed canasta
       *[other] { $count } mixed canastas
    }
count-samba =
    { $count ->
        [one] 1 escalera
       *[other] { $count } escaleras
    }
refused-kinds-needed = Your side would still lack { $lacking } to go out. Keep one card to discard and one to hold.

## Wild melds

refused-wilds-alone = A wild meld holds only twos and jokers.
refused-wilds-too-long = A wild meld holds at most seven cards.
refused-one-wild-meld = Your side already has an unfinished wild meld. Add to that one.
refused-no-wild-meld = Your side has no wild meld.
offer-bolivia = Bolivia: { $melds }
meld-wilds = the wilds
score-bolivia =
    { $count ->
        [one] Bolivia
       *[other] { $count } bolivias
    }: { $points }
sheet-bolivia = Bolivias

## Hand and Foot

refused-naturals-outnumber = A group needs more natural cards than wild ones, and this would have { $wilds } of each.
refused-threes-never = Threes are never melded in this game. Discard a black three to block the pile.
refused-one-open-group = Your side has unfinished { $ranks }. Add to those; once they are a book, you may start another.
refused-take-always-pair = To take the pile you need two natural { $ranks }{ pair-held }.
refused-foot-first = You get your foot when your hand is empty, and go out from there. Meld or discard the cards in your hand first.
refused-partner-not-in-foot = You cannot go out until your partner has picked up their foot. Keep one card to discard and one to hold.
refused-no-foot = You have no foot to pick up.
refused-draft-at-foot = Your draft already empties your hand. Pick up your foot, or undo.
button-foot = Pick up your foot
prompt-foot = **This empties your hand.** Picking up your foot makes these melds final, and you play on.
prompt-foot-by-discard = This is your last card: your foot comes next.
prompt-foot-by-take = A take that leaves you no card brings your foot at once.
prompt-can-take-some = You can take the top { card-count } of the pile.
event-foot = **picked up the foot**
ending-short-foot = **{ $name }** picked up a foot of fewer than two cards, which ends the deal.
score-foot = Feet not picked up: { $points }
sheet-foot = Left in a foot
meld-book = the book of { $ranks }
goal-deals-only = Deal { $number } of { $deals }
need-kinds = { $lacking } to go out
need-feet = Must reach the foot to go out
held-before-foot = { $held } and the foot
held-in-foot = { $held }, in the foot
final-foot = **{ $name }** never reached a foot of { $cards }.
picture-foot = foot


## House rules in a few words

brief-clean =
    { $value ->
        [0] no natural canasta needed
        [one] one natural canasta
       *[other] { $value } natural canastas
    } to go out
brief-dirty =
    { $value ->
        [0] no mixed canasta needed
        [one] one mixed canasta
       *[other] { $value } mixed canastas
    } to go out
brief-unopened-freeze = pile not frozen before opening
brief-take-onto-canasta = no top card alone onto a canasta
brief-hand = { $value } cards in hand and foot
brief-whole-pile = take the whole pile
summary-deals = **{ $game }** for { $players }, { $sides }, over { $deals } deals.
verb-foot = foot
move-foot = meld { $melds }, and pick up your foot
offer-foot = Reach the foot: { $melds }
choice-11 = 11 cards
choice-13 = 13 cards
