"""Relative links in the README and the manual lead to a file, and to a heading in it."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), ROOT / "corpus/README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def prose(page):
    return re.sub("```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def resolves(page, link):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    if not anchor or not target.exists():
        return target.exists()
    headings = re.findall("^#+ (.*)", prose(target), re.MULTILINE)
    return anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_relative_links_resolve(page):
    links = re.findall(r'(?:\]\(|(?:src|href)=")(?![a-z]+:)([^)"\s]+)', prose(page))
    assert [link for link in links if not resolves(page, link)] == []
