"""The Discord side: the client, slash commands, buttons and delivery."""

import discord

import bot  # noqa: F401 (it keeps the released import paths of both packages working)

# The bot has no voice, so its libraries are not missing.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
