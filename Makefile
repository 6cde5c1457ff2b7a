PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e

.PHONY: run demo test test-browser test-training lint

# Serves if there is a token, and otherwise starts a game in the terminal.
run: .venv/has-bot
	@exec $(BIN)/canasta

# The bot in a simulated server, in the browser.
demo: .venv/has-demo
	@exec $(BIN)/canasta demo

# Compiled first for the many processes that the tests start. A third worker fills the time spent waiting for them.
test: .venv/has-test
	$(BIN)/python -m compileall -q bot cogs tests
	$(BIN)/python -m pytest -n 3 --dist worksteal --ignore tests/training

# Apart, since it needs `chromium` on the PATH.
test-browser: .venv/has-screenshots
	$(BIN)/python -m scripts.browse_demo

# Apart, since it needs PyTorch and compiles for minutes.
test-training: .venv/has-test .venv/has-train
	$(BIN)/python -m pytest tests/training

lint: .venv/has-test .venv/has-train .venv/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed. Try: make run PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/has-bot: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) .
	@touch $@

.venv/has-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) '.[$*]'
	@touch $@
