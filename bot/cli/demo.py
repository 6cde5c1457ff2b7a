"""`canasta demo`: the bot in a simulated server, in the browser. It reads no settings."""

import asyncio
import logging
import os
import socket
import sys
import threading
import webbrowser
from argparse import Namespace
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.cli.host import HostError
from bot.cli.logs import start_logging
from bot.cli.serve import stop_on_signals
from bot.render.words import Words

_EXTRA = ("simcord", "linkify_it", "markdown_it", "regex")
_LAST_PORT = 65535


async def demo(arguments: Namespace) -> None:
    """Serve the demo until a signal stops it."""
    words = Words(arguments.language)
    if not all(map(find_spec, _EXTRA)):
        raise HostError(words("demo-not-installed", python=sys.executable))
    with _listen(arguments.port, words) as listener:
        start_logging(token="")
        logging.getLogger().setLevel(logging.ERROR)
        running = asyncio.create_task(_run(listener, words, browse=not arguments.no_browser))
        stop_on_signals(running.cancel)
        with suppress(asyncio.CancelledError):
            await running


def _listen(port: int, words: Words) -> socket.socket:
    if not 0 <= port <= _LAST_PORT:
        raise HostError(words("demo-no-such-port", port=str(port), last=str(_LAST_PORT)))
    try:
        return socket.create_server(("127.0.0.1", port))
    except OSError as error:
        reason = os.strerror(error.errno or 0)
        raise HostError(words("demo-bad-port", port=str(port), reason=reason)) from None


async def _run(listener: socket.socket, words: Words, *, browse: bool) -> None:
    from bot.simulation.demo import Demo
    from bot.simulation.site import serving

    with TemporaryDirectory(prefix="canasta-demo-") as folder:
        async with Demo(Path(folder) / "demo.db", words.language).running() as club:
            await club.begin()
            async with serving(club, listener):
                address = f"http://127.0.0.1:{listener.getsockname()[1]}/"
                print(words("demo-address", address=address), flush=True)
                if browse:  # in a thread, since some browsers do not return until they are closed
                    threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
                await club.run()
