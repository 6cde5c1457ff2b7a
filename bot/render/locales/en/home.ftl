## The home

home = **Fancy a game of { $games }?**
    Play with friends or against the computer, all at once or a turn whenever you have time.
button-new-table = New table
button-play-computer = Play the computer
button-learn = Learn
button-my-games = My games
button-home-rules = Rules
button-settings = Settings
button-commands = Commands
button-privacy-and-contact = Privacy and contact

home-no-games = You are not at any table yet. Start a game here, or tap **Join** on a friend's table.
home-table-in-dm = A table for friends belongs in a server, where they can see it and join. Go to a channel there and use `/canasta help`. Here you can play the computer.
home-solo = **Which game?** It begins at once, with { $players } at the table.
button-more-choices = More choices
home-solo-begun = Play on here, or in the DM that I have sent you. `/hand` always shows your cards.
home-learn = **Which game would you like to learn?** You play a short deal, and I explain as we go.
home-rules = **The rules of which game?**

## The form for a new table

form-table = **A new table** in this channel
form-solo = **A game against the computer**
form-players = { $players } players, { $sides }
form-level = Computer: { $level }
form-no-house-rules = No house rules.
form-name-example = Sunday club
button-create = Create
button-create-named = Create with a name…
button-begin = Deal the cards
button-house-rules = House rules
button-form-back = Back
refused-form-too-late = I was too slow to open that. Please tap it again.

## A house rule in a few words, for the form and the lobby

summary-one-deal = **{ $game }** for { $players }, { $sides }.
house-rules-brief = House rules: { $rules }.
brief-target = play to { $value }
brief-deals =
    { $value ->
        [one] one deal only
       *[other] at most { $value } deals
    }
brief-draw =
    draw { $value ->
        [one] one card
       *[other] { $value } cards
    }
brief-canastas =
    { $value ->
        [one] one canasta
       *[other] { $value } canastas
    } to go out
brief-always-frozen = pile always frozen
brief-must-ask = must ask partner to go out
brief-all-red-threes = all red threes score double

## A partner, in the lobby

lobby-pick-partner = Choose a partner (optional)
reply-partner-named = You have a seat at **{ $table }**, with { $partner } as your partner unless they say no.

command-settings = settings
    .about = See or change your settings
option-language = language
    .about = The language that I speak to you
option-text-only = text-only
    .about = No pictures, and cards in words, for screen readers
option-server-language = server-language
    .about = With Manage Server: the language of this server's table messages

choice-auto = As in Discord
# This language, as its speakers write it.
language-name = English

settings-title = Your settings
settings-language = Language: { $language }
settings-pictures = Cards: pictures and signs
settings-text-only = Cards: in words, with no pictures
settings-server-language = This server's table messages: { $language }
settings-pick-language = Change language
button-text-only = Switch to text only
button-with-pictures = Switch to pictures
button-hours = { hours-form }…

hours-form = Time zone and quiet hours
hours-form-zone = Your nearest big city, or your country
    .example = London
hours-form-hours = When should I not disturb you?
    .example = 22-7, or empty for no quiet hours
refused-form-unknown-zone = I don't know where “{ $text }” is, so nothing changed. Try a big city near you, or your country.
refused-form-which-zone = “{ $text }” fits more than one time zone, such as { $choices }. Try again with yours, or a big city near you.
refused-form-zone-first = Give your city or country too, so that I know when those hours are.

refused-manage-server = Only someone with Manage Server can change a server's language, and only in that server.

button-privacy = Privacy
button-ask-forget = Erase my data…
help-privacy = **Privacy** says what I keep about you, and `/canasta forget-me` erases it.
privacy-text =
    I keep your Discord id, display name, language and settings, your games with every hand and move, and your results in each server, its league and its daily deals. I cannot read what you write in a channel, and I keep what you write to me only if you choose to say it at a table.
    A game is deleted a year after it ends. Settings and results stay until you erase them, below or with `/canasta forget-me`.
    It is all on the computer of whoever hosts this bot, and goes nowhere but to Discord. **The host can read it, hands included**.
    Unless the host turns it off, I make a backup every day. My own copies are deleted within 30 days, but the host may keep others. After you erase your data I keep a keyed hash of your id and the time, so that I can erase you again if a backup is restored.
privacy-contact = To report a problem: { $contact }
privacy-no-contact = To report a problem, ask this server's admins who hosts the bot.

## Quiet hours

option-time-zone = time-zone
    .about = Your time zone: type your nearest big city, or your country
option-quiet-hours = quiet-hours
    .about = When not to be disturbed, such as 22-7; or off
settings-zone = Time zone: { $zone }
settings-zone-now = { settings-zone }, where it is now { $time }
settings-zone-fixed = { settings-zone-now }. It stays the same all year: give a city instead if your clocks change in summer.
settings-no-zone = Time zone: not set
settings-quiet = Quiet hours: { $hours }
settings-no-quiet = Quiet hours: none
refused-unknown-zone = I don't know the time zone “{ $text }”. Type a big city near you or your country, and pick from the list.
refused-which-zone = “{ $text }” fits more than one time zone, such as { $choices }. Type yours or a big city near you, and pick from the list.
refused-zone-first = Give your `time-zone` too, so that I know when those hours are.
form-how-long = How long?
form-length =
    { $kind ->
        [match] { $deals } deals at once
        [target] To { $target }
       *[deals] { $deals ->
            [one] One deal
           *[other] { $deals } deals in a row
        }
    } · about { $length }
