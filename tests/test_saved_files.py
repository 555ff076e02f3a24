"""What users saved with each release still opens. A release adds a folder to saved/; none is ever edited."""

import shutil
from pathlib import Path

import pytest

from adopter import statuses

SAVED = Path(__file__).with_name("saved")


@pytest.mark.parametrize("release", sorted(path.name for path in SAVED.iterdir()))
def test_config_list_cases_and_results_still_open(project, release):
    shutil.copytree(SAVED / release, project.path, dirs_exist_ok=True)
    done = project.cli("run", "--mtgr-report=report")
    # The writer saved with 0.2.0 declines its one record, for which a run now fails.
    faults = [line for line in done.output.splitlines() if line.startswith(("FAILED", "ERROR"))]
    assert done.returncode == bool(faults) and all(" declined 1 " in fault for fault in faults), done.output
    for name in [path.stem for path in project.path.glob("results/*.json")]:
        assert statuses(project, name) == statuses(project, name, "results")
    done = project.cli("report", "results/mine.json", "report/mine.json", "--output=results")
    assert done.returncode == 0 and "Newly failing: 0" in done.output


@pytest.mark.parametrize("release", sorted(path.parent.name for path in SAVED.glob("*/exported")))
def test_an_export_can_be_brought_up_to_date(project, release):
    shutil.copytree(SAVED / release, project.path, dirs_exist_ok=True)
    done = project.cli("export", "exported")
    assert done.returncode == 0 and " cases exported" in done.output
