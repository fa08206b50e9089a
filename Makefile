# Every target sets up what it needs. QGIS_ENV names another conda prefix to build or use.
QGIS_ENV ?= .conda
QGIS_VERSION ?= 3.44
OLDEST_VERSION := $(shell sed -n 's/^qgisMinimumVersion=//p' metadata.txt)
OLDEST_ENV ?= .conda-$(OLDEST_VERSION)
PYTHON ?= python3
JOBS ?= 2
PEERS_ENV ?= .conda-peers
UNIT_ENV ?= .conda-unit
export QGIS_ENV PEERS_ENV

# pytest-qgis starts no QGIS in a process that is told to share out the tests.
WORKERS := $(if $(filter 0,$(JOBS)),,--numprocesses $(JOBS) --dist worksteal)
# The workers fill the cores, so OpenBLAS's own threads would only spin. Each QGIS that a test starts
# finds the plugin compiled. And glibc keeps what numpy frees, since fresh pages are slow to map.
TESTING := OPENBLAS_NUM_THREADS=1 PYTHONDONTWRITEBYTECODE= \
	MALLOC_ARENA_MAX=1 MALLOC_MMAP_THRESHOLD_=33554432 MALLOC_TRIM_THRESHOLD_=536870912
RUN := tools/in-qgis
SOURCE := __init__.py plugin.py core gis workflows processing ui
ENV := $(QGIS_ENV)/.erosion-qgis
DEV := $(QGIS_ENV)/.erosion-dev
PEERS := $(PEERS_ENV)/.erosion-peers
# The unit tests borrow QGIS's environment once it is built. Until then they get a smaller one.
UNIT := $(if $(wildcard $(ENV)),$(DEV),$(UNIT_ENV)/.erosion-unit)
QT6 := build/qt6/.erosion-stubs
SCANNERS := build/scanners/.erosion-scanners
BENCH := PYTHONPATH=tools:tests $(RUN) python

.PHONY: demo test test-slow test-unit test-oldest lint scan format zip release unzipped bench docs translations env dev clean

demo: $(ENV)
	@tools/qgis-process --json run erosion:samplesite --OUTPUT=build/demo >/dev/null
	@tools/qgis-process run erosion:review - <build/demo/review.json >build/demo/review.log
	@$(PYTHON) tools/print_verdict.py build/demo/review

test: $(DEV)
	$(TESTING) $(RUN) python -m pytest -m "not slow" $(WORKERS) $(ARGS)

test-slow: $(DEV)
	$(TESTING) $(RUN) python -m pytest -m slow $(WORKERS) $(ARGS)

test-unit: $(UNIT)
	$(TESTING) QGIS_ENV=$(<D) $(RUN) python -m pytest \
		-p no:pytest_qgis -p support.without_qgis -o testpaths=tests/unit $(WORKERS) $(ARGS)

test-oldest:
	$(MAKE) test QGIS_ENV=$(OLDEST_ENV) QGIS_VERSION=$(OLDEST_VERSION)

lint: $(DEV) $(QT6) unzipped
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	@mkdir -p build/plugins && ln -sfn ../.. build/plugins/erosion_control
	MYPYPATH=build/plugins $(RUN) mypy $(addprefix build/plugins/erosion_control/,$(SOURCE))
	MYPYPATH=tools $(RUN) mypy tools
	$(RUN) python tools/check_qt6.py build/qt6/PyQt6 build/unzipped
	$(RUN) bandit --quiet --recursive build/unzipped

# The plugin repository's other scanners, which are too slow for CI. The ignored rules block
# no release, and are ruff's: it formats slices and lines otherwise, and knows a re-export.
scan: $(SCANNERS) unzipped
	build/scanners/bin/flake8 --extend-ignore=E203,E501,F401 build/unzipped
	find build/unzipped -type f -exec build/scanners/bin/detect-secrets-hook --no-verify {} +

format: $(DEV)
	$(RUN) ruff check --fix-only --quiet .
	$(RUN) ruff format .

zip:
	@rm -f dist/erosion_control-*.zip
	@$(PYTHON) tools/make_zip.py

release:
	@rm -f dist/erosion_control-*.zip
	@$(PYTHON) tools/make_zip.py --release

unzipped: zip
	rm -rf build/unzipped && $(PYTHON) -m zipfile -e dist/erosion_control-*.zip build/unzipped

bench: $(DEV) $(PEERS)
	$(BENCH) tools/benchmark_routing.py
	$(BENCH) tests/against_stock.py
	$(BENCH) tools/benchmark.py
	$(BENCH) tools/benchmark_batch.py
	$(BENCH) tools/benchmark_import.py
	$(BENCH) tools/benchmark_scale.py
	$(BENCH) tests/accuracy.py
	$(BENCH) tools/benchmark_stages.py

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
	$(PYTHON) tools/make_env.py "$(QGIS_ENV)" $< qgis=$(QGIS_VERSION) font-ttf-roboto xorg-xvfb-server
	@touch $@

$(DEV): $(ENV) tools/requirements-dev.txt tools/requirements-unit.txt
	$(RUN) python -m pip install --quiet --root-user-action=ignore -r tools/requirements-dev.txt
	@touch $@

$(UNIT_ENV)/.erosion-unit: tools/conda-packages.txt tools/requirements-unit.txt
	$(PYTHON) tools/make_env.py "$(UNIT_ENV)" $<
	"$(UNIT_ENV)/bin/python" -m pip install --quiet --root-user-action=ignore \
		-r tools/requirements-unit.txt
	@touch $@

$(PEERS): tools/peer-packages.txt
	$(PYTHON) tools/make_env.py "$(PEERS_ENV)" $<
	"$(PEERS_ENV)/bin/python" -m pip install --quiet --root-user-action=ignore pyflwdir
	@touch $@

# Only its type stubs are read, so it comes without Qt, and stays out of QGIS's Python.
$(QT6): | $(DEV)
	$(RUN) python -m pip install --quiet --root-user-action=ignore --no-deps --no-compile \
		--upgrade --target $(@D) "PyQt6>=6.8,<7"
	@touch $@

$(SCANNERS):
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/pip install --quiet flake8 detect-secrets
	@touch $@
