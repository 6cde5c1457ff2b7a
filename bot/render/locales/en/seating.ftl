## Questions before what cannot be undone

question-which = Which table?
question-which-of-many = Which table? For one that is not here, give the command again with the `table` option.
question-leave-lobby = Give up your seat at **{ $table }**? A table with nobody left is closed.
question-close-lobby = Close **{ $table }** before it has begun?
question-end = End **{ $table }** now? That cannot be undone.
question-vote-end = Vote to end **{ $table }**? It ends when the other players agree.
question-force-end = Close **{ $table }** for all its players, with no winner? That cannot be undone.
end-no-winner = Nobody wins, and no result is kept.
end-counts-as-lost = It counts as a loss in your record against the computer, and ends any run of wins.
end-counts = Someone has dropped out of this rated game, so the computer plays it out and the result counts.
question-start =
    Start **{ $table }** now, with { $count ->
        [one] a computer player
       *[other] { $count } computer players
    }? The game is then unrated.
question-start-held = Those whose seats are held will miss it.
question-stand-in = As a moderator you can let a computer stand in for **{ $name }** at **{ $table }** now, until they are back.
button-cancel = Cancel
button-close = Close the table
button-end = End the game
button-vote-end = Vote to end
button-force-end = Close by force
button-seat-stand-in = Seat a stand-in
reply-cancelled = Nothing was changed.
refused-force-own-game = Your rating is at stake in that game, so you have one vote like the others. Another moderator can step in.
refused-moderators-only = Only a moderator of that table's channel can do that.

## Votes

notice-end-vote = { $name } wants to end { $table }. Do you agree?
notice-silent = { $table } is stuck waiting for { $name }. Let a computer stand in?
button-play-on = Play on
reply-plays-on = **{ $table }** goes on.
news-plays-on = Not everyone wants to end { $table }, so it goes on.
refused-no-end-vote = Nobody is asking to end that game now.
refused-not-awaited = The table is not waiting for that player now.
reply-playing-out = The computer now plays out **{ $table }**, and the result counts.
refused-playing-out = The computer is playing that game out. The result follows shortly.

## Held seats, and who is ready

lobby-held = { $number }. *held for* { $mention }
lobby-seat-unready = { $number }. **{ $name }**, not ready yet
lobby-roll-call = Turns here last five minutes, so the game begins when everyone is ready at once.
notice-roll-call = **{ $table }** can begin. Ready to play now?
button-ready = Ready
reply-roll-call = **{ $table }** begins when the others say that they are ready. I have asked them.
refused-no-roll-call = That table is not about to start. I will ask when it is.
notice-rematch = A rematch is on at **{ $table }**. Your seat is held for you.
notice-partner = { $name } wants you as partner at **{ $table }**. Your seat is held until { $until }.
notice-partnered = { $name } wants you as partner at **{ $table }**. You play together unless you say no.
news-partner-declined = The partner you named at { $table } said no. Name another, or let the cut decide.
refused-seats-held = The free seats there are held for others. Ask its maker for one, look under **Find a game** in `/canasta help`, or make a table of your own.
refused-table-full = That table is full.
refused-no-room-for-partner = That table has no seat left for your partner. Join without naming one, or make a table of your own.
notice-lobby-lost = I cannot post **{ $table }** in its channel, so nobody can see it. Use `/canasta move` in a channel where I can post. In a private thread, mention me first.

## Seats on offer

button-withdraw = Withdraw the offer
reply-withdrawn = The offer at **{ $table }** is withdrawn.
news-seat-offered = Your seat at { $table } has been offered to someone else. You can withdraw the offer.
news-seat-taken = The offer of your seat at { $table } was accepted, so you no longer play there.
news-offer-lapsed = Nobody took your seat at { $table } in three days, so it is still yours.
news-offer-declined = The offer of your seat at { $table } was declined, so it is still yours.
refused-no-offer = No seat at that table is on offer.
refused-offer-pending = Another seat there is on offer. Wait for the answer, or have that offer withdrawn.
refused-offer-in-channel = Offer a seat in the table's own channel, where the other person will be asked.
refused-not-a-member = That person is not in this server. Invite them to it first.
refused-not-in-channel = That person cannot see this channel. Give them access first.

## Finding a table

table-link = [The table in its channel]({ $url })
reply-brought-down = **{ $table }** was already in this channel, so I brought it down to the latest messages.
refused-move-leaves-behind = Not in this server: { $names }. They would lose their seats, so invite them first. Meanwhile the game goes on by DM.
refused-private-thread = I am not in this private thread, so I cannot post here. Mention me in it, then try again.
refused-discord-silent = Discord did not tell me who is in the server, so nothing changed. Try again soon.
back-table = **{ $table }**
back-your-turn = **{ $table }: it is your turn**
offer-samba = Samba: { $melds }
news-no-seat = You have no seat at { $table }.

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
clock-expected = At the pace so far, the game would end about { $when }.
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
votes-under-details = The buttons for this are under **Details**.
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
refused-take-back-while-offered = A seat here is on offer, so no turn can be taken back. Withdraw the offer first.
refused-seat-after-take-back = A turn was taken back in this game, so cards have been seen and no seat can change hands. Make a new table to play together.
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
