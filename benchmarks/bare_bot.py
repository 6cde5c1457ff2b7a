"""The baseline: a discord.py bot that answers each tap and does nothing else."""

import sys

import discord

from tests.loopback.launch import point_at


class BareBot(discord.Client):
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await interaction.response.edit_message(content="ok")


if __name__ == "__main__":
    point_at(sys.argv[1])
    BareBot(intents=discord.Intents(guilds=True)).run(sys.argv[2], log_handler=None)
