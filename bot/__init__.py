"""The games and all that plays them, but for Discord, which lives in `cogs`. Programs start at `bot.api`."""
