## Slash commands. A value is a name, which Discord wants in lower case with no spaces;
## `.about` is its description, of at most 100 characters.

command-canasta = canasta
    .about = Canasta, Samba, Bolivia, Hand and Foot
command-new = new
    .about = Make a table; in a DM, play against computer players
command-join = join
    .about = Take a seat at a table in this channel
command-leave = leave
    .about = Give up your seat
command-start = start
    .about = Start your table now, with computer players in the free seats
command-end = end
    .about = Close a table, or agree to end a game
command-rules = rules
    .about = The rules of this table
command-help = help
    .about = Start here: play, learn, your games and settings
command-draw = draw
    .about = Draw from the stock
command-take = take
    .about = Take the discard pile
command-meld = meld
    .about = Add melds to your draft
command-undo = undo
    .about = Take back the last step of your draft
command-discard = discard
    .about = Lay down your draft and discard, ending your turn
command-pass = pass
    .about = Decline the pile when the stock is empty
command-out = out
    .about = Go out without asking your partner
command-ask = ask
    .about = Ask your partner: may I go out?
command-answer = answer
    .about = Answer your partner's question about going out
command-hand = hand
    .about = See your hand, privately
command-table = table
    .about = See the table and the whole pile

option-table = table
    .about = Which table, if you are at several
option-game = game
    .about = Which game
option-players = players
    .about = How many seats: four, unless you choose
option-name = name
    .about = A name for the table
option-target = target
    .about = The points that win the game
option-deals = deals
    .about = The most deals, or how many a match has
option-draw = draw
    .about = Cards drawn each turn
option-canastas = canastas
    .about = Canastas or books needed in all, to go out
option-always-frozen = always-frozen
    .about = The pile always needs a natural pair
option-must-ask = must-ask
    .about = Going out needs partner's yes
option-all-red-threes = all-red-threes
    .about = All the red threes together score double
option-partner = partner
    .about = Who you want to play with; otherwise chance decides
option-cards = cards
    .about = Cards from your hand, such as: K K K, 8 8 2
option-card = card
    .about = A card from your hand
option-answer = answer
    .about = May your partner go out?

choice-yes = Yes
choice-no = No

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
    While you wait, `/plan` plays your next turn if it is a plain one, and `/say` talks to the table.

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
