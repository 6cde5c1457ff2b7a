rules-summary = **{ $game }** for { $players }, { $sides }, to { $target } points.
sides-alone = each alone
sides-pairs = in { $count } pairs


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

rules-wild-melds = A wild meld is three to seven twos and jokers, and a side has one unfinished at most. Seven make a bolivia, which counts as a canasta.
rules-frozen-by-cards = It is frozen while it holds a wild or a red three. Then only a natural pair from your hand takes it.
rules-take-unfinished = Otherwise one natural and a wild will also do, or the top card can go alone onto one of your unfinished melds.
rules-score-bolivia = A bolivia scores { $points }.
rules-black-three = A black three left in a hand costs { $points }.

game-bolivia = Bolivia
game-hand-and-foot = Hand and Foot

## House rules

option-clean = clean
    .about = Clean books or canastas needed to go out
option-dirty = dirty
    .about = Dirty books or canastas needed to go out
option-unopened-freeze = unopened-freeze
    .about = The pile is frozen until a side has opened
option-take-onto-canasta = take-onto-canasta
    .about = The top card may go alone onto a canasta
option-hand = hand
    .about = Cards in a hand, and in any foot (11 to 15)
option-whole-pile = whole-pile
    .about = A take brings the whole pile, with a foot too
refused-house-rule-elsewhere = The house rule “{ $option }” belongs to { $games }. Leave it out for this game.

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
brief-hand = { $value } cards in hand
brief-whole-pile = take the whole pile
summary-deals = **{ $game }** for { $players }, { $sides }, over { $deals } deals.
verb-foot = foot
move-foot = meld { $melds }, and pick up your foot
offer-foot = Reach the foot: { $melds }
option-red-three-cost = red-three-cost
    .about = Red threes are dead, and cost (5 to 1,000)
brief-red-three-cost = red threes cost { $value }
option-black-three-cost = black-three-cost
    .about = A black three costs (0 to 500)
brief-black-three-cost = black threes cost { $value }
option-fives-up-to = fives-up-to
    .about = Highest rank that counts 5 (7, 8 or 9)
brief-fives-up-to = 4 to { $value } count five
option-minimums = minimums
    .about = Opening minimums, step by step
brief-minimums = open with { $value }
option-minimums-from = minimums-from
    .about = The total where each next minimum starts
brief-minimums-from = minimum rises at totals of { $value }
option-packs = packs
    .about = Packs (2 to 8)
brief-packs = { $value } packs
option-foot = foot
    .about = Cards in the foot (11 to 15)
brief-foot = a foot of { $value }
option-take = take
    .about = Cards that a take brings (1 to 10)
brief-take = take { $value } from the pile
option-open-first = open-first
    .about = No take before your side has opened
brief-open-first = no take before opening
option-closed-books = closed-books
    .about = A book is closed at seven cards
brief-closed-books = books close at seven
option-last-discard = last-discard
    .about = Going out ends with a discard
brief-last-discard = discard to go out
option-wilds = wilds
    .about = Most wilds in a group (2 or 3)
brief-wilds = at most { $value } wilds
option-equal-wilds = equal-wilds
    .about = Wilds may be as many as naturals
brief-equal-wilds = as many wilds as naturals
option-wild-bonus = wild-bonus
    .about = A wild book pays (100 to 5,000)
brief-wild-bonus = a wild book pays { $value }
option-wild = wild
    .about = Wild books needed to go out (0 to 2)
brief-wild = { $value } wild to go out
option-sevens-bonus = sevens-bonus
    .about = A clean book of sevens pays (100 to 5,000)
brief-sevens-bonus = a book of sevens pays { $value }
option-sevens = sevens
    .about = Books of sevens needed to go out (0 to 2)
brief-sevens = { $value } of sevens to go out
option-clean-bonus = clean-bonus
    .about = A natural canasta pays (0 to 5,000)
brief-clean-bonus = a natural canasta pays { $value }
option-dirty-bonus = dirty-bonus
    .about = A mixed canasta pays (0 to 5,000)
brief-dirty-bonus = a mixed canasta pays { $value }
option-alone = alone
    .about = No partners: everyone plays alone
brief-alone = no partners
option-out-bonus = out-bonus
    .about = Going out pays (0 to 5,000)
brief-out-bonus = going out pays { $value }
option-rules = rules
    .about = A sheet of house rules: ready-made, your own or the club's
cli-rules = a ready-made sheet of Hand and Foot
part-deal = The deal
part-pile = The pile
part-melds = Melding
part-books = Going out
books-part-books = Books
part-scoring = Scoring
part-bonuses = Bonuses
part-length = Length
sheet-switches = Tick those that hold
sheet-name-classic = Classic
sheet-name-club = Club
sheet-name-long = Long
sheet-label = { $game }: { $name }{ $clubs ->
        [0] { "" }
       *[1] { " " }(the club's)
    }
sheet-plain = Rules: **{ $name }**.
sheet-differs = Rules: **{ $name }**. Unlike { $classic ->
        [0] the usual rules
       *[1] Classic
    }: { $rules }.
sheet-how = { $own ->
        [0] Tap a part to change it. Your first change saves a sheet of your own.
       *[1] Tap a part to change this sheet, for tables made from now on. To leave it as it is, tick **Save as a copy** there.
    }
sheet-copy-name = My { $name }
sheet-name-form = Save these rules
sheet-name-label = What they are called
sheet-ask-delete = Delete the sheet **{ $name }**? Games that use it go on as they are.
button-sheet-name = Name and save…
button-sheet-club = Save for the club…
button-sheet-delete = Delete
refused-sheet-cost-not-bonus = “{ $option }” is a penalty, so I did not take “{ $text }”. Leave the box empty for the usual scoring, or write the penalty with no plus.
sheet-refused = ⚠️ { $why } What you typed is kept: open that part again.
sheet-as-copy = Save as a copy
button-sheet-copy = Save a copy…
button-sheet-rename = Rename…
refused-sheet-gone = That sheet has been deleted, or is not yours to use here. Open the form again, and choose another.
refused-no-such-sheet = There is no sheet called “{ $text }”. Pick one from the list, or make one under **House rules** on the **New table** form.
refused-which-sheet = More than one sheet is called “{ $text }”. Pick yours from the list.
refused-sheet-of-another-game = That sheet is for { $games }. Leave out the game, or choose another sheet.
refused-sheet-name-length = A sheet needs a name of 1 to { $most } characters.
refused-sheet-name-taken = There is a sheet called “{ $text }” already. Choose another name, or delete that one first.
refused-sheet-not-yours = Only its owner, or for a club's sheet an organiser, can delete it.
refused-too-many-sheets = There is room for { $most } sheets. Choose one of them in the form, and change or delete it.
refused-sheet-not-a-number = I can't read “{ $text }” for the rule “{ $option }”, so nothing changed. Write it in figures, such as 300, or leave it empty.
refused-house-rule-figures = The house rule “{ $option }” takes one to { $most } figures.
refused-minimums-count = In this game “minimums” needs { $count } figures, one for each step from a total of zero up. For other steps, set “minimums-from” too.
refused-minimums-from-rising = The house rule “minimums-from” needs { $count } rising totals: one fewer than “minimums” has figures.
refused-take-or-whole-pile = The house rules “take” and “whole-pile” cannot go together. Leave one of them out.
refused-too-few-cards = With { $packs } packs, { $players } players would get fewer than { $draws } draws each. Raise “packs”, or lower “hand”, “foot” or “draw”.
refused-open-first = At this table your side must open before it can take the pile.
refused-last-discard = At this table going out ends with a discard. Keep one card for that.
refused-book-closed = { $room ->
        [0] That book is closed at seven cards. Three more of its rank can start another.
       *[other] A book is closed at seven cards, so that meld has room for { $room }.
    }
refused-position-rules = `{ $key }` must be as the bot wrote it, for this game and these hands. Leave it out to play by `house`.
rules-sheet-deal = **Deal:** { $packs } packs, a hand of { $hand } and a foot of { $foot }, which you pick up when the hand is empty. Draw { $draw }, meld if you wish, and discard one.
rules-sheet-open-by-deal = **Opening:** { $steps } points{ $count ->
        [one] { "" }
       *[other] , deal by deal
    }.
rules-sheet-open-by-total = **Opening,** by your total: { $steps }.
rules-sheet-melds = **Melds:** three or more of a rank, with up to { $wilds } wilds (twos and jokers), { $equal ->
        [0] fewer than its naturals
       *[1] no more than its naturals
    }. Seven make a book: clean, or dirty with wilds. { $closed ->
        [0] It then takes only naturals.
       *[1] It is then closed.
    }{ $alone ->
        [0] { "" }
       *[1] { " " }Wilds may also meld alone.
    }
rules-sheet-pile = **Pile:** meld its top card with a natural pair, and take { $count ->
        [0] it all
       *[other] { $count } in all
    }{ $opened ->
        [0] { "" }
       *[1] , once you have opened
    }. A three or a wild blocks it.
rules-sheet-out = **Going out:** from the foot, with { $needed }{ $discard ->
        [0] { "" }
       *[1] , and a last discard
    }.{ $partner ->
        [must] { " " }Partner must be in the foot, and say yes.
        [may] { " " }Partner must be in the foot, and may be asked.
       *[none] { "" }
    } With no stock, a pass ends the deal.
rules-sheet-bonuses = **Bonuses:** clean { $natural }, dirty { $mixed }{ $wild ->
        [0] { "" }
       *[other] , wild { $wild }
    }{ $sevens ->
        [0] { "" }
       *[other] , clean sevens { $sevens }
    }, going out { $out }.
rules-sheet-cards = **Cards,** plus if melded and minus if held: joker 50, ace and two 20, { $next } to king 10, 4 to { $top } five.
rules-sheet-threes = **Threes** never meld. A black one costs { $black }. { $dead ->
        [0] A red one is laid out for { $red }, or costs that in a foot.
       *[1] A red one costs { $red }.
    }
count-bolivia = { $count ->
        [one] 1 wild book
       *[other] { $count } wild books
    }
count-sevens = { $count ->
        [one] 1 book of sevens
       *[other] { $count } books of sevens
    }
score-sevens = { $count ->
        [one] Book of sevens
       *[other] { $count } books of sevens
    }: { $points }
sheet-sevens = Books of sevens
