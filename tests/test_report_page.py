"""The HTML page, in headless Chromium."""

import json

import pytest
from playwright.sync_api import expect, sync_playwright

from adopter import CARD, CASES, CORE, DECISION, LENIENT, POOL, STRICT, UNDECIDED, VALID, results, write_hostile
from conftest import Project
from frozen import FROZEN

pytestmark = pytest.mark.usefixtures("frozen_corpus")

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"]
PATIENCE = 120_000  # milliseconds


WORDY = """
def validate(text):
    if "pregame \\n" in text:
        raise KeyError("Swamp")
    return [{"line": 1, "message": f"complaint {n}"} for n in range(25)]
"""
SPACED = "0033/3-life/invalid/spaced"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("page"))
    project.write("lenient.py", LENIENT)
    project.write("strict.py", STRICT)
    project.write("known.txt", CORE)
    project.write("mtgr-conformance.toml", '[impl.lenient]\nadapter = "lenient"\nknown-failures = "known.txt"')
    write_hostile(project)
    project.write("cases/retired.yaml", f"invalid/old: {{now: {CORE}, why: A better name.}}")
    impls = (f"--impl={name}" for name in ("lenient", "strict", "hostile"))
    project.pytest(*impls, project.copy_cases(*CASES), "--mtgr-report=report")
    return project


@pytest.fixture(scope="module")
def url(site):
    return (site.path / "report/index.html").as_uri()


@pytest.fixture(scope="module")
def two_versions(site):
    """Of an implementation with a long name, long versions and long answers."""
    site.write("wordy.py", WORDY)
    corpus = site.copy_cases(VALID, CORE, folder="more")
    site.write(f"more/{SPACED}.yaml", (FROZEN / f"{CORE}.yaml").read_bytes())
    site.write(f"more/{SPACED}.mtgr", (FROZEN / f"{VALID}.mtgr").read_bytes().replace(b"pregame", b"pregame "))
    site.pytest("--impl=wordy", corpus, "--mtgr-report=wordy")
    saved = results(site, "wordy", "wordy")
    saved["outcomes"][0]["mismatches"] = [{"line": 3, "what": "pool", "got": "{W}" * 160, "wanted": "{B}"}]
    for version in "12":
        saved["implementation"] |= {"name": "a_very_long_name_" * 3, "version": f"{version}.0+{'f' * 90}"}
        site.write(f"{version}.json", json.dumps(saved))
    site.cli("report", "1.json", "2.json", corpus, "--output=versions")
    return (site.path / "versions/index.html").as_uri()


@pytest.fixture(scope="module")
def browser(program):
    path = program("chromium", "chromium-browser", "google-chrome")
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture(scope="module")
def context(browser):
    context = browser.new_context(offline=True)
    context.set_default_timeout(PATIENCE)
    return context


@pytest.fixture
def page(context, url):
    """Whatever a test does, the page asks for nothing but itself and logs no error."""
    page, requests, errors = context.new_page(), set(), []
    page.on("request", lambda request: requests.add(request.url.partition("#")[0].rpartition("/")[2]))
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda message: errors.append(message.text))
    page.goto(url)
    yield page
    page.close()
    assert (requests, errors) == ({"index.html"}, [])


def expect_cases(page, *ids):
    expect(page.locator(".case small")).to_have_text(sorted(ids))


def open_every_case(page):
    for summary in page.locator(".case > summary").all():
        summary.click()
    expect(page.locator(".file")).to_have_count(page.locator(".case").count())


def test_a_cell_leads_to_the_case_with_its_fault_twin_trail_and_answers(page):
    cell = page.locator("tr", has_text="0033.3").locator("td").nth(1)  # lenient, at level decision
    expect(cell).to_have_text("0/1")
    cell.locator("a").click()
    expect_cases(page, DECISION)
    page.locator(".case > summary").click()
    expect(page.locator(".file .fault span")).to_have_text(["39"])
    expect(page.locator(".file .acceptable")).to_have_count(9)
    expect(page.locator(".file code")).to_have_text((FROZEN / f"{DECISION}.mtgr").read_text().splitlines())
    expect(page.locator(".difference div")).to_contain_text(["life 20 -> 16", "life 20 -> 18"])
    expect(page.locator(".trail")).to_contain_text("{B} from Swamp #3")
    expect(page.locator(".case")).to_contain_text("lenient: accepted an invalid file")
    expect(page.locator(".case")).to_contain_text("line 39: I object")
    page.locator("#list").get_by_role("link", name=VALID).click()
    expect_cases(page, VALID)
    expect(page.locator(".file")).to_contain_text("life 20 -> 16")
    page.go_back()
    expect_cases(page, DECISION)
    expect(page.locator(".file .fault")).to_be_in_viewport()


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
        ("item", "format.10", [CORE]),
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
    page.select_option("[name=rule]", "107.4")  # the case cites 107.4f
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


def test_back_undoes_one_filter_or_one_search(page):
    page.select_option("[name=item]", "0033.3")
    page.select_option("[name=level]", "core")
    page.locator("[name=search]").press_sequentially("total")
    for ids in ([CORE, UNDECIDED, VALID], [CORE, DECISION, UNDECIDED, VALID], CASES):
        page.go_back()
        expect_cases(page, *ids)
    expect(page.locator("[name=item]")).to_have_value("")


def test_search_finds_failures_messages_and_requirements(page):
    page.select_option("[name=impl]", label="strict")
    for search, ids in (("rejected-valid", [VALID]), ("phyrexian-life-paid", [DECISION, UNDECIDED, VALID])):
        page.fill("[name=search]", search)
        expect_cases(page, *ids)
    page.fill("[name=search]", "I object")
    expect_cases(page, *set(CASES) - {CARD})
    page.select_option("[name=impl]", "")
    page.fill("[name=search]", "ValueError")
    expect_cases(page, DECISION)
    expect(page.locator(".case summary .failed")).to_contain_text(["accepted-invalid", "rejected-twin", "crash"])


def test_a_cause_leads_to_its_cases(page):
    cause = page.locator(".causes li", has_text="I object").first
    expect(cause).to_contain_text(VALID)
    cause.get_by_role("link").first.click()
    expect_cases(page, VALID, CORE, DECISION, POOL)
    assert f"mtgr::strict::{POOL}" in page.locator("#notice pre").text_content().split()


def test_enter_on_a_cell_then_tab_reaches_its_first_case(page):
    page.locator("a.cell").first.press("Enter")
    page.keyboard.press("Tab")
    expect(page.locator(".case > summary").first).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".file")).to_be_visible()


def test_a_link_to_what_is_gone_explains(page, url):
    for link, words in (
        ("case=invalid/nothing", "This report has no case invalid/nothing"),
        ("item=0099", "This report has no item 0099"),
        ("cause=0", "No failure in this report has that cause"),
        ("case=invalid/old", f"invalid/old is now {CORE}: A better name."),
    ):
        page.goto(f"{url}#{link}")
        expect(page.locator("#notice")).to_contain_text(words)
    page.locator("#notice a").click()
    expect_cases(page, CORE)


def test_a_case_opens_at_its_fault_and_not_at_a_wrong_answer(page, two_versions):
    page.set_viewport_size({"width": 390, "height": 600})
    page.goto(f"{two_versions}#case={CORE}")
    expect(page.locator(".file .fault")).to_be_in_viewport()
    expect(page.locator(".file .reported").first).to_contain_text("wrong-reason")
    expect(page.locator(".key")).to_contain_text("the fault")
    expect(page.locator(".case")).to_contain_text("and 15 more")


def test_a_trailing_space_shows_in_a_difference(page, two_versions):
    page.goto(f"{two_versions}#case={SPACED}")
    expect(page.locator(".difference code")).to_have_text(["0:00 pregame", "0:00 pregame\\x20"])


def test_versions_with_long_names_look_different(page, two_versions):
    page.goto(two_versions)
    for names in (page.locator(".matrix th[colspan]"), page.locator(".case").first.locator(".chip span")):
        assert len(set(names.all_inner_texts())) == 2


@pytest.mark.parametrize("width", [320, 1280])
def test_the_page_never_scrolls_sideways(page, url, two_versions, width):
    page.set_viewport_size({"width": width, "height": 800})
    for address in (url, two_versions):
        page.goto(address)
        open_every_case(page)
        assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert page.locator(".mismatches").first.bounding_box()["width"] <= width


def test_the_matrix_keeps_its_header_on_a_phone(page):
    page.set_viewport_size({"width": 390, "height": 300})
    page.reload()
    page.locator(".matrix tbody tr").last.evaluate("row => row.scrollIntoView(false)")
    expect(page.locator(".matrix tbody tr").first).not_to_be_in_viewport()
    expect(page.locator(".matrix thead")).to_be_in_viewport(ratio=0.9)
