PYTHON ?= python3
export PATH := $(CURDIR)/.venv/bin:$(PATH)

.PHONY: repro quick stages experiments guesser lexicon model slovene slovene-model prominence test wheels setup lock

# DVC must be told if this is an exported copy, with no git.
REPRO = (test -e .git || .venv/bin/dvc config --local core.no_scm true) && .venv/bin/dvc repro

repro: setup  # the paper's pipeline
	@$(REPRO)
	@.venv/bin/python -m pipeline.show

quick: setup  # the same on a sample, in build/quick
	.venv/bin/python -m pipeline.quick

stages: setup  # each stage, what it comes after, and whether it is up to date
	@.venv/bin/python -m pipeline.overview

experiments: setup  # the headline figures of each experiment, and the parameters that differ
	@.venv/bin/dvc exp show --only-changed --keep '(by_lemma.)?P_C[12]$$' \
		--drop 'Created|table4|end_to_end|corpus|networks|.*(_95|/|yaml$$|lock$$)'

guesser: setup  # the network over letters on the paper's task
	@$(REPRO) stages/guesser/dvc.yaml
	@echo "See reports/guesser.md"

lexicon: setup  # the open lexicon
	@$(REPRO) stages/lexicon/dvc.yaml
	@echo "See data/published-lexicon/README.md"

model: setup  # the library's model, which it then puts into udarenie/model
	@$(REPRO) stages/accentor/dvc.yaml
	@.venv/bin/python -m pipeline.accentor.release

slovene: setup  # the study of Slovene accents
	@$(REPRO) stages/slovene/dvc.yaml
	@echo "See reports/slovene/README.md"

slovene-model: setup  # only what the Slovene command needs
	@$(REPRO) stages/slovene/dvc.yaml:slovene_model

prominence: setup  # the study of prominent words
	@$(REPRO) stages/prominence/dvc.yaml:prominence_report
	@echo "See reports/prominence/README.md"

test: setup
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy
	.venv/bin/pytest -n 2 --dist loadgroup

PLATFORMS = x86_64-manylinux_2_28 aarch64-manylinux_2_28 x86_64-apple-darwin aarch64-apple-darwin \
	x86_64-pc-windows-msvc aarch64-pc-windows-msvc

wheels: setup  # checks that the library installs with no compiler on each platform
	@for platform in $(PLATFORMS); do for python in 3.11 3.13; do echo $$platform $$python; \
		.venv/bin/uv pip compile --quiet --only-binary :all: --python-platform $$platform --python-version $$python \
			pyproject.toml > /dev/null || exit; done; done

setup: .venv/requirements.lock

# pip fetches uv, and uv installs the rest from the index that pip uses, several times faster.
.venv/requirements.lock: requirements.lock
	@$(PYTHON) -c 'import sys; (3, 11) <= sys.version_info < (3, 14) or sys.exit("Python 3.11 to 3.13 is needed: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	.venv/bin/pip install --quiet "$$(grep -o '^uv==[0-9.]*' $<)"
	index=$${PIP_INDEX_URL:-$$(.venv/bin/pip config get global.index-url 2>/dev/null)}; \
	env $${index:+UV_DEFAULT_INDEX="$$index"} .venv/bin/uv pip install --quiet --python .venv --no-deps -r $<
	cp $< $@

lock: setup  # after a change to the dependencies in pyproject.toml
	.venv/bin/uv pip compile --quiet --universal --python-version 3.11 --all-extras --group dev \
		--no-annotate --no-header pyproject.toml -o requirements.lock
