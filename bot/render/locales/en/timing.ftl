## Pace and clocks

option-pace = pace
    .about = Relaxed has reminders only; daily and live have a turn limit
choice-relaxed = Relaxed: no turn limit
choice-daily = Daily: 24 hours a turn
choice-live = Live: 5 minutes a turn

pace-relaxed = **Relaxed:** reminders, and no turn limit.
pace-daily = **Daily:** after 24 hours, quiet hours aside, a computer plays that one turn.
pace-live = **Live:** after 5 minutes a computer plays that one turn.
pace-length = Expect it to take about { $length }.
length-week = { $count } weeks
length-day = { $count } days
length-hour = { $count } hours
length-minute = { $count } minutes
button-one-deal = One deal only
button-full-game = Full game
reply-one-deal = **{ $table }** will be one deal.
reply-full-game = **{ $table }** will be a full game.
refused-maker-sets = Only the table's maker can change its length.

clock-deadline = Time runs out { $when } ({ $at }).
clock-expected = At this pace the game ends { $when }.
clock-paused-person = The clocks are paused. `/canasta resume` starts them.
clock-paused-idle = Nobody has played for a while, so the clocks are paused until the next move.
clock-away = A computer stands in for { $names }.
clock-all-away = The game waits until someone is back: { $names }.
clock-closing = Nobody has played for weeks. The table closes { $when }, unless someone moves or pauses it.
notice-reminder = Reminder: { $table } is waiting for you.
notice-closing = { $table } will soon be closed, unless someone plays.
closed-abandoned = Game over: nobody was playing any more, so the table is closed, with no winner.

command-pause = pause
    .about = Stop a table's reminders and time limits
command-resume = resume
    .about = Start a paused table's clocks again
reply-paused = The clocks at **{ $table }** are stopped. Moves still count.
reply-resumed = The clocks at **{ $table }** are running.
refused-already-paused = That table is already paused. `/canasta resume` starts its clocks.
refused-not-paused = That table is not paused.

## Stand-ins

command-away = away
    .about = Lend your seats to a computer player until you are back
command-back = back
    .about = Take your seats back, with a recap
command-stand-in = stand-in
    .about = Agree to a stand-in for a player who has gone silent
command-replace = replace
    .about = Offer a seat to another person
option-person = person
    .about = Who is to have the seat
option-seat = seat
    .about = Which seat, if not your own

reply-away =
    { $count ->
        [0] You are away.
        [one] A computer stands in for you at one table, as long as someone else is playing.
       *[other] A computer stands in for you at { $count } tables, as long as someone else is playing.
    } `/canasta back` ends that.
reply-back =
    Welcome back to { $count ->
        [one] your table
       *[other] your { $count } tables
    }.
back-nothing = No move was made for you.
notice-stood-in = A computer stands in for you at { $table }. Use `/canasta back` to play again.
silent-seat = **{ $name }** has been silent for a long time. Votes for a computer to stand in: { $votes } of { $voters } needed.
button-stand-in = Agree to a stand-in
reply-stand-in-vote = You agree to a stand-in at **{ $table }**. It begins when the others agree too.
reply-stand-in = A computer now stands in at **{ $table }**, until its player is back.
leave-question = Leave **{ $table }** for good? A computer player takes your seat, and the result still counts for you. For a break, use `/canasta away`.
button-quit = Leave the game

notice-invite = You are offered { $name }’s seat at { $table }. The offer lapses in three days.
invite-pending = { $mention } is offered { $name }’s seat.
button-accept = Take the seat
button-decline = No, thanks
reply-invited = The seat at **{ $table }** is on offer in this channel, for three days. The table's message has a button to withdraw it.
reply-declined = You have said no at **{ $table }**.

event-timed-out = Time ran out, so a computer played for **{ $name }**.
event-away = A computer now stands in for **{ $name }**.
event-back = **{ $name }** is back.
event-left = A player left, and **{ $name }** has the seat.
event-taken-over = **{ $name }** took over a seat.

refused-standing-in = A computer is playing your seat just now. If you are away, use `/canasta back`.
refused-not-away = You are not away from any table.
refused-nobody-silent = Nobody at that table has been silent long enough: three days, or three missed turns.
refused-vote-on-self = You are the one who is awaited. Play on, or use `/canasta away`.
refused-not-your-seat = That goes for your own seat, a computer's, or one that was given a stand-in by vote. Any other takes a moderator with no rating at stake.
refused-no-such-seat = That table has no seat called “{ $text }”. Pick one from the list.
refused-not-a-person = Name a person, not a bot.
refused-newcomer-seated = That person already has a seat at this table.
refused-saw-another-hand = That person has seen another hand in this deal. Try again in the next deal.
refused-already-invited = That person has already been offered a seat here.
refused-no-invite = No seat at that table is on offer to you.

## Standing answers

command-standing-answer = standing-answer
    .about = Leave a secret yes or no for when your partner asks to go out
choice-none = Neither: ask me
reply-standing-yes = At **{ $table }** your answer is yes. It is secret until asked, and lapses if you take the pile or the deal ends.
reply-standing-no = At **{ $table }** your answer is no. It is secret until asked, and lapses if you take the pile or the deal ends.
reply-standing-none = At **{ $table }** you will be asked.
standing-yes = If your partner asks to go out, your standing answer is **yes**.
standing-no = If your partner asks to go out, your standing answer is **no**.

help-title-away = When life gets in the way
help-away =
    `/canasta settings` sets quiet hours.
    `/canasta away` lends your seats to a computer until `/canasta back`.
    `/canasta pause` stops the clocks, and `/canasta replace` offers your seat to someone else.
    `/canasta standing-answer` answers “May I go out?” in advance.
