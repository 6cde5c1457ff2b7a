## The command line

cli-about = Canasta, Samba, Bolivia and Hand and Foot for Discord.
cli-auto = With no command: serve if there is a token, and otherwise play.
cli-version = show the release's number and exit
cli-serve = run the Discord bot
cli-play = play against computer players in this terminal
cli-referee = settle positions given as JSON lines on standard input
cli-doctor = check the settings, the data folder, the database and the token
cli-health = succeed only if the bot is running and connected to Discord
cli-backup = copy the database to a file, even while the bot runs
cli-restore = put a backup in the database's place
cli-begin-afresh = make an empty database, though there are copies of one that has gone
cli-file = the backup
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
host-play-meanwhile =
    To see the bot without a token, run `make demo` or `canasta demo`.
    Meanwhile, here is a game against computer players.
host-invite = Invite the bot to a server: { $link }
host-bad-folder = Cannot use the data folder { $folder } ({ $reason }). Set CANASTA_DATA to a folder that this user may write to.
host-env-txt = There is a file called .env.txt, which is not read. Rename it to .env, with no ending.
host-token-misnamed = Found { $names }, which the bot does not read. If that is the bot's token, rename it to DISCORD_TOKEN.
host-bad-backup-folder = Cannot use the second backup folder { $folder } ({ $reason }). The bot does not make it, since its disk may just be unplugged. Connect the disk, make the folder and let this user write to it, or change CANASTA_BACKUP_FOLDER.
host-unexpanded-folder = There is a folder called { $folder }, which may hold games. In a setting, ~ and $NAME stand for their values, so the bot would look elsewhere. Move that folder to where you want it, not on top of other games, and set its full path. In a shell, put the old name in single quotes.
host-database = Opened the database { $file }
host-new-database = MADE A NEW, EMPTY DATABASE: { $file }. That is right for a first start. If you had games, they are elsewhere: stop the bot, and start it from the same folder as before, or set CANASTA_DATA to the folder that holds their canasta.db.
host-certificate =
    Python could not verify Discord's certificate.
      On macOS: run "Install Certificates.command" in the folder "/Applications/Python { $version }", and start again.
      Elsewhere: install the system's ca-certificates, and check the computer's date.
      Behind a proxy or an antivirus that opens HTTPS: set SSL_CERT_FILE, in the environment, to a file with its certificate.
host-bad-env = Cannot read .env ({ $reason }). Let this user read it.
host-env-line = Line { $line } of .env cannot be read. Write it as NAME=value on one line, with no `set` or `$env:` before it, and with no quotes or one pair around the whole value. To make it a comment, start it with #.
host-env-backslash = Line { $line } of .env has a backslash inside quotes, where it starts an escape: \n is a line break, for example. Remove the quotes, or write the path with / instead.
host-env-hash = Line { $line } of .env has a # that may be part of the value or start a comment. Put the whole value in straight single quotes, as in '@ann in #help', or move the comment to a line of its own.
host-env-encoding = Line { $line } of .env is neither UTF-8 nor UTF-16, or is not in the encoding of the other lines, as when PowerShell's >> has added to the file. Type any garbled line again in an editor, and save the file as UTF-8.
host-bad-path = { $name } does not name a folder on this computer. Write the folder's path in full, or start it with ~/ for the home folder. Leave out any %NAME%, $NAME that has no value, extra quotes and invisible characters. Drive letters and backslashes are only for Windows.
host-bad-setting =
    { $name ->
        [CANASTA_DATA] { host-bad-path }
        [CANASTA_BACKUP_FOLDER] { host-bad-path }
        [DISCORD_TOKEN] DISCORD_TOKEN holds more than a token, which has only letters, digits, dots, - and _. Paste it again, with no word, bracket or extra quotes around it.
        [CANASTA_RESTART_BACKOFF] CANASTA_RESTART_BACKOFF must be on or off.
        [CANASTA_CONTACT] CANASTA_CONTACT may have at most 200 characters.
        [CANASTA_DAILY_BACKUPS] CANASTA_DAILY_BACKUPS must be the number of daily backups to keep, from 1 to 30, or off.
       *[other] The value of { $name } cannot be used. See .env.example.
    }
host-already-serving = Another copy is already running on the data folder { $folder }. Stop it first.
host-turned-away = Discord turned the bot away ({ $reason }), and trying again will not help. Look for a notice at https://discord.com/developers/applications, and upgrade if there is a newer release.
health-failing = Not healthy: { $part ->
        [clock] the clock, which runs timers and computer players,
       *[courier] the courier, which sends messages,
    } keeps failing at the same work, so a table or a club stands still. The log names it.
health-worker-down = Not healthy: the process for `hard` and `expert` does not answer. The bot makes their moves itself meanwhile, which slows it down.
health-good = Healthy: connected to Discord.
health-bad = Not healthy: no running copy on the data folder { $folder } has been connected to Discord in the last minute.

## A database that cannot be used

database-lost = { $file } is missing or empty, but there are copies of it, so the bot will not start without its games. The newest copy to restore is { $copy }.
    .steps =
        If the database was moved, put it back. Otherwise run one of these:
          canasta restore { $copy }
          canasta begin-afresh
        The second begins with no games, and the bot then deletes each copy that is 30 days old.
        From a clone, `canasta` is `.venv/bin/canasta`. With Docker, run `docker compose stop`, and then `docker compose run --rm` before the command.
afresh-done = Made a new, empty database: { $file }. Once started, the bot deletes each of its old copies that is 30 days old, so rename any that you want to keep.
afresh-refused = There is a database at { $file } already, and it was left untouched. To begin with no games, move it away first.
database-corrupt = { $file } is damaged, or is not a database. It was left untouched.
    .steps = Put a backup in its place with `canasta restore FILE`, or move it away to start with no games.
database-foreign = { $file } is not a Canasta database. It was left untouched.
    .steps = Move it away, or set CANASTA_DATA to another folder.
database-newer = { $file } was written by a newer release. It was left untouched.
    .steps = Install that release again, or use `canasta restore FILE` with a backup from before the upgrade.
database-inaccessible = Cannot use { $file } ({ $reason }).
    .steps = See that this user may read and write it and its folder, that the disk has room, and that no other program has it open.
database-not-upgraded = Could not upgrade { $file } ({ $reason }). Its games are as they were.
    .steps = See that the disk has room for a second copy of it. If so, go back to the release that you had, and report this.

## Backups

backup-holding =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    }, as of { $moment }
backup-done = Backed up to { $file }: { $holding }. It holds everyone's hands, so keep it private.
backup-no-database = There is no database at { $file }. Run this in the folder that the bot is started from, or set CANASTA_DATA.
backup-no-folder = There is no folder { $folder }. Make it first.
backup-is-folder = { $file } is a folder. Name a file, such as { $example }.
backup-is-live = { $file } belongs to the live database. Name another file.
backup-in-the-way = { $file } exists and is not a Canasta backup. Name another file, or delete that one first.
backup-of-another = { $file } ({ $holding }) is a backup of another database, or of a later state of this one, so it was left untouched. The database here is { $database }, and its number of games is { $count }. If that is the wrong one, run this in the folder that the bot is started from, or set CANASTA_DATA. Otherwise name another file.
backup-unreadable = { $file } is a backup that cannot be read, and may be of another database. Name another file, or delete that one first.
backup-reserved = { $file } has a name that the bot gives its own copies, which it deletes in time. Name another file.
backup-failed = Could not write { $file } ({ $reason }).
restore-done = Restored { $file }: { $holding }. Start the bot to carry on from there.
restore-erased =
    { $count ->
        [one] One person has used forget-me since, and was erased again.
       *[other] { $count } people have used forget-me since, and were erased again.
    }
restore-taken-as-last = Nothing here is newer than this backup, so its games are taken not to have been played since, and keep their ratings.
restore-spoiled = The cards of { $count ->
        [one] one game
       *[other] { $count } games
    } may have been seen since the backup. Such a game goes on without a rating, and in a league or an evening the organiser is offered its replay.
restore-erasures-unknown = Erasures made since the backup could not be applied, except any that the bot's own copies here knew of: the database to be replaced was missing, damaged, another one, or of another release. Anyone else who has used forget-me since is back, and must use it again.
restore-kept = The database that it replaced is kept for 30 days, as { $file }.
restore-no-file = There is no file { $file }.
restore-refused = Nothing was restored.
restore-failed = Could not restore { $file } ({ $reason }).

## The doctor

doctor-good = ok   { $finding }
doctor-bad = FIX  { $finding }
doctor-note = note { $finding }
doctor-verdict =
    { $count ->
        [0] All is well.
        [1] One thing to fix.
       *[other] { $count } things to fix.
    }
doctor-settings-file = Settings come from the environment, and then from { $file }.
doctor-settings-no-file = Settings come from the environment alone: there is no .env in { $folder }.
doctor-unknown-setting = There is no such setting as { $names }. The settings are { $known }.
doctor-folder = The data folder { $folder } can be written to.
doctor-no-folder = The data folder { $folder } will be made at the first start.
doctor-disk-full = The disk of { $folder } has only { $free } MB free. Make room: no move can be saved on a full disk.
doctor-backup-folder = Daily backups also go to { $folder }.
doctor-backup-folder-same-disk = Daily backups also go to { $folder }. It is on the database's disk, so they outlive that disk only if something copies them elsewhere.
doctor-backup-folder-is-data = CANASTA_BACKUP_FOLDER is the data folder itself. Set it to a folder on another disk.
doctor-no-backup-folder = The daily backups share the database's disk. Set CANASTA_BACKUP_FOLDER to keep them on another one too.
doctor-cannot-open = The bot cannot open a database in { $folder } ({ $reason }). See that the folder is on a local disk that has room. If it is, report this, with Python { $python } and SQLite { $sqlite }.
doctor-no-database = There is no database yet. The first start makes one.
doctor-old-database = The database is from an older release. The next start backs it up and upgrades it.
doctor-read-only = This user may not write to { $file }. Change its owner or its permissions.
doctor-database = The database is sound. Games in it: { $count }.
doctor-unreadable = These games cannot be read: { $ids }. The others are not affected. To get them back, use `canasta restore FILE` with an earlier backup.
doctor-malformed-token = DISCORD_TOKEN does not look like a bot's token, which has three parts with dots between them. It may be cut short, or be the client secret or the public key.
doctor-token-twice = DISCORD_TOKEN is set both in the environment and in .env. The one in the environment is used.
doctor-unreachable = Discord cannot be reached ({ $reason }), so the token was not checked. Check the network and https://discordstatus.com, then try again.
doctor-untrusted = The token was not checked ({ $reason }).
doctor-contact = Players are told to report problems to: { $contact }
doctor-no-contact = CANASTA_CONTACT is not set. Discord's terms ask for a way to report problems: set it to where players can reach you, such as an email address.
doctor-no-backups = CANASTA_DAILY_BACKUPS is off, so the only backups are those that you make.
doctor-portal = Discord accepts the token, but the settings of { $name } at https://discord.com/developers/applications need changing:
doctor-code-grant = The invite link cannot add the bot. On the Bot page, turn off Requires OAuth2 Code Grant.
doctor-no-guild-install = The bot cannot be added to a server. On the Installation page, tick Guild Install and untick User Install.
doctor-user-install = People can add the app to their own accounts, where it has no commands. On the Installation page, untick User Install.
doctor-no-bot-scope = The install link adds the commands without the bot, which then cannot post. On the Installation page, under Default Install Settings, give Guild Install the scope bot and these permissions: { $needed }.
doctor-link-permissions = The install link asks for too little. On the Installation page, under Default Install Settings, add these permissions: { $needed }.
doctor-endpoint = The application has an Interactions Endpoint URL, so commands and taps go there and not to this bot. Clear it on the General Information page at https://discord.com/developers/applications.
doctor-token = Discord accepts the token, which belongs to { $name }.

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
