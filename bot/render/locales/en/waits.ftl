## A wait that ran out

refused-busy = I was too busy to do that in time, so nothing changed. Try again in a moment, and tell the bot's host if it goes on.
