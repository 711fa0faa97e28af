# Every target sets up .venv by itself. Pass options like this: make flash ARGS="--port COM3"
PYTHON ?= python3
BIN := .venv/bin
STUBS := .venv/pico-stubs
NODE := .venv/node
PYTEST := $(BIN)/python -m pytest -n auto --dist worksteal

.PHONY: help sim web flash uf2 doctor test test-slow test-web test-browsers test-pico test-pico2 sweep sweep-tests bench bench-web bench-desk proof fairness soak lint words lengths docs dist clean

help: ## list these targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "  make %-14s %s\n", $$1, $$2 }' Makefile

sim: .venv/.play ## play on the simulated board
	@$(BIN)/beatkeeper sim $(ARGS)

web: .venv/.play ## play in a browser, and build the teacher's desk (needs npm)
	@$(BIN)/beatkeeper web $(ARGS)

flash: .venv/.play ## install on a Pico
	@$(BIN)/beatkeeper flash $(ARGS)

uf2: .venv/.play ## write one file to drag onto a new Pico
	@$(BIN)/beatkeeper uf2 $(or $(ARGS),--board pico --out beatkeeper.uf2)

doctor: .venv/.play ## check a Pico and its wiring
	@$(BIN)/beatkeeper doctor $(ARGS)

test: .venv/.dev ## run the tests
	$(PYTEST) $(ARGS)

test-slow: .venv/.dev ## run those that take seconds each: every screen, bots and random input
	$(PYTEST) -m "slow and not sweep" $(ARGS)

test-web: .venv/.dev ## run the two web pages' tests (needs npm and Chromium)
	$(PYTEST) -m "web and not sweep" $(ARGS)

test-browsers: .venv/.dev ## try both pages in WebKit and Firefox (needs their drivers, and xvfb-run)
	xvfb-run --auto-servernum $(BIN)/python -m pytest -m browsers $(ARGS)

test-pico: .venv/.dev ## run the tests on an emulated Pico (needs node)
	$(PYTEST) -m "pico and not sweep" $(ARGS)

test-pico2: .venv/.dev ## play a round on an emulated Pico 2 W (needs node)
	$(BIN)/python -m pytest -m pico2 $(ARGS)

sweep: sweep-tests proof fairness soak ## run all that is too long for each change, before a release

sweep-tests: .venv/.dev
	$(PYTEST) -m sweep $(ARGS)

bench: .venv/.dev ## measure the beat on an emulated Pico (needs node)
	$(BIN)/python -m beatkeeper_dev.bench $(ARGS)

bench-web: .venv/.dev ## measure the web page in Chromium (needs npm)
	$(BIN)/python -m beatkeeper_dev.web.bench $(ARGS)

bench-desk: .venv/.dev ## measure the teacher's desk in Chromium (needs npm)
	$(BIN)/python -m beatkeeper_dev.web.desk_bench $(ARGS)

proof: .venv/.dev ## have fallible bots play a thousand games
	$(BIN)/python -m beatkeeper_dev.proof $(ARGS)

fairness: .venv/.dev ## have simulated pupils take the drills
	$(BIN)/python -m beatkeeper_dev.pupils $(ARGS)

soak: .venv/.dev ## mash the buttons a million times
	BEATKEEPER_SOAK_EVENTS=1000000 $(BIN)/python -m pytest -s -m slow host_tests/firmware/loop/test_small_hands.py host_tests/firmware/screens/menus/test_lock.py $(ARGS)

lint: .venv/.lint .venv/.lint-js ## check style and types (needs npm)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --config-file .ci/mypy-firmware.ini
	$(NODE)/node_modules/.bin/biome ci --error-on-warnings
	$(NODE)/node_modules/.bin/tsc --project .ci/tsconfig.json

words: .venv/.dev ## update the translators' files, and the firmware's generated ones
	$(BIN)/python -m beatkeeper_dev.needs
	$(BIN)/python -m beatkeeper_dev.languages
	$(BIN)/python -m beatkeeper_dev.glyphs

lengths: .venv/.dev ## play the games from which the deal screen says how long one will take
	$(BIN)/python -m beatkeeper_dev.lengths

docs: words ## regenerate those, every picture, the decks and the lid (needs Chromium)
	$(BIN)/python -m beatkeeper_dev.pictures

dist: .venv/.dev ## gather a release for people with no Python (needs npm)
	$(BIN)/python -m beatkeeper_dev.dist $(ARGS)

clean: ## remove .venv
	rm -rf .venv

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Beatkeeper needs Python 3.11 or later. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.play: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	@touch $@ .venv/.play

# The Pico's stubs replace the standard library's, so they get a folder of their own.
.venv/.lint: .venv/.dev
	$(BIN)/python -m pip install --quiet --editable ".[lint]"
	$(BIN)/python -m pip install --quiet --upgrade --target $(STUBS) "micropython-rp2-rpi_pico-stubs==1.25.0.post3"
	@touch $@

.venv/.lint-js: Makefile | $(BIN)/pip
	npm install --silent --ignore-scripts --prefix $(NODE) @biomejs/biome@2.6.11 typescript@7.1.2
	@touch $@
