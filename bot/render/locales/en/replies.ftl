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

## A wait that ran out

refused-busy = I was too busy to do that in time, so nothing changed. Try again in a moment, and tell the bot's host if it goes on.
refused-no-answer = The computer player did not answer in time, so nothing changed. Try again in a moment, and tell the bot's host if it goes on.
reply-overdue = This is taking too long, and I cannot yet say whether it went through. I am still trying. Check `/hand` before you do it again, and tell the bot's host if it goes on.

## A loop that is stuck, for `canasta health` and the log

health-stuck = Not healthy: { $part ->
        [clock] the clock, which runs timers and computer players,
       *[courier] the courier, which sends messages,
    } is stuck. { $trouble ->
        [stopped] Its loop has stopped turning.
        [cannot-look] It cannot look for work in the database.
       *[hung] A piece of its work has hung.
    }
health-stuck-steps = Read the log and check the disk, then restart the bot. A restart loses no move.
health-recovered = The clock and the courier are working again.

## When Discord holds back a thread or an upload

reply-created-thread-later = You have a seat at **{ $table }**. Discord would not make the thread just now, so the table will move there later. You can play meanwhile, and others can join with `/canasta join` here.
reply-created-no-thread = You have a seat at **{ $table }**. Discord refused it a thread, so others can join from its message in this channel.
refused-thread-not-entered = Discord did not answer when I tried to enter this thread, so nothing changed. Try again soon.
reply-no-uploads = Discord has limited uploads in this server, so I cannot attach the file. Try again later.

## Pieces of refusals

held-count =
    { $held ->
        [0] none
        [1] one
        [2] two
       *[other] { $held }
    }
pair-held =
    { $held ->
        [0] , and hold none
        [1] , and hold one
       *[other] { " " }from your hand with the top card
    }
canastas-count =
    { $need ->
        [one] a canasta
       *[other] { $need } canastas
    }

## Whose turn

refused-deal-over = The deal is over.
refused-not-your-turn = It is not your turn. You will get a message when it is.
refused-draw-first = Draw or take the pile first.
refused-already-drawn = You have already drawn or taken the pile. Meld if you wish, then discard.
refused-stock-empty = The stock is empty: take the pile or pass.
refused-pass-with-stock = You can pass only when the stock is empty. Draw, or take the pile.
refused-must-take = The stock is empty and { $card } fits one of your side's melds, so you must take the pile.

## Melds

refused-meld-too-short = A new meld needs at least three cards, and none of your side's melds takes this.
refused-two-naturals = A group needs at least two natural cards. Jokers and twos are wild.
refused-too-many-wilds = A group holds at most { $most } wild cards, and this one would have { $count }.
refused-wilds-outnumber = A group may not hold more wild cards ({ $wilds }) than natural ones ({ $naturals }).
refused-wild-on-canasta =
    { $room ->
        [0] In this game no wild card may enter a finished canasta.
       *[other] That group is { $room } short of seven cards, and takes no more wild cards than that.
    }
refused-mixed-ranks = A meld is cards of one rank, which { $cards } is not. Put a comma between melds: `K K K, 8 8 2`.
refused-wrong-rank = { $card } does not belong on a meld of { $ranks }.
refused-one-group-a-rank = Your side already has a meld of { $ranks }. Add to that one.
refused-no-such-meld = Your side has no meld #{ $number }. The table shows the numbers.
refused-black-threes-alone = Black threes are melded by themselves, with no wild cards.
refused-black-threes-going-out = Black threes may be melded only in the move that goes out.
refused-black-threes-in-take = Black threes cannot be melded as part of taking the pile.
refused-sequence-naturals = A sequence runs from four up to ace, with no threes and no wild cards.
refused-sequence-broken = { $cards } is neither one rank nor an unbroken run in one suit. Put a comma between melds.
refused-sequence-too-long = A sequence holds at most seven cards.
refused-no-merging = Melds can be merged only in Samba and Bolivia.
refused-merge-unlike = Only two different groups of the same rank can be merged.
refused-merge-two-canastas = Two canastas cannot be merged.
refused-below-minimum = Your side needs { $minimum } points to open, and these melds make { $points }. Add melds, or leave them for a later turn.

## The pile

refused-pile-empty = The pile is empty, so there is nothing to take.
refused-pile-blocked = The pile is blocked: nobody can take it with { $card } on top.
refused-one-card-pile = With one card in hand you may not take a pile of one card.
refused-pile-frozen = The pile is frozen: you need two natural { $ranks }{ pair-held }.
refused-pile-frozen-unopened = The pile is frozen for your side until it opens: you need two natural { $ranks }{ pair-held }.
refused-take-needs-pair = To take the pile for a new meld you need two natural { $ranks }{ pair-held }.
refused-take-needs-pair-or-wild = To take the pile you need two natural { $ranks }, or one and a wild card. You hold { held-count } of that rank.
refused-take-new-sequence = The top card cannot start a sequence. It needs a natural pair, or a meld that it fits by itself.
refused-take-sequence-end = { $card } must fit an end of the sequence by itself, before any card from your hand.
refused-take-onto-canasta = Here the top card cannot go alone onto a finished canasta: you need two natural { $ranks }{ pair-held }.
refused-take-strands = That take would leave you fewer than two cards, and your side needs { canastas-count } before you can go out.
refused-take-cannot-open = Your side needs { $minimum } points to open, and the top card and your hand cannot reach that. The rest of the pile does not count.
refused-top-card-first = The first meld of a take must hold the pile's top card.

## Going out

refused-discard-needed = End your turn with a discard.
refused-canastas-needed = Your side needs { canastas-count } to go out, and has { $have }. Keep one card to discard and one to hold.
refused-must-ask = At this table you must ask your partner before going out.
refused-partner-said-no = Your partner said no, so you cannot go out this turn. Keep one card to discard and one to hold.
refused-no-partner = Everyone plays alone at this table, so there is nobody to ask.
refused-ask-with-one-card = With one card left there is nothing to ask: play it and go out.
refused-ask-without-going-out = You can ask only with a move that goes out.
refused-no-question = Your partner has not asked to go out.
refused-answer-first = Your partner asks to go out. Answer yes or no.
refused-awaiting-answer = The table is waiting for an answer to “May I go out?”.

## Setting up

refused-unknown-game = The games are `canasta`, `samba`, `bolivia` and `hand-and-foot`.
refused-five-players = Canasta has no table for five. Play Samba, or make a table for six and start it with a computer player.
refused-table-size = Canasta is for 2, 3, 4 or 6 players, and the other games for 2 to 6.
refused-house-rule-range = The house rule “{ $option }” must be from { $low } to { $high }.
