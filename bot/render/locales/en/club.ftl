## Commands

command-club = club
    .about = Run this server's club
command-club-setup = setup
    .about = Make this channel the club's, and set what new tables start from
command-club-table = table
    .about = Seat named people at a new table
command-club-overview = overview
    .about = See who is holding up which table
command-league = league
    .about = This server's league
command-league-start = start
    .about = Open entry for a new season or an evening
command-league-join = join
    .about = Play from the next round
command-league-leave = leave
    .about = Play no more rounds after this one
command-league-skip = skip
    .about = Sit out the next round
command-league-standings = standings
    .about = Show the league table
command-league-stop = stop
    .about = End the season now
command-daily = daily
    .about = Play today's deal, the same for everyone in the club
option-role = role
    .about = Who may organise, besides those with Manage Server; @everyone for nobody else
option-news = news
    .about = One silent post a day, when there is news
option-paired = paired
    .about = Players 1 and 2 are partners, 3 and 4, and 5 and 6; False lets the cut decide
option-player-1 = player-1
    .about = Someone to seat, the partner of player 2
option-player-2 = player-2
    .about = Someone to seat, the partner of player 1
option-player-3 = player-3
    .about = Someone to seat, the partner of player 4
option-player-4 = player-4
    .about = Someone to seat, the partner of player 3
option-player-5 = player-5
    .about = Someone to seat, the partner of player 6
option-player-6 = player-6
    .about = Someone to seat, the partner of player 5
option-rounds = rounds
    .about = How many rounds; 4 by default
option-round-days = round-days
    .about = How long a round is; by default 21 days, or more if the game needs it
option-round-minutes = round-minutes
    .about = How long an evening's round may be; by default 30, or more if the game needs it
option-entry-days = entry-days
    .about = Days until round one; 7 by default
option-season = season
    .about = Its number; by default the latest
option-csv = csv
    .about = As a file for a spreadsheet
option-until = until
    .about = The day you are back, such as 10 Jan, Monday or 2 weeks

## The home and the organiser

help-title-club = The club
help-club =
    `/daily` is one deal a day, the same for everyone in the server.
    `/league standings` shows the league or the evening, with a button to join.
    `/club setup` makes a channel the club's, and `/league start` opens a season or an evening, for someone with Manage Server.
club-home = **Welcome to the card club**
    Play today's deal in a few minutes, join the league, or make a table with friends.
club-defaults = New tables play { $game } ({ $pace }).
club-tools = **The organiser's tools**
club-zone = The club's day follows the clock of { $zone }.
club-news-on = The news is posted at 9 in the morning, on days that have any.
club-news-off = The news is off.
club-role = Organisers: those with Manage Server, and { $role }.
club-no-role = Organisers: those with Manage Server.
club-set-up = This channel is the club's. Pin its home message, so that everyone finds it.
club-saved = Saved.
club-pick-role = A role that may organise
club-pick-people = Two to six people
club-whom = Who is to play { $game }? The cut decides partners; to choose them, use `/club table`.
form-club = **What new tables and the daily deal start from**
form-league = **A new season:** four rounds of three weeks or more, beginning in a week. For other dates, use `/league start`.
button-daily = Today's deal
button-league = League
button-organiser = Organiser
button-overview = Overview
button-seat-people = Seat people
button-start-league = Start a league
button-stop-league = Stop the league
button-defaults = Game and rules
button-save-defaults = Save
button-open-entry = Open entry
button-club-zone = Time zone
button-news-on = Turn news on
button-news-off = Turn news off
reply-arranged = **{ $table }** is set. Its people are asked in this channel, and it begins when all have accepted.
notice-arranged = The organiser has a seat for you at **{ $table }**. It is held until { $until }.
notice-awaits-named = **{ $table }** is waiting for { $count ->
        [one] one player
       *[other] { $count } players
    } to accept.
refused-awaits-named = The organiser has named people who have not answered yet. The table waits until they have, or until their day is up.
lobby-arranged = The game begins when everyone has accepted.
lobby-held-with = { $number }. *held for* { $mention }, with { $partner }
overview-title = { $count ->
        [one] 1 open table
       *[other] { $count } open tables
    }{ $pages ->
        [one] {""}
       *[other] {" "}· page { $page } of { $pages }
    }
overview-none = This server has no open table.
overview-waits = **{ $table }** began waiting for { $name } { $since }.
overview-paused = **{ $table }** is paused. The turn came to { $name } { $since }.
overview-all-away = **{ $table }**: everyone is away. It stopped { $since }.
overview-computer = **{ $table }**: the turn came to a computer { $since }.
overview-lobby = **{ $table }** needs { $free } more. It last changed { $since }.
overview-nudge = Nudge someone
overview-stand-in = Seat a stand-in for someone
reply-nudged = The player that **{ $table }** waits for has been nudged.
news-nudged = The organiser reminds you that { $table } is waiting.
refused-nudged-today = That table has had its nudge. Try again when a day has passed.
refused-organisers-only = Only the club's organisers can do that: those with Manage Server, or a role that they have named.
refused-role-by-admin = Only someone with Manage Server can choose who organises.
refused-club-in-channel = A club needs an ordinary text channel, and not a thread. Try again in one.
refused-named-twice = Someone is named twice. Name each player once.
refused-left-that-server = You are no longer in that server.
refused-timed-out-there = You are timed out in that server, so you cannot begin anything there just now. Your games go on.

## Tables of a league or a daily deal

refused-fixed-terms = League games and daily deals keep their seats and their clocks, and are played to the end. If you cannot play, use `/canasta away`.
refused-sealed = That is today's deal, so its cards stay secret until the day closes. For an earlier game, give `/canasta history` its `table` option.
sealed-until-close = The other hands, the history and the review open when the day closes, under `/canasta history`.
question-play-out = Have the computer play out **{ $table }** for all its players? The result counts.
end-played-out = The computer plays it out, and the result counts.
question-leave-fixed = Leave **{ $table }**? A computer plays your cards, and the result is still yours.
reply-stands-in = A computer stands in for you at **{ $table }**, until `/canasta back`.
reply-away-until = You are away until { $when }, and then get your seats back. { $count ->
        [0] A computer stands in at any league game that begins before then.
        [one] A computer stands in for you at one table.
       *[other] A computer stands in for you at { $count } tables.
    }
reply-holiday-over = Welcome back. No computer is standing in for you.

## The league

league-table-name = League round
league-heading = **{ $club } · league season { $number }**
league-started = Entry is open, and the club's channel is told. To play yourself, join below.
league-entry = Entry is open: { $calendar }.
league-how = { $partners ->
        [fixed] You keep one partner. A round is { $deals ->
            [one] one deal
           *[other] a match of { $deals } deals at once
        } against another pair, with a day for each turn. Choose your partner below, or join alone and be paired.
       *[changing] A round is three or four games of one deal, with changing partners and a day for each turn. You can join, skip a round or leave at any time.
    }
league-round = Round { $number } of { $rounds } ends { $when }.
league-closing = The season is ending.
league-champion = The season is over. { $count ->
        [one] The champion is
       *[other] The champions are
    } **{ $names }**, with { $score } points.
league-no-champion = The season is over, with no game that counts.
league-own = Your place is { $place } of { $count }, with { $score } points.
league-in = You are entered for round { $number }.
league-skips = You sit out round { $number }.
league-out = You are not entered for round { $number }.
league-entrants = { $count ->
        [one] 1 entrant
       *[other] { $count } entrants
    }
league-soon = Round { $number } begins { $when }. If you cannot play it, skip it.
league-begun = Round { $number } has begun. You have { $count ->
        [one] one game
       *[other] { $count } games
    }, to be finished by { $when }.
league-deadline = Round { $number } ends { $when }. The computer then plays out your { $count ->
        [one] open game
       *[other] { $count } open games
    }.
league-your-turn = When this was sent, it was your turn in { $count ->
        [one] one
       *[other] { $count }
    }.
league-round-off = Round { $number } is not played, since it has too few entrants. It takes { $fewest }.
league-benched = You made no move in round { $number }, so you are in no more games until you join again.
league-ask-stop = End season { $number } now? The rounds that are complete stand. That cannot be undone.
league-ask-call-off = Call off season { $number } before it has begun? Its entrants are told.
league-stopped = The season is ending, and its entrants will be told.
league-file = The table is in { $file }.
standing = { $name }: **{ $score }** ({ $rounds })
standing-round = R{ $number }
one-decimal = { $whole }.{ $tenths }
name-erased = (erased)
name-above = (named above)
csv-place = Place
csv-name = Name
csv-score = Score
csv-round = Round { $number }
csv-won = Games won
csv-played = Games played
button-join-league = Join the league
button-leave-league = Leave the league
button-skip-round = Skip round { $number }
button-play-round = Play round { $number }
button-standings = Standings
button-earlier-season = Earlier season
button-later-season = Later season
button-csv = CSV
refused-no-league = There is no league here yet. An organiser can start one with `/league start`.
refused-league-running = A season is under way, and a server has one at a time. `/league stop` ends it.
refused-league-over = That season is over already.
refused-league-in-server = Use that command in the league's own server.
refused-no-such-season = This server has had no season { $number }.
refused-league-full = The league is full, at { $most } entrants.
refused-league-entered = You are in the next round already.
refused-league-not-entered = You are not in the league. `/league join` enters you.
refused-no-round-to-come = No round is still to begin.
refused-round-begun = That round has begun. If you cannot play it, use `/canasta away`.

## The daily deal and the news

daily-name = Daily deal
daily-begun = Today's deal has begun: one try, with no hints, and the same cards as everyone else.
daily-which = Which club's deal?
daily-heading = **{ $club } · the deal of { $date }**
daily-own = Your margin is { $margin }: { $open ->
        [1] when this was written, place
       *[0] place
    } { $place } of { $count }, and a score of { $score }%.
daily-closes = The day's close: { $when }.
daily-title = The deal of { $date }
daily-day = The day
daily-result = { $place }\. { $name }: { $margin } ({ $score }%)
daily-par = Par, which is Expert in your seat: { $margin }
daily-no-par = Par is still being played.
daily-week = The week, by everyone's best four days
daily-week-row = { $place }\. { $name }: { $score } from { $days ->
        [one] 1 day
       *[other] { $days } days
    }
daily-streak = The club's streak is { $days } days.
button-refresh = Refresh
refused-daily-tried = You have had your try at today's deal. There is a new one tomorrow.
refused-daily-cards-known = The host restored a backup, so I no longer know who has seen today's cards, and today's deal takes no more tries. There is a new one tomorrow.
refused-daily-in-server = Play `/daily` once in your server, and after that it works here too.
news-heading = **Club news**
news-finished = Finished games
news-game = **{ $table }** · { $result }
closed-deadline = The round ended, so the table is closed.
closed-untouched = The round ended before anyone had made a move. The standings say what the game gave.
closed-season-stopped = The organiser stopped the season, so this game is closed and does not score.
closed-unfinished = This deal was left unfinished, so it does not score. There is a new one each day.
closed-hands-shown = The host restored a backup, and the cards of this deal may have been seen since it was made. So it does not score.
end-unfinished = The deal is then listed as unfinished. It does not score, and there is no second try.
clock-ends = Finish by { $at } ({ $when }), or the deal does not score.
refused-force-own-contest = You play in that game, so you cannot decide over it. Another moderator can step in.
played-out = { $why ->
        [named] { $name }, a moderator, closed the game.
        [moderator] A moderator closed the game.
        [deadline] The round ended before the game did.
        [season-stopped] The organiser stopped the season.
        [agreed] Whoever was still playing ended the game.
        [abandoned] Nobody was playing any more.
        [empty] Everyone left.
       *[other] The game was ended early.
    } { $over ->
        [1] The computer played it out for everyone.
       *[0] The computer is playing it out, and the result counts.
    }
stood-in = A computer played { $turns }.
turns-for = { $count ->
        [one] one turn
       *[other] { $count } turns
    } in { $name }’s seat
wound-back = The host restored a backup, so this table is back where it stood on { $when }. Later moves are gone.
hands-shown = Its cards may have been seen before the backup was restored, so { $contest ->
        [1] the organiser can have it replayed
       *[0] the game is not rated
    }.
notice-wound-back = { $table } has been wound back to an earlier moment.
club-wound-back = The host restored a backup, so the club is back where it stood on { $when }. Later entries, results and settings are gone. The time in between counts against nobody.
league-replay-offered = The restore reopened { $count ->
        [one] a game
       *[other] { $count } games
    } whose cards may have been seen. An organiser can order a replay with new cards, below or under **Put right**. Otherwise play goes on, and counts.
club-ask-move = Your settings are saved. The club's channel is { $channel }. Move the club to this one? Its home, its news and new league games would then come here.
button-move-club = Move the club here
button-keep-club = Leave it there
league-new = A new season: { $calendar }.
league-calendar = { $rounds ->
        [one] one round
       *[other] { $rounds } rounds
    } of { $game }, { $days } days each, from { $when }
league-length = If everyone looks in twice a day, a game takes about { $needed } days. In rounds of { $given } days, { $tenths ->
        [0] hardly any game will be
        [1] about one game in ten will be
        [9] at least nine games in ten will be
       *[other] about { $tenths } games in ten will be
    } finished. The computer plays out the rest.
league-void-round = It was stopped in round { $number }, which does not count.
league-champion-helped = A computer played for them in { $count ->
        [one] one game
       *[other] { $count } games
    }.
league-away = While you are away you keep your place in the season, and a computer stands in. A game that it plays most of gives you at most { $most } points. `/canasta back` ends that.
league-away-skip = Round { $number } begins { $when }, while you are away. If you skip it you score 0 in it, and nobody gets a computer as partner.
league-ask-count = In round { $number }, { $finished } of { $games } games are finished. If you count that round, the computer plays out the games that have begun, and the others are void.
button-stop-void = Stop, without round { $number }
button-stop-count = Stop, and count round { $number }
standings-by-computer = † A computer played some of it: as a stand-in, or by finishing a game. The CSV has the numbers.
standings-dropped = Each player's worst round, { $drawn ->
        [0] which is struck out
       *[1] in brackets
    }, does not count.
csv-by-computer = Games partly played by a computer
csv-played-out = Games finished by the computer
csv-id = Discord id
daily-own-unfinished = You left this deal unfinished, so it does not score.
daily-unfinished = Unfinished: { $names }
daily-which-of-many = Which club's deal? For one that is not here, use `/daily` in its server.
option-evening = evening
    .about = Play all the rounds live, in one sitting
option-start = start
    .about = When the evening begins, such as 19:30, Friday 7pm or in 20 minutes
option-partners = partners
    .about = Whether partners change or stay fixed; changing by default
choice-changing = Changing partners
choice-fixed = Fixed pairs
season-name = { $kind ->
        [evening] Evening
       *[season] Season
    } { $number }
league-which = Which one do you mean?
league-paused = The organiser has paused play. No deadline or clock runs until it resumes.
league-check-in = { $open ->
        [1] **Check-in is open.** Whoever has not checked in is left out of round 1.
       *[0] Check-in opens at { $when }. Whoever has not checked in by the start is left out.
    }
league-must-check-in = You are entered, and have still to check in.
league-checked-in = You have checked in for round { $number }. Your hand comes here, by { $when } at the latest.
league-resting = Round { $number } is over. The next begins { $soon }.
league-bye = Round { $number } has begun, and your pair has the bye, which is worth { $points } points. The round ends { $when }.
league-new-champion = A correction has changed the result. It is in the club's log.
league-pick-partner = Choose a partner
league-partner = Your partner is **{ $name }**.
league-partner-awaited = You have asked { $name } to be your partner. With no answer by the draw, you are paired with someone else.
league-no-partner = You have no partner yet. Choose one with `/league join partner:`, or the draw gives you one.
league-partner-gone = Your pair keeps its points, and you play on with a computer. Name a substitute with `/league join partner:`.
league-partner-left = Your partner is no longer entered.
league-partner-answered = Your call for a partner has had its answer.
league-partner-asked = { $names } would like you as a partner.
company = You play with { $partner }, against { $opponents }.
a-computer = a computer
draw-title = The draw for round { $number }
draw-row = { $number }\. { $text }
draw-game = { $ours } – { $theirs }
draw-beat = { $winners } beat { $losers } by { $margin }
draw-bye = Bye, worth { $points }: { $names }
result-playing = playing
result-void = void
result-none = no result
result-tied = a tie
result-won = { $side } won by { $margin }
ties = Ties went by { $by }: { $figures }.
tie-figure = { $value } for place { $place }
tie-margin = mean margin
standing-adjusted = { $points } from the organiser
standing-substitute = a substitute took over; games played: { $games }
csv-adjusted = Points from the organiser
csv-tie = Tie broken by
closed-organiser = The organiser closed the table.
closed-called-off = The organiser called this replay off, so it does not score.
button-check-in = Check in
button-my-table = My table
button-whole-draw = The rest of the draw
button-start-evening = Start an evening
button-open-pairs = Open entry for fixed pairs
button-accept-partner = Play with { $name }
button-decline-partner = No, thanks
evening-start-example = 19:30, Friday 7pm or in 20 minutes
evening-zone = Unless you named a zone, I read the time by the clock of { $zone }. **Put right** under **Organiser** can move it.
evening-in-the-way = This evening is open already, so another cannot be announced just yet.
evening-league-table-name = Evening round
evening-league-heading = **{ $club } · evening { $number }**
evening-league-calendar = { $rounds ->
        [one] one round
       *[other] { $rounds } rounds
    } of { $game }, from { $when }
evening-league-how = A round is one deal of at most { $minutes } minutes, { $partners ->
        [fixed] with the same partner all evening
       *[changing] with a new partner each time
    }. Your hand comes by DM. If you are late, you join the next round.
evening-league-length = At { $seconds } seconds a turn, a deal takes about { $needed } minutes. In rounds of { $given } minutes, { $tenths ->
        [0] hardly any game will be
        [1] about one game in ten will be
        [9] at least nine games in ten will be
       *[other] about { $tenths } games in ten will be
    } finished. The computer plays out the rest.
evening-league-round = Round { $number } of { $rounds } ends { $soon } at the latest.
evening-league-closing = The evening is ending.
evening-league-champion = The evening is over. { $count ->
        [one] The winner is
       *[other] The winners are
    } **{ $names }**, with { $score } points.
evening-league-no-champion = The evening is over, with no game that counts.
evening-league-soon = The evening begins { $when }. Check in to play.
evening-league-benched = A computer had to take your seat in round { $number }.{ $more ->
        [1] {" "}Check in again to play the round after this one.
       *[0] {""}
    }
evening-league-ask-stop = End evening { $number } now? The rounds that are complete stand. That cannot be undone.
evening-league-ask-call-off = Call off evening { $number } before it has begun? Its entrants are told.
evening-league-stopped = The evening is ending, and its entrants will be told.
evening-button-join-league = Join the evening
evening-button-leave-league = Leave the evening
evening-button-stop-league = Stop the evening
evening-button-later-season = Later evening
evening-button-earlier-season = Earlier evening
refused-evening-running = An evening is open already. The next can be announced once that one has begun, and no other is open. `/league stop` ends one.
refused-evening-has-no-days = An evening's round is one deal. Leave out `round-days`, `entry-days` and `deals`, and give `start` or `round-minutes`.
refused-start-needs-evening = `start` and `round-minutes` are an evening's. Add `evening:True`, or give a season `entry-days` and `round-days`.
refused-deals-need-pairs = Matches of several deals are for fixed pairs. Add `partners:fixed`, or leave out `deals`.
refused-league-has-no-pairs = Partners change here, and the draw chooses them. Join without naming one.
refused-league-barred = The organiser has taken you out of this one. It is in the club's log, and an organiser can let you back in.
refused-has-partner = You have a partner already. You can name another once one of you has left.
refused-partner-in-a-pair = That person has a partner already. Name someone else, or join alone.
refused-partner-barred = The organiser has removed that person. Name someone else, or join alone.
refused-both-have-played = You have both played for other pairs, whose points cannot be joined. Name someone who has not played yet.
refused-too-many-wishes = You have asked { $most } people already. Let your partner name you, or join alone.
refused-not-asked = That question is for someone else, or has been taken back.

## Points, and why

button-all-my-games = All my games
league-barred = The organiser has taken you out, so a computer had your seat in any game that was open.
points-title = How the points are counted
points-how = A game is worth { $even }, plus or minus 1 for every { $step } of its margin or part of that, up to { $even }.{ $several ->
        [1] {" "}A round is the mean of your games.
       *[0] {""}
    }
points-changed = A game gave you other points than its result would have.
points-of-game = Round { $round }, against { $opponents }: **{ $points }**. { $why }
points-of-round = Round { $round }: **{ $points }**. { $why }
points-result = The organiser entered the result.
points-walkover = The organiser ruled it a walkover.
points-bye = You had the bye.
points-unplayed = Nobody moved in it, through no fault of yours.
points-margin = Your margin was { $margin }.
points-void = The game is void.
points-no-move = You made no move, and had not said that you were away.
points-absent = A computer made most of your moves, which gives at most { $most }.
points-slow = The game was not finished, and it had mostly waited for your side, which gives at most { $most }.
points-opponents-absent = Your opponents were absent, which gives you at least { $least }.
points-opponent-slow = An opponent was too slow to finish, which gives you at least { $least }.
league-slow-cap = **So far a game has mostly waited for your side.** If it is not finished by then, it gives you at most { $most } points.
league-deadline-cap = Whoever has kept an unfinished game waiting far longer than their opponents gets at most { $most } points.
league-in-if-playing = You are entered for round { $number }, as long as you play this one.
league-own-disqualified = You are disqualified, and have no place.
standing-disqualified = disqualified
standing-played-by = { $name } { $count }
name-substitute = { $name } (for { $earlier })
tie-head-to-head = points against each other
tie-kept = the rules of that time
csv-remarks = Remarks
result-walkover = a walkover to { $side }
result-entered = { $result }, as the organiser entered it
daily-struck = Struck by the organiser: { $names }
daily-own-struck = The organiser has struck your result, so it does not score.

## Evenings

club-winners = Past winners
club-winner = { $season }, { $when }: **{ $names }**
button-same-again = Same again next week
button-stop-numbered = Stop evening { $number }
evening-field-start = When it begins (in 30 minutes if empty)
evening-field-rules = Game and rules
evening-field-partners = Partners
evening-field-rounds = Rounds
evening-field-minutes = Minutes a round
evening-minutes-about = If empty: 30, or more if nine deals in ten need it.
refused-evening-number = For the { $field ->
        [rounds] rounds
       *[minutes] minutes a round
    }, give a whole number from { $low } to { $high }, or leave the box empty.
