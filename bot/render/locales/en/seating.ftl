## Questions before what cannot be undone

question-which = Which table?
question-which-of-many = Which table? For one that is not here, give the command again with the `table` option.
question-leave-lobby = Give up your seat at **{ $table }**? A table with nobody left is closed.
question-close-lobby = Close **{ $table }** before it has begun?
question-end = End **{ $table }** now? That cannot be undone.
question-vote-end = Vote to end **{ $table }**? It ends when the other players agree.
question-force-end = Close **{ $table }** for all its players, with no winner? That cannot be undone.
end-no-winner = Nobody wins, and no result is kept.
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
notice-rematch = A rematch is on at **{ $table }**. Your seat is held until { $until }.
notice-partner = { $name } wants you as partner at **{ $table }**. Your seat is held until { $until }.
notice-partnered = { $name } wants you as partner at **{ $table }**. You play together unless you say no.
news-partner-declined = The partner you named at { $table } said no. Name another, or let the cut decide.
refused-seats-held = The free seats there are held for others, for a day at most. Try later, or make a table of your own.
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
