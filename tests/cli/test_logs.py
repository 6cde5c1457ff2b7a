import logging
import sqlite3
import subprocess
import sys
from types import SimpleNamespace

import aiohttp
import discord
import pytest

from bot.cli.logs import DiscreetFormatter
from cogs.login import QUOTABLE_ERRORS
from cogs.sending.retries import describe

TOKEN, HAND = "the.secret.token", "KS QH 7D"


def logged(message, *arguments, error=None, name="bot"):
    trace = error and (type(error), error, error.__traceback__)
    formatter = DiscreetFormatter(TOKEN, QUOTABLE_ERRORS, describe)
    return formatter.format(logging.LogRecord(name, 40, "", 0, message, arguments, trace))


def test_tokens_are_hidden_wherever_they_stand():
    error = OSError(f"{TOKEN} at /api/v10/interactions/12/aW50ZXJh/callback")
    text = logged("Bot %s: %s", TOKEN, "/webhooks/34/aW50ZXJh?wait=1", error=error)
    assert TOKEN not in text
    assert "aW50ZXJh" not in text
    assert "/interactions/12/[hidden]/callback" in text


def test_a_traceback_keeps_its_frames_and_types_and_only_safe_messages():
    try:
        try:
            {}[HAND]
        except KeyError as cause:
            raise ExceptionGroup(
                HAND, [ValueError(HAND), sqlite3.OperationalError("disk is full")]
            ) from cause
    except ExceptionGroup as error:
        text = logged("Game %s failed: %r", 7, ValueError(HAND), error=error)
    assert HAND not in text
    for kept in ("Game 7", "test_logs.py", "KeyError", "ValueError", "OperationalError: disk is full"):
        assert kept in text


def rejection(body):
    return discord.HTTPException(SimpleNamespace(status=400, reason="Bad Request"), body)


FAULT = {"_errors": [{"code": "BAD", "message": HAND}]}


@pytest.mark.parametrize(
    ("error", "said"),
    [
        (rejection(HAND), "HTTP 400, code 0"),
        (rejection({"code": 50035, "message": HAND, "errors": FAULT}), "code 50035, at the body (BAD)"),
        (rejection({"errors": {"content": FAULT, "a": {"0": FAULT}}}), "at content (BAD), a.0 (BAD)"),
        (rejection({"errors": dict.fromkeys("abcdefghijk", FAULT)}), "h (BAD)…"),
        (discord.RateLimited(900), "HTTP 429, for 900 s"),
        (discord.ConnectionClosed(None, shard_id=0, code=4008), "4008"),
        (aiohttp.WSServerHandshakeError(SimpleNamespace(real_url=""), (), status=502), "502"),
        (ConnectionResetError(104, "Connection reset by peer"), "reset by peer"),
    ],
)
@pytest.mark.parametrize("name", ["discord.shard", "discord.app_commands.tree"])
def test_a_failed_request_is_told_by_status_code_and_fields_and_not_in_discords_words(error, said, name):
    text = logged("Failed", error=error, name=name)
    assert (said in text, HAND in text) == (True, False)


def test_a_description_holds_no_address():
    error = aiohttp.ClientOSError(None, "Can not write request body for https://a.invalid/webhooks/1/secret")
    assert describe(error) == "ClientOSError: Can not write request body for …"


def test_what_asyncio_says_of_a_task_or_a_callback_is_cut_short():
    for message in (f"Never retrieved\nfuture: <Task KeyError({HAND})>", f"Exception in callback f({HAND})"):
        assert HAND not in logged(message, name="asyncio")


def test_debug_logs_stay_off_even_if_a_library_turns_them_on():
    code = """import logging, bot.cli.logs
bot.cli.logs.start_logging("")
log = logging.getLogger("discord.gateway")
log.setLevel(logging.DEBUG), log.debug("payload"), log.info("connected")"""
    output = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr
    assert ("payload" in output, "connected" in output) == (False, True)
