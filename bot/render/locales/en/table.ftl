game-canasta = Canasta
game-samba = Samba
computer-name = { $name }·{ $level }

## The plain text of messages, which is what a notification shows

notice-lobby = **{ $table }** is looking for { $free ->
        [one] one more player
       *[other] { $free } more players
    }.
notice-table = **{ $table }** · { $turn }
notice-scored = **{ $table }** · Deal { $number } is over.
notice-result = **{ $table }** · { $result }
notice-turn = Your turn at { $table }.
notice-refused = Your partner said no. It is still your turn at { $table }.
notice-question = { $name } asks “May I go out?” at { $table }.
notice-dealt = Deal { $number } has begun at { $table }.
notice-waiting = Your hand at { $table }.
notice-closed-dm =
    { $mention } { $notice }
    I can't send you a DM, so play from the button below.

## The lobby

lobby-seat = { $number }. **{ $name }**
lobby-seat-with = { $number }. **{ $name }**, with { $partner }
lobby-seat-waiting = { $number }. **{ $name }**, waiting for a partner
lobby-free = { $number }. *free*
lobby-how = The game begins when the table is full. { $maker } can start it sooner, with computer players in the free seats.

## The table

board-title = Deal { $number } · to { $target }
side-heading = **{ $side }** · total { $total }
red-three-count =
    { $threes ->
        [one] 1 red three
       *[other] { $threes } red threes
    }
meld-numbered = #{ $number }{ "\u00A0" }{ $cards }
meld-finished = { $meld } **{ $kind }**
board-hands = **Cards held:** { $hands }
board-stock = **Stock:** { card-count }
board-pile = **Pile:** { card-count }, { $top } on top
pile-empty = **Pile:** empty
pile-frozen-state = **frozen**
pile-blocked-state = **blocked**
pile-frozen-blocked-state = **frozen and blocked**
pile-cards = **The pile, from the top:** { $cards }
turn-of = It is { $name }’s turn.
turn-asked = { $asker } asks { $name }: “May I go out?”
last-moves = **Last moves**
end-votes =
    { $names } { $count ->
        [one] wants
       *[other] want
    } to end this game. That takes a yes from { $missing } before the deal is over.

## What happened

recap-line = **{ $name }** { $deeds }.
event-cut = The cut: { $draws }.
event-dealt = **{ $name }** dealt deal { $number } and turned up { $cards }.
event-drew = drew { card-count }
event-red-threes =
    { $count ->
        [one] laid out a red three
       *[other] laid out { $count } red threes
    }
event-took = **took the pile** ({ card-count }: { $cards })
event-melded = melded { $melds }
event-added = added { $melds }
event-wilds-on = { $cards } to { $meld }
event-completed = { $cards } for { $made }
event-merged = merged two groups into { $meld }
event-discarded = discarded { $card }
event-froze = **froze the pile** with { $card }
event-asked = asked to go out
event-yes = answered yes
event-no = answered no
ending-out = **{ $name }** went out.
ending-concealed = **{ $name }** went out concealed.
ending-pass = The stock ran out, and **{ $name }** passed.
ending-red-three = **{ $name }** drew a red three as the last card, which ends the deal.

## Scores

score-title = Score of deal { $number }
score-side-first = **{ $side }: { $points }**
score-side = **{ $side }: { $points }** · total { $total }
score-natural =
    { $count ->
        [one] Natural canasta
       *[other] { $count } natural canastas
    }: { $points }
score-mixed =
    { $count ->
        [one] Mixed canasta
       *[other] { $count } mixed canastas
    }: { $points }
score-samba =
    { $count ->
        [one] Samba
       *[other] { $count } sambas
    }: { $points }
score-melded = Melded cards: { $points }
score-red-threes = Red threes: { $points }
score-out = Going out: { $points }
score-hand = Cards in hand: { $points }
game-won =
    Game over: { $names } { $count ->
        [one] wins
       *[other] win
    } with { $total } points.
game-shared = Game over: { $names } share the win with { $total } points.
closed-empty = Everyone left, so the table is closed.
closed-maker = Its maker closed the table.
closed-moderator = A moderator closed the table.
closed-agreed = Game over: the players agreed to end it, with no winner.
closed-given-up = Game over: it was given up.

## Buttons under public messages

button-join = Join
button-leave = Leave
button-start =
    Start with { $count ->
        [one] 1 computer
       *[other] { $count } computers
    }
button-my-hand = My hand
button-agree-end = Agree to end

## Melds by name, and what players count

meld-group = the { $ranks }
meld-run =
    the { $suit ->
       *[S] spade
        [H] heart
        [D] diamond
        [C] club
    } run
goal-one-deal = One deal decides
goal-deals = Deal { $number } of { $deals }, or to { $target }
need-open = Needs { $minimum } to open
need-canastas =
    { $count ->
        [one] 1 canasta
       *[other] { $count } canastas
    } to go out
need-nothing = May go out
side-points = { $points } this deal
final-melds = **{ $side }:** { $melds }
final-hand = **{ $name }** was left with { $cards }.

## For those who follow in the channel

highlight-pile = { $name } took a pile of **{ $count } cards**.
highlight-canasta = { $name } made { $made }, { $meld }, worth { $points }.
button-history = Scores
button-highlights-off = No more highlights
button-highlights-on = Post highlights
reply-highlights-off = **{ $table }** posts no more highlights. **Details** can turn them on again.
reply-highlights-on = **{ $table }** posts its big piles and canastas, at most three a deal.
refused-maker-sets-highlights = Only the table's maker or a moderator can turn its highlights on or off.
reply-spectator = You have no seat here, so this is what everyone can see.


## Kinds of canasta

kind-name =
    { $kind ->
        [bolivia] bolivia
        [samba] samba
        [mixed] mixed canasta
       *[natural] natural canasta
    }
one-of-kind =
    { $kind ->
        [bolivia] a **bolivia**
        [samba] a **samba**
        [mixed] a **mixed canasta**
       *[natural] a **natural canasta**
    }
count-others =
    { $count ->
        [one] 1 more canasta
       *[other] { $count } more canastas
    }
stand-in-name = Computer (for { $name })
waiting = As of { $when }, the table was waiting for **{ $name }**, whose move began { $since }.
and-more = …and { $count } more
others = { $count } more
closed-by-name = { $name }, a moderator, closed the table.
known-cards = **Seen to pick up, and not yet played**
turn-since = { $turn } It began { $since }.
deal-name = Deal { $number }
match-heading = **{ $deal }**{ $more ->
        [0] { "" }
        [one] { " " }· one more waits for you
       *[other] { " " }· { $more } more wait for you
    }
match-open = { $deal }: { $name }’s turn began { $since }
menu-endings = How a deal ended
button-ending = How it ended
button-moves = Moves
recap-earlier = … Earlier turns are under **Moves**, in the details.
recap-more = … More under **Moves**.
refused-look-first = This deal is waiting for you, so I show it first and have done nothing. Send the command again if you mean it here.
button-plan-in = Plan { $deal }
button-your-turn = Your turn: { $deal }
button-all-deals = Overview
menu-other-deal = Go to another deal
deal-state-waits = waits for { $name }
deal-state-yours = your turn
deal-state-over = over
margin-lead = { $side }: ahead by { $points }
margin-level = The match is level
margin-none = No deal has ended yet
left-done = your move is made.
left-no = you answered no.
left-yes = you answered yes.
left-discarded = you discarded { $card }.
match-asked = { $deal }: { $name } was asked “May I go out?” { $since }
match-scored = { $deal } is over. { $ending } { $points }
match-turns = A match, with { $open } of its { $deals } deals in play.
summary-match = **{ $game }** for { $players }, { $sides }: { $deals } deals at once, and the highest sum wins.
refused-match-size = A match has { $low } to { $high } deals. Change `deals`, or leave it out for four.
refused-match-has-no-target = The highest sum wins a match, so it has no `target`. Leave that out, or `at-once`.
clock-paused-contest = The organiser has paused the clocks. You can still play.
clock-paused-overruled = **After a ruling, this game does not count.** You need not play on. Its clocks stand still, in case the ruling is undone.
recap-partner = **{ $name }** (partner) { $deeds }.
event-took-back = **{ $name }** took back a turn.
game-you-won = Game over. **You won**{ $count ->
        [0] {""}
       *[other] , together with { $partner },
    } with { $total } points.
game-assisted = A turn was taken back, so the game counts as assisted.
game-counts-as-lost = It counts as a loss against the computer.
game-streak = That is { $count } wins in a row at { $level }.
ratings-now = Ratings: { $changes }.
name-left = a player who left
rating-change = { $name } { $rating } ({ $change })
button-again = Play again
button-next-level = Next level: { $level }
button-next-deal = Next deal
