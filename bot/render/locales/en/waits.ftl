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
