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
hard-gives-way = Hard cannot search these rules, so the computer players play at Normal.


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
