hand-title = Your hand · { card-count }
hand-empty = Every card is in your draft.
hand-fresh = New: { $cards }

draft-melds = **Draft:** { $melds }
draft-points = { $points } points
draft-opening =
    { $points } of the { $minimum } points needed to open{ $short ->
        [0] : enough.
       *[other] : { $short } more.
    }
draft-discard = **Last discard:** { $card }

step-onto = { $cards } on #{ $number }
step-merge = #{ $source } into #{ $target }

offer-take = Take with { $melds }
offer-out = Go out: { $melds }
offer-open = Open: { $melds }
offer-canasta = Canasta: { $melds }
offer-merge = Merge { $melds }
offer-add-all = Add all: { $melds }
offer-add = Add { $melds }
offer-new = Meld { $melds }
offer-and-discard = { $melds }; discard { $card }

prompt-draw = **Your turn.** Draw, or take the pile.
prompt-no-stock = **Your turn.** The stock is empty: take the pile or pass.
prompt-play = Meld if you wish, then discard.
prompt-held = **This goes out.** Go out now, or ask your partner first. The answer binds you.
prompt-must-ask = **This goes out.** At this table you must ask your partner first.
prompt-answer = **{ $name } asks: “May I go out?”** Yes ends the deal at once, and the cards in your hand count against your side.

button-yes = Yes
button-no = No
button-out = Go out
button-ask = Ask partner
button-undo = Undo
