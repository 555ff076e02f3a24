"""The corpus as pytest items."""

import pytest

from ..corpus import LEVELS
from ..roles import ROLES
from .plan import make_plan
from .session import ConformanceRun

MARKERS = {
    "mtgr": "every .mtgr conformance case",
    **{f"mtgr_{verdict}": f"{verdict} .mtgr cases" for verdict in ("valid", "invalid", "undecided")},
    **{f"mtgr_{level}": f".mtgr cases at level {level}" for level in LEVELS},
    "mtgr_generated": "generated .mtgr cases",
    **{f"mtgr_{name}": f".mtgr tests of a {role.title}" for name, role in ROLES.items()},
}


def activate(config: pytest.Config) -> None:
    for name, meaning in MARKERS.items():
        config.addinivalue_line("markers", f"{name}: {meaning}")
    if plan := make_plan(config):
        config.pluginmanager.register(ConformanceRun(config, plan), "mtgr-conformance-run")
