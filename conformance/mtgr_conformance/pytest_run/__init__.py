"""The corpus as pytest items."""

import pytest

from .plan import make_plan
from .session import ConformanceRun


def activate(config: pytest.Config) -> None:
    if plan := make_plan(config):
        config.pluginmanager.register(ConformanceRun(config, plan), "mtgr-conformance-run")
