"""The HTML page, in headless Chromium."""

import pytest
from playwright.sync_api import expect, sync_playwright

from adopter import CARD, CASES, CORE, DECISION, LENIENT, POOL, STRICT, UNDECIDED, VALID, write_hostile
from conftest import ROOT, Project

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"]
PATIENCE = 120_000  # milliseconds


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("page"))
    project.write("lenient.py", LENIENT)
    project.write("strict.py", STRICT)
    project.write("known.txt", CORE)
    project.write("mtgr-conformance.toml", '[impl.lenient]\nadapter = "lenient"\nknown-failures = "known.txt"')
    write_hostile(project)
    impls = (f"--impl={name}" for name in ("lenient", "strict", "hostile"))
    project.pytest(*impls, project.copy_cases(*CASES), "--mtgr-report=report")
    return (project.path / "report/index.html").as_uri()


@pytest.fixture(scope="module")
def browser(program):
    path = program("chromium", "chromium-browser", "google-chrome")
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def page(browser, url):
    """Whatever a test does, the page asks for nothing but itself and logs no error."""
    page, requests, errors = browser.new_page(offline=True), set(), []
    page.set_default_timeout(PATIENCE)
    page.on("request", lambda request: requests.add(request.url.partition("#")[0]))
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda message: errors.append(message.text))
    page.goto(url)
    yield page
    page.close()
    assert (requests, errors) == ({url}, [])


def expect_cases(page, *ids):
    expect(page.locator(".case small")).to_have_text(sorted(ids))


def open_every_case(page):
    for summary in page.locator(".case > summary").all():
        summary.click()
    expect(page.locator(".file")).to_have_count(len(CASES))


def test_a_cell_leads_to_the_case_with_its_fault_twin_trail_and_answers(page):
    cell = page.locator("tr", has_text="0033.3").locator("td").nth(1)  # lenient, at level decision
    expect(cell).to_have_text("0/1")
    cell.locator("a").click()
    expect_cases(page, DECISION)
    page.locator(".case > summary").click()
    expect(page.locator(".file .fault span")).to_have_text(["39"])
    expect(page.locator(".file .acceptable")).to_have_count(9)
    expect(page.locator(".file code")).to_have_text((ROOT / f"corpus/{DECISION}.mtgr").read_text().splitlines())
    expect(page.locator(".difference div")).to_contain_text(["life 20 -> 16", "life 20 -> 18"])
    expect(page.locator(".trail")).to_contain_text("{B} from Swamp #3")
    expect(page.locator(".case")).to_contain_text("lenient: accepted an invalid file")
    expect(page.locator(".case")).to_contain_text("line 39: I object")
    page.get_by_role("link", name=VALID).click()
    expect_cases(page, VALID)
    expect(page.locator(".file")).to_contain_text("life 20 -> 16")
    page.go_back()
    expect_cases(page, DECISION)


def test_a_cell_works_a_second_time(page):
    for _ in range(2):
        page.locator("a.cell").first.click()
        expect(page.locator("#filters")).to_be_in_viewport()
        page.evaluate("scrollTo(0, 0)")
        expect(page.locator("#filters")).not_to_be_in_viewport()


def test_filters_narrow_the_list_and_survive_a_reload(page):
    expect_cases(page, *CASES)
    for name, value, ids in (
        ("item", "0033", set(CASES) - {POOL}),
        ("item", "format.11", [POOL]),
        ("level", "card", [CARD]),
        ("outcome", "known-failure", [CORE]),
        ("outcome", "undecided", [UNDECIDED]),
    ):
        page.select_option(f"[name={name}]", value)
        expect_cases(page, *ids)
        page.select_option(f"[name={name}]", "")
    page.select_option("[name=impl]", label="lenient")
    page.select_option("[name=outcome]", "failed")
    expect_cases(page, CORE, DECISION, POOL)
    page.select_option("[name=rule]", "107.4f")
    expect_cases(page, DECISION)
    page.reload()
    expect_cases(page, DECISION)
    page.get_by_role("link", name="Show all").click()
    page.fill("[name=search]", "WRONG-total")
    expect_cases(page, CORE)


def test_a_disagreement_leads_to_its_case(page):
    rows = page.locator("#disagreements tbody tr")
    expect(rows).to_have_count(1)
    expect(rows.locator("td")).to_contain_text(["?", "accepted", "rejected"])
    rows.locator("a").click()
    expect_cases(page, UNDECIDED)
    expect(page.locator(".case")).to_contain_text("Open question")


def test_an_implementations_words_are_shown_and_not_run(page):
    open_every_case(page)
    expect(page.locator(".case", has_text=POOL)).to_contain_text("<img src=x onerror=window.pwned=1>")
    assert page.evaluate("[window.pwned, document.images.length, document.scripts.length]") == [None, 0, 2]


@pytest.mark.parametrize("width", [320, 390, 1280])
def test_the_page_never_scrolls_sideways(page, width):
    page.set_viewport_size({"width": width, "height": 800})
    page.locator("#format summary").click()
    open_every_case(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= width
