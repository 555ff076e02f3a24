"""The form of our pytest node ids: mtgr::IMPLEMENTATION::TEST."""

import re

ROOT = "mtgr"
_NODE_ID = rf"(?:[^:]*[/\\])?{ROOT}::(?P<label>.*?)(?:::(?P<test>.*))?"  # in a subfolder, pytest prints a relative path


def match_node_id(argument: str) -> re.Match[str] | None:
    return re.fullmatch(_NODE_ID, argument) if "::" in argument else None
