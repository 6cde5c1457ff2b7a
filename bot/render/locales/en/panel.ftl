hand-title = Your hand · { card-count }
hand-empty = Every card is in your draft.
hand-runs = In a row: { $runs }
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
offer-in-short = { $cards } cards{ $canastas ->
        [0] { "" }
        [one] , one canasta
       *[other] , { $canastas } canastas
    }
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
prompt-suit-or-discard = Pick a suit to meld or discard. The button discards the one that fits a run least.
prompt-last-cards = **Last cards:** { $how }
prompt-out = **This goes out.**
warn-yes-loses = ⚠️ **A yes is likely to end the game with you behind.**
prompt-can-go-out = **You can go out:** { $how }.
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
button-picked = { $rank } ({ $picked } of { $count })
button-picked-spoken = { $rank }, { $picked } of { $count } picked
button-all = All: { $cards }
button-discard = Discard { $card }
button-discard-anyway = Discard { $card } anyway
button-undo = Undo
button-out = Go out
out-scores = Your side would score { $exact ->
        [0] about { $points }
       *[1] { $points }
    } for the deal, against about { $others }.{ $risk ->
        [sure] { " " }⚠️ **That ends the game, and you lose it.**
        [likely] { " " }⚠️ **That is likely to end the game with you behind.**
       *[none] { "" }
    }
button-out-for = Go out ({ $exact ->
        [0] ≈{ $points }
       *[1] { $points }
    }{ $risk ->
        [sure] , loses the game
        [likely] , likely loses the game
       *[none] { "" }
    })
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
button-nudge = Nudge
button-next-table = Next table: your turn
refused-nothing-waits = No table is waiting for you just now.
reply-nudged-player = { $name } is reminded, once any quiet hours of theirs are over.
news-nudged-by-player = A player at { $table } sends a friendly nudge.
refused-nudge-nobody = The table is not waiting for anyone else just now.
refused-nudge-paused = The table is paused, so nobody is late.
refused-just-reminded = They were reminded { $called }, so I did not call them again. You can nudge { $again }.
refused-nudge-live = A live table needs no nudge: the player is reminded after three minutes, and a computer plays the turn after five.
refused-nudge-too-soon = You can nudge once a turn has waited { $hours } hours. Try again in { $left } h.
refused-nudged-already = You have nudged once in this turn already.
command-plan = plan
    .about = Plan your next turn: draw, and discard this card
button-plan = Plan
button-no-plan = Withdraw my plan
button-plan-this = Plan: draw, discard { $card }
plan-question = **Which card will you discard on your next turn?**
plan-how = I then draw and discard for you at once. If you could take the pile, or the draw gives you something to think about, I do nothing and call you as usual.
plan-offer = It is not your turn, so nothing was discarded. You can plan to draw and discard { $card } when it comes.
plan-set = You planned to draw, and discard { $card }.
plan-played = Your plan drew { $drew } and discarded { $card }.
plan-stopped = Your plan to discard { $card } stopped: { $why }.
stop-take = you could take the pile
stop-stock = the stock was nearly out
stop-same-rank = the draw held another of that rank
stop-meldable = that card could now be melded
stop-canasta = you could now finish a canasta
stop-foot = you could now reach your foot
stop-way-out = you could now go out
stop-gift = the next player could now take the pile with it
stop-no-discard = the rules did not let you discard it
stop-deal-over = the deal ended first
stop-away = a computer began to stand in for you
stop-unknown = the turn needed you
plan-warning = ⚠️ As things stand, { $facts }. That will not stop the plan.
prospect-meldable = you could meld that card
prospect-canasta = you could finish a canasta
prospect-foot = you could reach your foot
prospect-way-out = you could go out
prospect-gift = the next player could take the pile with it
refused-plan-stock = The stock is within two rounds of its end, so no plan can play any more. You will be called as usual.
notice-planned = Your plan played your turn at { $table }.
refused-plan-own-turn = It is your turn now, so play it. `/hand` shows your cards.
refused-plan-away = A computer is standing in for you. Use `/canasta back` first.
command-say = say
    .about = Say something to everyone at your table
option-text = text
    .about = Up to 200 characters
option-talk = talk
    .about = Table talk, on or off
option-at-once = at-once
    .about = A match: play all the deals (four, unless you choose) at the same time
button-say = Say
say-form = Say to the table
say-form-label = Only this table's players read it
    .about = The rules allow no talk about the cards.
remark = 💬 **{ $name }:** { $text }
talk-earlier = 💬 { $count } earlier, and then:
talk-how = **{ $table }** · Only its players read this. The rules allow no talk about the cards.
button-write = Write…
talk-later = 💬 { $count } more under **Say**
reaction-thumb = 👍
reaction-think = 🤔
reaction-phew = 😅
reaction-nice = Nice!
reaction-ouch = Ouch
reaction-sorry = Sorry!
reaction-well-played = Well played
button-mute = Mute table talk
button-unmute = Show table talk
button-talk-off = Turn talk off for all
button-talk-on = Turn talk on for all
settings-talk-muted = Table talk: muted
club-talk-off = Table talk is off.
say-offer = Say this to a table? Only its players will read it, and the rules allow no talk about the cards. Nothing is said unless you tap.
say-more-tables = For your other tables, use `/say`.
button-say-at = Say at { $table }
button-home = No, show the menu
reply-said = Said at **{ $table }**. Only its players can read it, and nobody is notified.
reply-talk-on = Table talk is on at **{ $table }**, unless its club has turned it off.
reply-talk-off = Table talk is off at **{ $table }**.
refused-talk-off = Table talk is turned off here, by the table's maker or its club.
refused-talk-over = Talk at a table ends a day after its game. Write in the channel instead.
refused-talk-alone = Only computers sit at that table, and they are not much for talk.
refused-talk-too-long = That is more than { $most } characters, so it was not said. Shorten it, and send it again.
refused-talk-empty = There was nothing to say. Type some text first.
refused-talk-too-fast = You can say { $count } things in { $minutes } minutes at one table. Wait a little.
refused-maker-sets-talk = Only the table's maker or a moderator can turn its talk on or off.
button-take-back = Take back
question-take-back = Take back your last turn in this deal? This game then counts as assisted: it is no win in your record, and ends a streak.
refused-take-back-not-here = A turn can be taken back only in a game against computer players alone, and not in a lesson, a daily deal or a contest.
refused-nothing-to-take-back = You have played no turn in this deal, and a deal that is over stays so.
