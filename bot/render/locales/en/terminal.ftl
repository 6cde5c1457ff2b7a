## The game in the terminal

terminal-help =
    Type `draw` or `take`, then `meld K K K` if you wish, then `discard 4`.
    A number picks a suggested play. Also: `undo`, `pass`, `out`, `ask`, `yes`, `no`, `hint`, `hand`, `table`, `rules`, `help`, `end`, `quit`.
terminal-resumed = Carrying on with your saved game. `canasta play --new` starts another.
terminal-saved = Saved. `canasta play` carries on from here.
terminal-type = Type: `{ $move }`
terminal-you = Player
refused-unknown-command = I don't know “{ $text }”. Type `help` for the commands.
