button-privacy = Privacy
button-ask-forget = Erase my data…
help-privacy = **Privacy** says what I keep about you, and `/canasta forget-me` erases it.
privacy-text =
    I keep your Discord id, display name, language and settings, your games with every hand and move, and your results in each server, its league and its daily deals. I cannot read what you write in a channel, and I neither read nor keep what you write to me in a DM.
    A game is deleted a year after it ends. Settings and results stay until you erase them, below or with `/canasta forget-me`.
    It is all on the computer of whoever hosts this bot, and goes nowhere but to Discord. **The host can read it, hands included**.
    Unless the host turns it off, I make a backup every day. My own copies are deleted within 30 days, but the host may keep others. After you erase your data I keep a keyed hash of your id and the time, so that I can erase you again if a backup is restored.
privacy-contact = To report a problem: { $contact }
privacy-no-contact = To report a problem, ask this server's admins who hosts the bot.
