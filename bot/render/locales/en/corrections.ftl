button-put-right = Put right
button-log = Log
button-try-again = Try again
button-a-computer = A computer
overview-fill = Start, close or reseat a lobby
fix-how = For a game, points, a substitute, a withdrawal or a disqualification, pick the player. Everything here asks for a reason, goes into the log, and can be undone there.
fix-pick-player = A player
fix-pick-game = One of their games
fix-pick-spoiled = Replay a game whose cards were seen
fix-pick-leaver = Give someone's seat away
fix-pick-reserve = A reserve
fix-who-instead = Who takes the seat of { $name } at **{ $table }**?
fix-lobby-row = { $name } { $seated ->
        [1] is seated.
       *[0] has not come.
    }
fix-player = **{ $name }** has place { $place }, with { $score } points{ $entered ->
        [1] {""}
       *[0] , and is no longer entered
    }. A substitute takes over their points and open games.
fix-game-row = { $replay ->
        [1] Replay of round
       *[0] Round
    } { $round }: { $game } ({ $result })
fix-game-how = A void game gives everyone { $points }, and a walkover { $points } against 0. A replay deals new cards to the same seats, and counts once someone has moved in it. The latest ruling holds.
fix-reason = The reason
    .about = Organisers and those whom it touches can read it.
fix-done = That is entry { $number } of the log.
fix-changes-champion = **This changes who won.** The club is told, once no replay is left to play.
fix-void = { $season }: a game of round { $round } is void ({ $game }).
    .label = Void the game
fix-replay = { $season }: a game of round { $round } is played again ({ $game }).
    .label = Replay the game
fix-points = { $season }: { $points } points for { $name }.
    .label = Add or take points
    .field = Points, with a minus to take away
    .example = 2 or -3
fix-deadline = { $season }: { $round ->
        [0] the start
       *[other] the end of round { $round }
    } moves to { $when }.
    .label = Move the deadline
    .field = The new time
    .example = +3 days, 10 Jan or Friday 20:00
fix-pause = { $season } is paused.
    .label = Pause
fix-resume = { $season } resumes.
    .label = Resume
fix-invite = { $season }: { $name } is invited to play.
    .label = Invite someone
fix-remove = { $season }: { $name } is withdrawn, with their results so far. A computer takes over any open game.
    .label = Withdraw
fix-substitute = { $season }: { $other } takes the place of { $name }.
    .label = Put in a substitute
fix-start = Table { $table } starts, with computers in its empty seats.
    .label = Start with computers
fix-close = Table { $table } is closed.
    .label = Close the lobby
fix-reseat = Table { $table }: { $other } takes the seat of { $name }.
    .label = Give a seat away
fix-undo =
    .label = Undo an entry
log-title = The organisers' log{ $pages ->
        [one] {""}
       *[other] {" "}· page { $page } of { $pages }
    }
log-empty = No organiser has had to put anything right.
log-undo = Undo an entry
log-undoes = Entry { $number } is undone. It said: { $what }
log-undone = *Undone by entry { $number }.*
log-by = { $name }{ $plays ->
        [1] , who plays in it
       *[0] {""}
    }
refused-reason-needed = Give a reason, of at most { $most } characters.
refused-points-range = Give a whole number of points from 1 to { $most }, with a minus to take them away.
refused-correction-stale = Things have changed since that was shown. Open **Put right** again.
refused-correction-done = That is in the log already.
refused-undone-already = That entry is undone already, or is itself an undoing. Make the correction anew if you want it back.
refused-undo-later-first = Entry { $number } is about the same person, game or date. Undo that one first.
refused-undo-too-late = Play has gone on since that entry, so it cannot simply be taken back. Make a new correction instead.
refused-replayed-already = That game has a replay already. You can have the replay played again.
refused-not-drawn-yet = That player has not been in a draw yet, so they have no points to change.
refused-league-paused = Play is paused already.
refused-league-not-paused = Play is not paused.
refused-round-turning = The round is ending just now. Try again in a minute.
refused-invited-is-in = That person is entered already.
refused-substitute-plays = A substitute must be someone who has not been in a draw here, and has no partner.
refused-not-at-that-table = That person was not named for this table. Pick one of those listed.
refused-nobody-seated = Nobody has sat down yet. Wait for someone, or close the lobby.

fix-player-how = **Withdraw** keeps their results and their place. **Disqualify** takes { $pairs ->
        [1] the pair
       *[0] them
    } out of the places too.
fix-disqualify = { $season }: { $name }: disqualified, and out of the places.
    .label = Disqualify
fix-result = { $season }: a result is entered for a game of round { $round } ({ $game }): { $result }.
    .label = Enter a result
    .field = Both scores, in this order
    .example = 1250 - 800
fix-walkover = { $season }: a game of round { $round } ({ $game }) is a walkover to { $side }.
    .label = Give a walkover
fix-walkover-to = Walkover to { $side }
fix-strike = The daily deal of { $date }: the result of { $name } is struck.
    .label = Strike a daily result
fix-day = **The deal of { $date }.** { $count ->
        [0] It has no result to strike.
       *[other] A result that you strike neither scores nor is scored against.
    }
fix-public = Who else may read the reason
    .box = Every member
fix-replay-later = The replay is dealt after the evening's last round.
log-by-partner = Chosen by their partner, { $name }
log-reason = { $by }: “{ $reason }”
log-favours = **A ruling that may favour an organiser who plays:**
refused-ruled-already = That has been ruled already.
refused-disqualified = That player is disqualified. To let them back, undo that in the log.
refused-result-unreadable = Give the two sides' scores with a dash between them, such as 1250 - 800.
fix-no-day = Nobody has played a daily deal here lately, so there is no result to strike.
