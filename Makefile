PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/pip install --quiet --disable-pip-version-check
DECLARATIONS := $(shell find roundsmith/games -name '*.pxd')
KERNELS := $(DECLARATIONS) $(wildcard $(DECLARATIONS:.pxd=.py)) $(shell find roundsmith/games -name '*.hpp' -o -name tiers.py)

export PATH := $(CURDIR)/.tools/bin:$(PATH)
# The quick set-up compiles no library, so the first commands must keep their bytecode for later ones.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: packs play stack test test-hosts lint setup dev

packs: setup  ## Rounds 1-300 of the tigerdocu campaign, in packs/
	$(BIN)/roundsmith build tigerdocu --rounds 1-300 --out packs

play: packs  ## Play them in a browser
	deploy/install-tools.sh npm
	$(BIN)/roundsmith site packs --out site --serve

stack: setup  ## The whole fleet on this machine, without Docker; Ctrl-C stops it
	deploy/install-tools.sh postgresql redis-server
	$(BIN)/python -m deploy.stack

test: dev node_modules/.package-lock.json  ## Every test that an ordinary user can run
	deploy/install-tools.sh
	$(BIN)/pytest --numprocesses 3 --dist loadfile

test-hosts: dev  ## The fleet on separate hosts, through faults; needs root
	deploy/install-tools.sh hosts
	$(BIN)/python -m tests.hosts

lint: dev node_modules/.package-lock.json  ## ruff and Biome on the code, mypy and tsc on the source, and the import rules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

# The kernels compile while the libraries install.
setup:
	@$(MAKE) --no-print-directory --silent --jobs 2 .venv/.installed .venv/.kernels

dev:
	@$(MAKE) --no-print-directory --silent --jobs 2 .venv/.dev .venv/.kernels

.venv/.cython: pyproject.toml
	echo "Setting up .venv" >&2
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(PIP) --no-compile 'setuptools>=77' 'Cython>=3.3,<4'
	touch $@

.venv/.installed: .venv/.cython
	ROUNDSMITH_INTERPRETED=1 $(PIP) --no-compile --no-build-isolation --editable .
	touch $@

.venv/.dev: .venv/.cython
	ROUNDSMITH_INTERPRETED=1 $(PIP) --no-build-isolation --editable '.[dev]'
	touch $@ .venv/.installed

# A compiled kernel runs in place of its source, so it is built again whenever that changes.
.venv/.kernels: $(KERNELS) build_kernel.py | .venv/.cython
	ROUNDSMITH_INTERPRETED=0 $(BIN)/python setup.py --quiet build_ext --inplace
	touch $@

node_modules/.package-lock.json: package-lock.json
	deploy/install-tools.sh npm
	npm ci --no-audit --no-fund
