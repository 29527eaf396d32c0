PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
# With an environment that is ready, give its BIN and an empty INSTALLED.
INSTALLED = $(VENV)/.installed
DEMO = examples/simulated-texture-spike.csv

.PHONY: demo test lint docs bench accuracy mutants

demo: $(INSTALLED)
	@$(BIN)/diagnose report $(DEMO)
	@$(BIN)/diagnose report $(DEMO) -o demo.html

test: $(INSTALLED:%=%-test)
	$(BIN)/python -m pytest -q -n auto

lint: $(INSTALLED:%=%-lint)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

docs: $(INSTALLED)
	$(BIN)/diagnose rules list --no-config --format markdown > docs/catalogue.md

bench: $(INSTALLED)
	$(BIN)/python benchmarks/speed.py
	$(BIN)/python benchmarks/trace_speed.py
	$(BIN)/python benchmarks/job_speed.py

accuracy: $(INSTALLED)
	$(BIN)/python benchmarks/accuracy.py
	$(BIN)/python benchmarks/trace_accuracy.py
	$(BIN)/python benchmarks/model_accuracy.py
	$(BIN)/python benchmarks/job_accuracy.py

mutants: $(INSTALLED)
	$(BIN)/python benchmarks/mutants.py

$(VENV)/.installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

$(VENV)/.installed-%: $(VENV)/.installed
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[$*]'
	@touch $@
