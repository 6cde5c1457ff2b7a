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
home-solo-begun = Your turns come by DM. If none arrives, `/hand` shows your cards.
home-learn = **Which game would you like to learn?** You play a short deal, and I explain as we go.
home-rules = **The rules of which game?**

## The form for a new table

form-table = **A new table** in this channel
form-solo = **A game against the computer**
form-players = { $players } players, { $sides }
form-level = Computer: { $level }
form-no-house-rules = No house rules.
form-pick-rule = Add or remove a house rule
form-remove = Remove: { $rule }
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
