help-title-start = Start a game
help-start =
    New to the game? `/canasta learn` teaches it in five minutes.
    `/canasta new` makes a table in this channel, and others tap **Join**.
    `/canasta start` fills the free seats with computer players.
    To play alone, use `/canasta new` in a DM with me.

help-title-turn = Play a turn
help-turn =
    I send you a DM when it is your turn. Tap **Draw**, tap a rank, tap **Discard**. The menu has ready-made melds.
    Commands do the same, there or in the server, and only you see the answers:
    `/draw` or `/take`, then `/meld` as often as you like, then `/discard`.
    Melds wait in a private draft until you discard; `/undo` takes one back.
    `/out` goes out, `/ask` asks your partner first, and `/answer` replies.
    `/pass` declines the pile when the stock is empty.
    `/hand` and `/table` show where things stand, and `/hint` suggests a move.

help-title-cards = Write cards
help-cards =
    `KS`, `k♠`, `king of spades`, `10H`, `joker`
    `K K K`, `3xK` or `kings`; in Samba and Bolivia also `4H-7H`
    Commas separate melds: `K K K, 8 8 2`
    `2 > #1` adds a two to your side's first meld.

help-title-more = More
help-more =
    `/canasta rules` gives the rules of your table.
    `/canasta join` can name a partner, and `/canasta leave` gives up your seat.
    `/canasta games` lists your tables, and `/canasta history`, `/canasta stats` and `/canasta leaderboard` look back.
    `/canasta end` closes a table.
    `/canasta settings` has your language, and a text-only mode for screen readers.
