## Answers to commands about tables

reply-created = You have a seat at **{ $table }**. Others can join from its message in this channel.
reply-solo = **{ $table }** has begun, against computer players. Your hand follows.
reply-joined = You have a seat at **{ $table }**.
reply-started = **{ $table }** has begun. Your hand comes by DM, and `/hand` shows it too.
reply-left = You have left **{ $table }**.
reply-ended = **{ $table }** is closed.
reply-voted = You want to end **{ $table }**. It ends once all its players agree.
reply-failed = Something went wrong on my side. Check `/hand` to see where the game stands, and tell the bot's host if it happens again.

## Refusals about tables

refused-stale = That button was out of date, so nothing changed. This is how things stand.
refused-unknown-button = That button no longer works. Use `/hand` or `/table`.
refused-not-seated = You have no seat at that table.
refused-already-seated = You already have a seat at that table.
refused-no-table = You are not at any table. Make one with `/canasta new`, or join one with `/canasta join`.
refused-no-lobby = No table in this channel is looking for players. Make one with `/canasta new`.
refused-no-such-table = You have no table called “{ $text }” here. Pick one from the list that the `table` option shows.
refused-which-table = More than one table could be meant. Give the command again with the `table` option:
refused-table-gone = That table no longer exists.
refused-table-lobby = That game has not begun. It starts when the table is full, or when its maker uses `/canasta start`.
refused-table-playing = That game has already begun.
refused-table-finished = That game is over.
refused-table-closed = That table is closed.
refused-name-too-long = A table's name can be at most { $most } characters long.
refused-maker-starts = Only the table's maker can start it early.
refused-maker-ends = Only the table's maker or a moderator can close it. To give up your seat, use `/canasta leave`.
refused-no-partners-here = Everyone plays alone at this table. Join without naming a partner.
refused-own-partner = Name another person as your partner.
refused-partner-taken = That person already has a partner at this table. Name someone else, or let the cut decide.

## Refusals about drafts

refused-nothing-to-undo = There is nothing to undo. A draw, a take and a discard are final.
refused-draft-held = Your draft already goes out. Go out, ask your partner, or undo.
refused-which-take = There is more than one way to take the pile. Choose one.
refused-no-way-out = You cannot go out now: your side needs { canastas-count }, and all your cards but one must be melded.
