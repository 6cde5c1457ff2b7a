## To the application's owner by DM, once for each trouble

alert-heading = **Your Canasta bot needs you.**
alert-cause = Cause: { $cause }
alert-once = This is said once. The bot's log has more.
alert =
    { $trouble ->
        [backup] The daily backup is failing. Games go on, but the newest copy of them is getting old. Run `canasta doctor` on the bot's computer, and mend what it names. The bot tries again every hour.
        [second-backup] The daily backup cannot be copied to its second folder, so the games would be lost with this computer's disk. See that the folder is there, has room and may be written to. The bot tries again every hour.
        [disk-full] The disk is full, or nearly so, and a move that cannot be saved is refused. Make room on the disk that holds the data folder, but delete none of the canasta.db files. Play then goes on without a restart.
        [stuck] Part of the bot is stuck, so games may be standing still. Run `canasta health` to see which part, and restart the bot. No move is lost by a restart.
       *[quarantine] Discord has flagged the bot as spam (error 20026), and refuses its DMs. Players are called in their tables' channels meanwhile. Appeal to Discord's developer support, as its notice in the Developer Portal or by email says. The bot tries one DM an hour, and goes back to DMs when one passes.
    }
