"""The Discord side: the client, slash commands, buttons and delivery."""

import discord

# The bot has no voice, so its libraries are not missing.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
