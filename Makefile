# Every target sets up what it needs. QGIS_ENV names another conda prefix to build or use.
QGIS_ENV ?= .conda
QGIS_VERSION ?= 3.44
PYTHON ?= python3
JOBS ?= 2
PEERS_ENV ?= .conda-peers
export QGIS_ENV PEERS_ENV

RUN := tools/in-qgis
SOURCE := __init__.py plugin.py core gis processing ui
ENV := $(QGIS_ENV)/.erosion-qgis
DEV := $(QGIS_ENV)/.erosion-dev
PEERS := $(PEERS_ENV)/.erosion-peers
BENCH := PYTHONPATH=tools:tests $(RUN) python

.PHONY: demo test lint format zip bench docs translations env dev clean

demo: $(ENV)
	@tools/qgis-process --json run erosion:samplesite --OUTPUT=build/demo >/dev/null
	@tools/qgis-process run erosion:review - <build/demo/review.json >build/demo/review.log
	@$(PYTHON) tools/print_verdict.py build/demo/review

# The workers fill the cores, so OpenBLAS's own threads would only spin.
test: $(DEV)
	OPENBLAS_NUM_THREADS=1 $(RUN) python -m pytest --numprocesses $(JOBS) --dist worksteal $(ARGS)

lint: $(DEV) zip
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	@mkdir -p build/plugins && ln -sfn ../.. build/plugins/erosion_control
	MYPYPATH=build/plugins $(RUN) mypy $(addprefix build/plugins/erosion_control/,$(SOURCE))
	MYPYPATH=tools $(RUN) mypy tools
	rm -rf build/unzipped && $(PYTHON) -m zipfile -e dist/erosion_control-*.zip build/unzipped
	$(RUN) bandit --quiet --recursive build/unzipped

format: $(DEV)
	$(RUN) ruff check --fix-only --quiet .
	$(RUN) ruff format .

zip:
	@rm -f dist/erosion_control-*.zip
	@$(PYTHON) tools/make_zip.py

bench: $(DEV) $(PEERS)
	$(BENCH) tools/benchmark_routing.py
	$(BENCH) tests/against_stock.py
	$(BENCH) tools/benchmark.py
	$(BENCH) tools/benchmark_batch.py
	$(BENCH) tools/benchmark_import.py
	$(BENCH) tests/accuracy.py

docs: $(ENV)
	PYTHONPATH=tools $(RUN) python tools/make_docs.py
	PYTHONPATH=tools $(RUN) python tools/make_pictures.py

translations: $(ENV)
	$(RUN) python tools/make_translations.py $(LANGUAGE_CODE)

env: $(ENV)

dev: $(DEV)

clean:
	rm -rf build dist

$(ENV): tools/conda-packages.txt
	$(PYTHON) tools/make_env.py "$(QGIS_ENV)" $< qgis=$(QGIS_VERSION)
	@touch $@

$(DEV): $(ENV) tools/requirements-dev.txt
	$(RUN) python -m pip install --quiet --root-user-action=ignore -r tools/requirements-dev.txt
	@touch $@

$(PEERS): tools/peer-packages.txt
	$(PYTHON) tools/make_env.py "$(PEERS_ENV)" $<
	"$(PEERS_ENV)/bin/python" -m pip install --quiet --root-user-action=ignore pyflwdir
	@touch $@
