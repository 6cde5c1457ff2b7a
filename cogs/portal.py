"""What the Developer Portal's settings would break, as far as Discord reports them."""

from collections.abc import Iterator

import discord

from bot.render.words import Words
from cogs.client import PERMISSIONS


def portal_faults(application: discord.AppInfo, words: Words) -> Iterator[str]:
    if application.interactions_endpoint_url:
        yield words("doctor-endpoint")
    if application.bot_require_code_grant:
        yield words("doctor-code-grant")
    guild = application.guild_integration_config
    if application.user_integration_config:
        yield words("doctor-user-install" if guild else "doctor-no-guild-install")
    link = guild.oauth2_install_params if guild else application.install_params
    if link is None or application.custom_install_url:
        return
    if "bot" not in link.scopes:
        yield words("doctor-no-bot-scope", needed=_names(PERMISSIONS))
    elif not link.permissions.administrator and (missing := PERMISSIONS & ~link.permissions).value:
        yield words("doctor-link-permissions", needed=_names(missing))


def _names(permissions: discord.Permissions) -> str:
    """As the Portal, which is in English, spells them."""
    names = (name.replace("read_messages", "view_channels") for name, asked in permissions if asked)
    return ", ".join(name.replace("_", " ").title().replace(" In ", " in ") for name in names)
