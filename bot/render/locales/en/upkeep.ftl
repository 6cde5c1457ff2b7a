## Limits, faults and privacy, as players meet them

command-move = move
    .about = Bring a table to this channel, or down to its latest messages
command-forget-me = forget-me
    .about = Erase all that the bot knows about you

reply-moved = **{ $table }** is now in this channel.
channel-lost = I cannot post in this table's channel. The game goes on here; use `/canasta move` in a channel where I can.
closed-expired = Nobody started this table in a week, so it is closed.

permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads
permission-embed-links = Embed Links
permission-attach-files = Attach Files

forget-question =
    This erases your name, settings and results from the bot, in every server, and cannot be undone.{ $count ->
        [0] { "" }
        [one] { " " }You give up your seat at one table; in a game, a computer player takes it.
       *[other] { " " }You give up your seats at { $count } tables; in a game, a computer player takes over.
    }
button-forget = Erase my data
reply-forgotten = Your data is erased. Messages already sent stay in Discord.

refused-missing-permissions = In this channel I lack { $needed }. Ask an admin to allow that, or use another channel.
refused-servers-only = That works only in a server's channel.
refused-move-solo = A game begun in a DM stays there.
refused-move-other-server = A table can move only within its server.
refused-too-many-tables = One person can sit at { $most } tables at most. Finish or leave one first.
refused-server-full = This server has { $most } open tables, which is the most. End one first.
refused-too-fast = That was too fast, so nothing was done. Wait a moment and try again.
refused-storage-failed = I could not save that, so the move was not made and nothing changed. Try again soon, and tell the bot's host if it goes on.
refused-table-unreadable = That table's saved game is damaged. The bot's host can restore it from a backup; `/canasta leave` takes it off your list.
