### The game in the terminal.

terminal-help =
    Type `draw` or `take`, then `meld K K K` if you wish, then `discard 4`.
    A number picks a suggested play. Also: `undo`, `take back`, `pass`, `go out`, `ask partner`, `yes`, `no`, `hint`, `hand`, `table`, `rules`, `help`.
    `quit` saves, and `end` gives up the game.
terminal-resumed = Carrying on with your saved game. `canasta play --new` starts another.
terminal-saved = Saved. `canasta play` carries on from here.
terminal-type = Type: `{ $move }`
terminal-undo-then-type = Type `undo` until your draft is empty, and then: `{ $move }`
terminal-end-turn = A discard ends your turn, as in `discard 4`. To save and stop playing, type `quit`.
terminal-give-up = Give up { $table }? That cannot be undone. Type `yes` to give up, or `no` to keep the game.
terminal-kept = The game goes on.
terminal-unreadable = Saved game #{ $number } cannot be read. It is left as it is.
terminal-you = Player
refused-unknown-command = I don't know “{ $text }”. Type `help` for the commands.

## In the terminal, `typed-MESSAGE` replaces a MESSAGE that speaks of taps, buttons or slash commands.

typed-prompt-play = Meld if you wish, then discard.
typed-lesson-prompt-play = Type your move.
typed-prompt-build-first = Type `take` and the cards that go with { $card }.
typed-refused-stale = That play no longer fits, so nothing changed. Type `hand` for the plays that do.
typed-recap-earlier = …
