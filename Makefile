PYTHON ?= python3
BIN = .venv/bin

.PHONY: run quick test lint

run: .venv/runtime
	$(BIN)/assistant-study demo

quick: .venv/dev
	$(BIN)/pytest -n 2 --dist worksteal -m "not slow" $(PYTEST_ARGS)

test: .venv/dev
	$(BIN)/pytest -n 3 --dist worksteal $(PYTEST_ARGS)

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/runtime: requirements.txt pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -r requirements.txt -e .
	touch $@

.venv/dev: .venv/runtime
	$(BIN)/pip install --quiet -r requirements.txt -e '.[dev]'
	touch $@
