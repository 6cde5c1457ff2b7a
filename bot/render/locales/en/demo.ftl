## `canasta demo`

cli-demo = show the bot in your browser, in a simulated server; needs no token
cli-port = the port on 127.0.0.1; otherwise any that is free
cli-language = the language to show it in
cli-no-browser = only print the address

demo-address =
    The demo is at { $address }
    It is a simulation, and nothing is saved. Ctrl+C stops it.
demo-not-installed =
    The demo needs a few more packages. In a clone, `make demo` installs them. Otherwise run:
      "{ $python }" -m pip install "canasta-bot[demo]"
demo-bad-port = Cannot use port { $port } ({ $reason }). Give another with --port, or leave that out to get a free one.
demo-no-such-port = There is no port { $port }. Give one up to { $last }, or leave out --port to get a free one.

demo-seat = { $name }, whom you last played as, waits for you. So does anyone while you look at them.
demo-stopped-for-turn = Time stopped early: a new turn waits for { $name } in the DM.
demo-stopped-for-check-in = Time stopped early: { $name } can now check in, in the channel.
demo-unread-command = That cannot be read as a command here, so nothing was sent. Type only its name, and choose it from the list to see its options.

demo-page = Canasta in a simulated Discord
    .language = en-GB
    .about = The bot is the real one. The server, the people and the time are simulated, and nothing is saved.
    .who = You are
    .organiser = organiser
    .awaited = A turn is waiting
    .where = Look at
    .dm = DM
    .others = Other seats play themselves
    .when = Let time pass
    .minute = +1 min
    .minutes = +10 min
    .hour = +1 hour
    .day = +1 day
    .try = About, and things to try
    .try-turn = Play your turn in the DM. A yellow dot marks whoever has one waiting.
    .try-command = Type / in the message box to see the commands.
    .try-evening = As Olga, start an evening from the club's home, and let time pass.
    .stopped = The demo cannot be reached. Reload the page, or start it again in the terminal.
    .frame = The simulated Discord
