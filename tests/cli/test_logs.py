import logging
import sqlite3
import subprocess
import sys

from bot.cli.logs import DiscreetFormatter

TOKEN, HAND = "the.secret.token", "KS QH 7D"


def logged(message, *arguments, error=None, name="bot"):
    trace = error and (type(error), error, error.__traceback__)
    return DiscreetFormatter(TOKEN).format(logging.LogRecord(name, 40, "", 0, message, arguments, trace))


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
