import signal
import socket
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.cli.running import COMMAND, PATIENCE_SECONDS, canasta, clean_environment, contents


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot be sent these signals")
@pytest.mark.parametrize(
    ("stop", "language", "title"),
    [(signal.SIGINT, "en", "simulated Discord"), (signal.SIGTERM, "sv", "simulerat Discord")],
)
def test_it_reads_no_settings_and_leaves_nothing_behind(home, live, stop, language, title):
    (home / ".env").write_text("CANASTA_MISSPELT=which every other command refuses\n")
    (scratch := home / "scratch").mkdir()
    before = contents(home)
    with subprocess.Popen(
        [COMMAND, "demo", "--language", language],
        env=clean_environment(TMPDIR=str(scratch), BROWSER="echo opened %s"),
        stdout=subprocess.PIPE,
        text=True,
    ) as demo:
        try:
            address = demo.stdout.readline().split()[-1]
            assert address.startswith("http://127.0.0.1:")
            assert f"opened {address}\n" in demo.stdout
            assert title in build_opener(ProxyHandler({})).open(address).read().decode()
            assert list(scratch.rglob("demo.db"))
        finally:
            demo.send_signal(stop)
        assert demo.wait(PATIENCE_SECONDS) == 0
    assert contents(home) == before
    assert list(scratch.iterdir()) == []


def test_a_port_in_use_is_named_with_the_way_out(home):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = canasta(home, "demo", "--no-browser", "--port", str(port))
    assert result.returncode == 1
    assert result.stderr.startswith(f"Cannot use port {port} (") and "--port" in result.stderr


def test_a_number_that_is_no_port_is_refused(run):
    code, output = run("demo", "--port", "70000")
    assert code == 1 and "There is no port 70000" in output


def test_without_the_extra_it_says_what_to_install(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "simcord", None)
    code, output = run("demo")
    assert code == 1 and 'pip install "canasta-bot[demo]"' in output


def test_with_no_token_the_bare_command_points_to_it(home):
    assert "make demo" in canasta(home, stdin="quit\n").stdout


def test_serving_imports_none_of_it():
    code = "import sys, bot.cli.serve; print([m for m in sys.modules if 'simcord' in m or 'simulation' in m])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
