## Many tables

command-games = games
    .about = Your tables, those waiting for you first
games-title = Your tables
games-mine = **{ $table }** · { $score }
    ▶ **Your turn**, which began { $since }
games-playing = { $table }: under way
games-lobby = { $table }: not started

option-thread = thread
    .about = Give the table a thread of its own
permission-create-public-threads = Create Public Threads
reply-created-thread = You have a seat at **{ $table }**, in { $thread }. Others can join there, or with `/canasta join` here.
refused-no-thread-here = A table can have its own thread only in a server's ordinary text channel. Leave out `thread` here.

button-rematch = Rematch
reply-rematch = You have a seat at **{ $table }**. It begins when the others have tapped Rematch too.

## History

command-history = history
    .about = A game's score sheet and public moves
option-deal = deal
    .about = Which deal's moves; otherwise the latest
option-export = export
    .about = Get a finished game as a file
history-others = Another game
history-deal = Deal { $number }: { $points }
history-totals = **Total: { $points }**
history-no-score = No deal has been scored yet.
history-moves = Deal { $number }, page { $page } of { $pages }
button-earlier = Earlier
button-later = Later
button-previous = Previous
button-next = Next
button-export = Export
reply-export = The whole game, a line for each deal. To replay it: `canasta referee < { $file }`
refused-no-history = You have no games, and none has been played in this channel.
refused-no-such-deal = Choose a deal from 1 to { $count }.
refused-export-unfinished = The file holds every hand, so it can be had only when the game is over.

## Results

command-stats = stats
    .about = A player's results and ratings in this server
command-leaderboard = leaderboard
    .about = The best-rated players in this server
option-player = player
    .about = Whose, if not your own
stats-none = **{ $name }** has not finished a game in this server yet.
stats-results = Won { $won } of { $played }. Best total: { $best }.
stats-rating =
    Rating **{ $rating }**, from { $rated ->
        [one] one rated game
       *[other] { $rated } rated games
    }.
stats-unrated = No rating yet. A game is rated if it starts with people in every seat and is not a league game.
leaders-title = { $game } leaderboard
leader = { $place }\. **{ $name }** { $rating } · won { $won } of { $played }
leader-unnamed = A former player
leaders-none = No rated game has been finished yet.
more-tables = { $count ->
        [one] One more table is
       *[other] { $count } more tables are
    } not shown. `/hand` finds any of them by its `table` option.
games-waiting = **{ $table }** · { $score }
    { $name }’s turn began { $since }
leaders-own = Your place is { $place } of { $count }, with a rating of { $rating }.
stats-none-in-dm = You have not finished a game against the computer yet. Results with other people are shown in their server.
stats-in-server = { $game } in this server
stats-against-computer = { $game } against the computer
stats-solo = **{ $level }:** won { $won } of { $played }.
stats-assisted = { $count } assisted.
stats-streak = Streak { $now } (best { $best }).
stats-best-deal = Best deal { $points }.
