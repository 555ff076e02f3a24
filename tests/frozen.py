"""Makes tests/corpus the built-in corpus, so that the runner's tests do not depend on the suite's own cases.

A child pytest loads this as a plugin.
"""

from pathlib import Path

from mtgr_conformance.corpus import loading

FROZEN = Path(__file__).with_name("corpus")


def pytest_addoption():
    loading.BUILT_IN_CORPUS = FROZEN
