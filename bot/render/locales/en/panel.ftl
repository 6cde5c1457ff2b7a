hand-title = Your hand · { card-count }
hand-empty = Every card is in your draft.
hand-fresh = New: { $cards }
hand-from-pile = New: { card-count } from the pile

draft-melds = **Draft:** { $melds }
draft-points = { $points } points
draft-opening =
    { $points } of the { $minimum } points needed to open{ $short ->
        [0] : enough.
       *[other] : { $short } more.
    }
draft-picked = **Picked:** { $cards }
draft-discard = **Last discard:** { $card }

step-onto = { $cards } on { $meld }
step-merge = #{ $source } into #{ $target }
step-discard = discard { $card }

## Ready-made plays, as the labels of buttons and menu entries

menu-plays =
    { $count ->
        [one] 1 ready-made play
       *[other] { $count } ready-made plays
    }
menu-plays-cut = { $shown } of { $count } ready-made plays. Tap ranks for more
complete-more = … and more: keep typing to see them
offer-take = Take with { $melds }
offer-out = Go out: { $melds }
offer-open = Open: { $melds }
offer-canasta = Canasta: { $melds }
offer-merge = Merge { $melds }
offer-add-all = Add all: { $melds }
offer-add = Add { $melds }
offer-new = Meld { $melds }
# Notes on a label. The notation must know these words.
offer-mixes = (makes a mixed canasta)
offer-spoils = (makes a natural canasta mixed)

## What can be done now

prompt-draw = **Your turn.**
prompt-no-stock = **Your turn.** The stock is empty.
prompt-can-take = You can take the pile ({ card-count }).
prompt-build-first = Pick the cards that go with { $card }, and say where. Nothing is shown until you take.
prompt-build-more = Add more melds if you wish, then take the pile.
prompt-play = Tap a rank to discard or meld it.
prompt-picked = Tap again for more.
prompt-suit = Which suit?
prompt-suit-or-discard = Pick a suit to meld, or discard one.
prompt-last-cards = **Last cards:** { $how }
prompt-out = **This goes out.**
prompt-held = **This goes out.** Go out now, or ask your partner first. The answer binds you.
prompt-must-ask = **This goes out.** At this table you must ask your partner first.
prompt-answer = **A yes ends the deal.** So far:

warn-meldable = ⚠️ You could meld { $card }.
warn-spoils = ⚠️ These melds make a natural canasta mixed.
warn-takeable = ⚠️ { $name } can take the pile with { $card }.

button-draw = Draw
button-build = Choose cards
button-take = Take the pile
button-pass = Pass
button-pile = See pile
button-picked = { $rank } { $picked }/{ $count }
button-picked-spoken = { $rank }, { $picked } of { $count } picked
button-all = All: { $cards }
button-discard = Discard { $card }
button-discard-anyway = Discard { $card } anyway
button-undo = Undo
button-out = Go out
button-ask = Ask partner
button-yes = Yes
button-no = No
step-to = { $cards } to { $meld }
offer-all = Meld all: { $melds }
prompt-put-back = Put back { $cards }.
question-ours = You **{ $points }** (total { $total }), counting your hand but not { $name }’s last melds.
question-theirs = { $side } **{ $points }** (total { $total }), less { card-count } in hand.
button-details = Details
clock-deadline-short = Time runs out { $when }.
