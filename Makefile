PYTHON ?= python3
BIN := .venv/bin
DECLARATIONS := $(shell find roundsmith/games -name '*.pxd')
KERNEL := $(DECLARATIONS) $(wildcard $(DECLARATIONS:.pxd=.py)) $(shell find roundsmith/games -name '*.hpp')

export PATH := $(CURDIR)/.tools/bin:$(PATH)

.PHONY: packs play stack test lint setup dev

packs: setup  ## Rounds 1-300 of the tigerdocu campaign, in packs/
	$(BIN)/roundsmith build tigerdocu --rounds 1-300 --out packs

play: packs  ## Play them in a browser
	deploy/install-tools.sh npm
	$(BIN)/roundsmith site packs --out site --serve

stack: setup  ## The whole fleet on this machine, without Docker; Ctrl-C stops it
	deploy/install-tools.sh postgresql redis-server
	$(BIN)/python -m deploy.stack

test: dev  ## Every test
	deploy/install-tools.sh
	$(BIN)/pytest

lint: dev  ## ruff on all code, mypy on the source, and the import rules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

setup: .venv/.kernel
dev: .venv/.dev .venv/.kernel

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check --editable . 'setuptools>=77' 'Cython>=3.3,<4'
	@touch $@ .venv/.kernel

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ .venv/.installed .venv/.kernel

# The compiled kernel runs in place of its source, so it is built again whenever that changes.
.venv/.kernel: $(KERNEL) setup.py | .venv/.installed
	$(BIN)/python setup.py --quiet build_ext --inplace --force --parallel 2
	@touch $@
