"""The HTML page, in headless Chromium."""

import json
import re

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
PARTIAL = """
import mtgr_reference
capabilities = ["write", "life"]
def write(file):
    text = mtgr_reference.write(file)
    return None if "Thalia" in text else text.replace("20 -> 16", "20 -> 15")
def replay(text):
    return []
"""
TWO_VALID = [f"{VALID}-00", f"{VALID}-01"]  # copies: the writer declines the first, and writes the second rightly
IDS = [*CASES, *TWO_VALID]
SOURCE_AND_COMMAND = (
    "The decision states it. For its examples and exceptions: mtgr-conformance show phyrexian-life-paid"
)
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
    project.write("partial.py", PARTIAL)
    project.write("games/ann.mtgr", (FROZEN / f"{DECISION}.mtgr").read_bytes())
    corpus, game = project.copy_cases(*CASES), (FROZEN / f"{VALID}.mtgr").read_bytes()
    project.repeat_case(VALID, 2)
    project.write(f"cases/{TWO_VALID[0]}.mtgr", game.replace(b"Grizzly Bears", b"Thalia, Guardian of Thraben"))
    project.write(
        f"cases/{TWO_VALID[1]}.mtgr", game.replace(b"life 20 p", b"life 21 p").replace(b"20 -> 16", b"21 -> 17")
    )
    impls = (f"--impl={name}" for name in ("lenient", "strict", "hostile", "partial", "files:games", "reference"))
    project.pytest(*impls, corpus, "--mtgr-report=report")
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
    """Less the converter's items."""
    expect(page.locator(".case[data-id*='/'] .name small")).to_have_text(sorted(ids))


def open_everything(page):
    page.locator("details:not([open]) > summary").evaluate_all("all => all.forEach(summary => summary.click())")
    expect(page.locator(".case > div")).to_have_count(page.locator(".case").count())


def cell(page, item, role, impl):
    return page.locator(f"a.cell[href*='item={item}&role={role}&'][href*='impl={impl}']")


def test_a_cell_leads_to_the_case_with_its_fault_twin_trail_and_answers(page):
    failed = cell(page, "0033.3", "validate", 0).nth(1)  # lenient, at level decision
    expect(failed).to_have_accessible_name("failed")
    failed.click()
    expect_cases(page, DECISION)
    page.locator(".case > summary").click()
    expect(page.locator(".file .fault span")).to_have_text(["39"])
    expect(page.locator(".file .acceptable")).to_have_count(9)
    expect(page.locator(".file code")).to_have_text((FROZEN / f"{DECISION}.mtgr").read_text().splitlines())
    expect(page.locator(".difference div")).to_contain_text(["life 20 -> 16", "life 20 -> 18"])
    expect(page.locator(".difference mark")).to_have_text(["16", "18"])
    expect(page.locator(".case")).to_contain_text(SOURCE_AND_COMMAND)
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
    expect_cases(page, *IDS)
    for name, value, ids in (
        ("item", "0033", set(IDS) - {POOL}),
        ("item", "format.11", [POOL]),
        ("item", "format.10", [CORE]),
        ("level", "card", [CARD]),
        ("outcome", "declined", TWO_VALID[:1]),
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
    entry = page.locator("#disagreements li")
    expect(entry.locator("dt")).to_have_text(["Accepted", "Rejected"])
    expect(entry.locator("dd")).to_contain_text(["lenient", "strict"])
    expect(page.locator("#disagreements")).not_to_contain_text(re.compile("partial|games"))  # they are never asked
    entry.locator("a").click()
    expect_cases(page, UNDECIDED)
    expect(page.locator(".case")).to_contain_text("Open question")


def test_an_implementations_words_are_shown_and_not_run(page):
    open_everything(page)
    expect(page.locator(".case", has_text=POOL)).to_contain_text("<img src=x onerror=window.pwned=1>")
    assert page.evaluate("[window.pwned, document.images.length, document.scripts.length]") == [None, 0, 2]


def test_back_undoes_one_filter_or_one_search(page):
    page.select_option("[name=item]", "0033.3")
    page.select_option("[name=level]", "core")
    page.locator("[name=search]").press_sequentially("total")
    for ids in (set(IDS) - {CARD, POOL, DECISION}, set(IDS) - {CARD, POOL}, IDS):
        page.go_back()
        expect_cases(page, *ids)
    expect(page.locator("[name=item]")).to_have_value("")


def test_search_finds_words_in_any_order_and_phrases(page):
    of_phyrexian_life = [DECISION, UNDECIDED, VALID, *TWO_VALID]
    for search, ids in (
        ("phyrexian-life-paid", of_phyrexian_life),
        ("is paid as the object's cost", of_phyrexian_life),
        ("Thalia  dismember", TWO_VALID[:1]),
        ("ValueError", [DECISION]),
        ("jinnie 601.2b", [CARD]),
        ('"cost life"', []),
    ):
        page.fill("[name=search]", search)
        expect_cases(page, *ids)
    page.fill("[name=search]", "pays 4 life")
    expect(page.locator(".name small").first).to_have_text(VALID)  # it has them in its title
    page.select_option("[name=impl]", label="lenient")
    page.fill("[name=search]", "ValueError")
    expect_cases(page)


def test_a_cause_leads_to_its_cases_and_its_filter_can_be_cleared(page):
    cause = page.locator("#causes li", has_text="I object").first
    cause.locator("summary").click()
    expect(cause).to_contain_text(VALID)
    cause.get_by_role("link", name="List 6 cases").click()
    expect_cases(page, VALID, *TWO_VALID, CORE, DECISION, POOL)
    page.select_option("[name=level]", "core")
    page.get_by_role("link", name="Clear this filter").click()
    expect_cases(page, *set(IDS) - {CARD, DECISION})
    expect(page.locator("#notice")).to_be_empty()


def test_a_causes_saved_list_runs_exactly_its_tests(page, site):
    cause = page.locator("#causes li", has_text="I object").first
    cause.locator("summary").click()
    with page.expect_download() as saving:
        cause.get_by_role("link", name="save this list").click()
    saving.value.save_as(site.path / saving.value.suggested_filename)
    done = site.pytest("--impl=strict", "--mtgr-corpus=cases", cause.locator("dd code").inner_text())
    assert "= 6 failed in" in done.output


def test_a_missed_fault_has_its_requirement_in_words(page):
    cause = page.locator("#causes li", has_text="(phyrexian-life-paid)").first
    expect(cause).to_contain_text("At least 2 life is paid")
    expect(cause).to_contain_text(SOURCE_AND_COMMAND)


def test_a_cell_counts_each_outcome_apart_by_the_legends_names(page):
    written = cell(page, "0033.3", "write", 3)
    expect(written).to_have_accessible_name("1 passed, 1 failed, 1 declined")
    expect(written.locator("span")).to_have_text(["1", "1", "1 declined"])
    expect(page.locator(".legend .chip")).to_have_text(["passed", "failed", "declined", "never shown", "skipped"])
    page.locator("a.cell", has_text="never shown").last.click()
    expect(page.locator(".case .chip")).to_contain_text("never shown")


def test_a_converters_breach_is_in_words_and_its_items_are_not_cases(page):
    expect(page.locator("#count")).to_have_text("8 of 8 cases, and 12 of 12 converter items")
    cell(page, "0033.3", "files", 4).click()
    expect(page.locator("#count")).to_have_text("1 of 12 converter items")
    page.locator(".case > summary").click()
    expect(page.locator(".case li")).to_contain_text(re.compile(r"file 1, line \d+: .*At least 2 life is paid"))
    expect(page.locator(".case")).to_contain_text("--mtgr-publish-private")
    expect(page.locator(".case")).to_contain_text(SOURCE_AND_COMMAND)


def test_the_table_is_one_tab_stop_and_back_returns_to_the_cell(page):
    page.locator("#matrix a").first.focus()
    for key in ("ArrowDown", "ArrowDown", "End"):
        page.keyboard.press(key)
    last = page.locator("#matrix tbody tr").nth(2).locator("a").last
    expect(last).to_be_focused()
    assert page.locator("#matrix a:not([tabindex='-1'])").count() == 1
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    expect(page.locator(".case > summary").first).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".case > div")).to_be_visible()
    page.go_back()
    expect(last).to_be_focused()
    expect(last).to_be_in_viewport()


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
    page.goto(f"{url}#rule=107.9")
    expect(page.locator("#notice")).to_have_text("This report has no rule 107.9.")
    page.get_by_role("link", name="Show all").click()
    expect(page.locator("#notice")).to_be_empty()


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
    expect(page.locator(".difference mark")).to_have_text(["\\x20"])


def test_versions_with_long_names_look_different(page, two_versions):
    page.goto(two_versions)
    for names in (page.locator("#matrix th[colspan]"), page.locator(".case").first.locator(".chip span")):
        assert len(set(names.all_inner_texts())) == 2


# Each word that runs over two lines, and each element whose content is cut off or spills out. Only a file may scroll.
LAYOUT_FAULTS = """() => {
  const faults = [], range = new Range(), walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    if (!walker.currentNode.parentElement.checkVisibility()) continue;
    for (const { 0: word, index } of walker.currentNode.data.matchAll(/(?<!\\S)[a-z]{2,20}(?=[\\s.,:;]|$)/gi)) {
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + word.length);
      if (new Set([...range.getClientRects()].map((box) => box.top)).size > 1) faults.push(`split: ${word}`);
    }
  }
  for (const e of document.querySelectorAll("html, main *:not(select, .file)")) {
    const isCutShort = getComputedStyle(e).overflowY !== "visible" && e.scrollHeight > e.clientHeight + 1;
    if (e.clientWidth && (e.scrollWidth > e.clientWidth + 1 || isCutShort)) faults.push(e.outerHTML.slice(0, 60));
  }
  return faults;
}"""


@pytest.mark.parametrize("width", [320, 390, 1280])
def test_nothing_is_clipped_and_no_word_is_split(page, url, two_versions, width):
    page.set_viewport_size({"width": width, "height": 800})
    for address in (url, two_versions):
        page.goto(address)
        open_everything(page)
        assert page.evaluate(LAYOUT_FAULTS) == []


def test_a_phone_has_every_row_and_a_choice_of_implementation(page):
    page.set_viewport_size({"width": 390, "height": 600})
    expect(page.locator("#room")).to_contain_text("of the 6 implementations")
    for button in page.locator("#chooser button").all():
        button.click()
        expect(page.locator("#matrix th[colspan]", has_text=button.text_content())).to_be_visible()
        assert page.evaluate(LAYOUT_FAULTS) == []
    rows = page.locator("#matrix tbody tr:visible")
    expect(rows).to_have_count(15)  # 12 items, and their three decisions
    rows.last.evaluate("row => row.scrollIntoView(false)")
    expect(page.locator("#matrix thead")).to_be_in_viewport(ratio=0.9)
    page.set_viewport_size({"width": 1920, "height": 1080})
    expect(page.locator("#matrix th[colspan]:visible")).to_have_count(6)
    expect(page.locator("#chooser")).to_be_hidden()
