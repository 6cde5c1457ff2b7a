## The command line

cli-about = Canasta and Samba for Discord.
cli-auto = With no command: serve if there is a token, and otherwise play.
cli-serve = run the Discord bot
cli-play = play against computer players in this terminal
cli-referee = settle positions given as JSON lines on standard input
cli-new = start a new game instead of carrying on
cli-seed = shuffle from this number, to get the same game again

host-token-steps =
    To get a token:
      1. Open https://discord.com/developers/applications and choose New Application.
      2. On its Bot page choose Reset Token, and copy the token.
      3. Copy .env.example to .env, and paste the token after DISCORD_TOKEN=
      4. Run this again. It prints the link that invites the bot to your server.
host-no-token = There is no DISCORD_TOKEN in the environment or in .env.
host-bad-token = Discord refused the DISCORD_TOKEN. It may have been reset, or be the client secret rather than the bot's token.
host-play-meanwhile = Meanwhile, here is a game against computer players.
host-invite = Invite the bot to a server: { $link }
host-bad-folder = Cannot use the data folder { $folder } ({ $reason }). Set CANASTA_DATA to a folder that this user may write to.

## The game in the terminal

terminal-help =
    Type `draw` or `take`, then `meld K K K` if you wish, then `discard 4`.
    A number picks a suggested play. Also: `undo`, `pass`, `out`, `ask`, `yes`, `no`, `hand`, `table`, `rules`, `help`, `end`, `quit`.
terminal-resumed = Carrying on with your saved game. `canasta play --new` starts another.
terminal-saved = Saved. `canasta play` carries on from here.
terminal-you = Player
refused-unknown-command = I don't know “{ $text }”. Type `help` for the commands.
