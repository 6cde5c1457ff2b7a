
## Guests

button-invite-friends = Invite friends
form-guests = **Who is to play?** Each gets one mention in this channel, and a seat is held for them.
form-pick-guests = Who plays
form-pick-partner = Your partner (or let the cut decide)
form-with = With { $people }
button-create-and-invite = Create and invite
command-play-with = Play Canasta
refused-too-many-guests = This game seats { $most } at most with these rules. Pick fewer people.
refused-no-room-for-guests = There are not seats for so many. Pick fewer people.
refused-invited-already = They have a seat at that table already, or one is held for them.
refused-maker-invites = Only the table's maker can invite people or decide about a seat.
refused-seat-decided = That seat has been settled already. The table's message shows how it stands.
notice-invited = { $partner ->
        [0] { $name } invites you to **{ $table }**.
       *[1] { $name } invites you to **{ $table }**, as their partner.
    }
invited-how = Your seat is held. If you take it, your hand comes by DM.
table-in-brief = { $summary } { $pace }. Length: { $length }.
notice-awaits-maker = **{ $table }** is waiting for its maker.
lobby-held-late = { $number }. *held for* { $mention }, who has not answered
lobby-declined = { $number }. *declined*
lobby-undecided = { $maker } can ask someone else, on the table's message in { $channel }, or open the seat, or give it to a computer.
lobby-invite = Invite people (for the maker)
lobby-invite-other = Ask someone else (for the maker)
lobby-fill-seat = Give the seat to a computer
button-open-seat = Open the seat
reply-guests-invited = They are invited to **{ $table }**, and their seats are held.
reply-seat-opened = Anyone can now take that seat at **{ $table }**.
reply-seat-filled = A computer has that seat at **{ $table }**.
news-guest-declined = Someone you asked to { $table } said no.
news-guest-late = Not everyone you asked to { $table } has answered in a day. Their seats are still held.
news-now-maker = The maker of { $table } has left, so it is now yours to start.
news-guest-left = Someone has left { $table } before it began.
news-partner-lapsed = The partner you named at { $table } did not answer in a day, so their seat is open again.
news-choose-sides = Everyone has come to { $table }. Start it, and say whether you two play together.
news-lobby-expired = Your table { $table } never began.

## Sides and stakes

question-together = Do you two play together, against the computers?
button-together = Together
button-apart = Against each other
button-friendly = Friendly ⇄
button-rated = Rated ⇄
table-friendly = **Friendly:** hints are on, and nobody's rating changes.
table-rated = **Rated:** with people in every seat it counts toward ratings, and has no hints.

## A first hand

welcome-partner = 👋 Welcome! Your partner is **{ $name }**, and you share your melds and your score.
welcome-alone = 👋 Welcome! Here everyone plays for themselves.
welcome-aim = In a turn you draw, meld sets of three or more if you can, and discard. A set of seven scores most, and the highest total wins.
welcome-match = This match is { $deals } deals at once, so you hold { $deals } separate hands. I lead you from one to the next.

## Finding a game

button-find-game = Find a game
button-my-record = My record
open-seats = **Tables that need players**
open-seats-none = No table that you can see is looking for players just now.
open-table = **{ $table }** in { $channel } · { $free ->
        [0] a seat is held for you
        [one] one open seat
       *[other] { $free } open seats
    } · made { $since }
button-join-table = Join { $table }
button-seek = Tell me when a game needs players
button-stop-seeking = Stop telling me
seeking = I will send you a DM when a game in this server needs players: at most one a day, and none in your quiet hours.
seeking-stopped = You will get no more DMs about that server's open seats.
players-wanted = A game needs players.
like-table-waits = A table like yours is waiting for players. You could play sooner there.
button-create-anyway = Make my own
