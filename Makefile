PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint

demo: .venv/installed
	$(BIN)/distruct run --out out/demo --force

test: .venv/installed
	$(BIN)/pytest

lint: .venv/installed .venv/src/distruct
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

$(BIN)/pip:
	$(PYTHON) -m venv .venv

# The tested PyTorch comes first. Where it has no build, the extra takes any release that it can use.
.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check torch==2.13.0 || true
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[neural,dev]"
	touch $@

# mypy finds a package by its folder's name, and the checkout may have any.
.venv/src/distruct: | $(BIN)/pip
	mkdir -p $(@D)
	ln -s ../.. $@
