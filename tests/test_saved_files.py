"""What users saved with each release still opens. A release adds a folder to saved/; none is ever edited."""

import shutil
from pathlib import Path

import pytest

from adopter import statuses


@pytest.mark.parametrize("release", sorted(path.name for path in Path(__file__).with_name("saved").iterdir()))
def test_config_list_cases_and_results_still_open(project, release):
    shutil.copytree(Path(__file__).with_name("saved") / release, project.path, dirs_exist_ok=True)
    done = project.cli("run", "--mtgr-report=report")
    assert done.returncode == 0, done.output
    assert statuses(project, "mine") == statuses(project, "mine", "results")
    done = project.cli("report", "results/mine.json", "report/mine.json", "--output=results")
    assert done.returncode == 0 and "Newly failing: 0" in done.output
