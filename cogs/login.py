"""Checking a token, and telling apart the ways in which a login or a connection fails."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from cogs.sending.retries import describe

# Their messages are the network's own words, and so quote no hand. An HTTPException's can.
QUOTABLE_ERRORS = (discord.ConnectionClosed, aiohttp.ClientError)

_CHECK_SECONDS = 15.0
_AUTHENTICATION_FAILED = 4004


class TokenRefused(Exception):
    """Only a new token will help."""


class Unreachable(Exception):
    """It may well work later."""


class Untrusted(Unreachable):
    """The certificate failed its check. That too can pass, as when the clock is set after booting."""


class TurnedAway(Exception):
    """The token is good, but Discord will give the same answer again."""


@contextmanager
def sorted_failures() -> Iterator[None]:
    """Raise one of the above, with a reason of one line, for whatever discord.py raises."""
    try:
        yield
    except discord.LoginFailure:
        raise TokenRefused from None
    except discord.ConnectionClosed as error:
        if error.code == _AUTHENTICATION_FAILED:
            raise TokenRefused(error.code) from None
        raise TurnedAway(describe(error)) from None
    except discord.PrivilegedIntentsRequired:
        raise TurnedAway("gateway 4014") from None
    except discord.HTTPException as error:
        if error.status == 401:
            raise TokenRefused from None
        passing = error.status == 429 or error.status >= 500
        raise (Unreachable if passing else TurnedAway)(describe(error)) from None
    except aiohttp.ClientConnectorCertificateError as error:
        raise Untrusted(describe(error)) from None
    except (OSError, aiohttp.ClientError, discord.GatewayNotFound, discord.RateLimited) as error:
        raise Unreachable(describe(error)) from None


async def check_token(token: str) -> discord.AppInfo:
    """The token's application. The gateway is left alone, so this is not one of the day's logins."""
    with sorted_failures():
        async with discord.Client(intents=discord.Intents(guilds=True)) as client:
            async with asyncio.timeout(_CHECK_SECONDS):
                await client.login(token)
                return client.application or await client.application_info()
