"""`mtgr-conformance new`, and the guide in docs/editing.md followed to the letter."""

import re
import shlex

import pytest
import yaml

import mtgr_reference
from conftest import ROOT
from frozen import FROZEN
from mtgr_tools.lint import lint

pytestmark = pytest.mark.usefixtures("frozen_corpus")

ID = "0033/3-life/valid/my-case"
TWIN = "0033/3-life/valid/dismember-pays-four-life"


def new(project, *arguments, id=ID):
    return project.cli("new", id, "--mtgr-corpus=my cases", *arguments)


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert text.count(old) == 1
    path.write_text(text.replace(old, new), "utf-8")


GUIDE = (ROOT / "docs/editing.md").read_text("utf-8").partition("## Add a pair of cases")[2].partition("\n## ")[0]
GUIDES_IDS = re.findall(r"mtgr-conformance new (\S+)", GUIDE)


def follow_the_guide(project):
    """Adds the pair to the folder `cases`, and returns the guide's last command, finished.

    The ids are changed, as an editor may have followed the guide in this checkout.
    """
    guide = re.sub("|".join(GUIDES_IDS), r"\g<0>-again", GUIDE)
    start, play, replay, start_twin, last_command = re.findall(r"```\w+\n(.*?)```", guide, re.DOTALL)
    fault, lines = re.findall("change `(.*?)` to `(.*?)`", guide)
    project.write("mtgr-conformance.toml", 'corpus = ["cases"]')

    def run(command):
        return project.command(*shlex.split(command.replace("\\\n", "")))

    def written_by(command):
        done = run(command)
        assert done.returncode == 0, done.output
        return [project.path / name for name in re.findall("wrote (.*)", done.output)]

    game, fields = written_by(start)
    edit(game, "0:00     incomplete", play + "0:00     incomplete")
    fields.write_text(fields.read_text("utf-8") + replay, "utf-8")
    game, fields = written_by(start_twin)
    edit(game, *fault)
    edit(fields, *lines)
    return run(last_command)


def test_the_guide_leads_from_nothing_to_a_pair_that_lints_runs_and_makes_a_new_point(project):
    assert follow_the_guide(project).output.endswith("2 cases, 0 faults\n")
    assert "2 passed" in project.pytest("--impl=reference", "-m", "not (mtgr_parse or mtgr_write or mtgr_state)").output
    among_all = lint([project.path / "cases", ROOT / "corpus"], [str(project.path / "cases")])
    remarks = [remark.cause for remark in among_all.faults + among_all.notes]
    assert [remark for remark in remarks if not remark.startswith(tuple(GUIDES_IDS))] == []


def test_cards_are_placed_and_numbered_as_the_guide_says(project):
    cards = ["swamp", "Dismember", "--opponent=Grizzly Bears", "--hand=Forest"]
    done = new(project, *cards, "--requirement=phyrexian-life-paid")
    assert done.output.endswith(f"mtgr-conformance lint {ID} --mtgr-corpus='my cases'\n")
    text = (project.path / f"my cases/{ID}.mtgr").read_text("utf-8")
    assert re.findall("new card (.*)", text) == [
        '#1 "Forest" owner "PlayerA" in hand',
        '#2 "Swamp" owner "PlayerA" in battlefield types land',
        '#3 "Dismember" owner "PlayerA" in hand',
        '#4 "Grizzly Bears" owner "PlayerB" in battlefield types creature pt 2/2',
    ]
    unfinished = project.cli("lint", "--mtgr-corpus=my cases")
    assert f"my cases/{ID}.yaml:1: write the case's title in place of TODO" in unfinished.output


def test_every_shape_of_real_card_gives_a_valid_start(project):
    facts = mtgr_reference.card_facts()
    fronts = {name: facts.get(name).face() for name in sorted(facts.names())}
    shapes = {
        (face.types.partition("—")[0], face.pt, name.count("//"), '"' in name): name for name, face in fronts.items()
    }
    assert new(project, "--requirement=phyrexian-life-paid", "--", *shapes.values()).returncode == 0
    assert mtgr_reference.validate_bytes((project.path / f"my cases/{ID}.mtgr").read_bytes()) == []


def test_a_card_answers_to_a_face_and_needs_no_accents(project):
    new(project, "--requirement=phyrexian-life-paid", "delver of secrets", "Lim-Dul's Vault", "Tarmogoyf")
    assert re.findall("new card #. (.*)", (project.path / f"my cases/{ID}.mtgr").read_text("utf-8")) == [
        '"Delver of Secrets // Insectile Aberration" owner "PlayerA" in battlefield types creature pt 1/1',
        '"Lim-Dûl\'s Vault" owner "PlayerA" in hand',
        '"Tarmogoyf" owner "PlayerA" in battlefield types creature pt 1/1',
    ]
    assert "# Tarmogoyf has no fixed power" in (project.path / f"my cases/{ID}.yaml").read_text("utf-8")


def test_odd_names_and_titles_are_written_as_they_are_given(project):
    name = 'Zoë, "Waking Dragon"'
    project.write("my cases/cards.tsv", f"name\tface\tmana_cost\ttypes\tpt\n{name}\t{name}\t{{W/U}}\tCreature\t2/2\n")
    new(project, name, "--requirement=phyrexian-life-paid", "--title=0033", "--why=#1: {B/P} 'é'")
    fields = yaml.safe_load((project.path / f"my cases/{ID}.yaml").read_bytes())
    assert (fields["title"], fields["why"]) == ("0033", "#1: {B/P} 'é'")
    assert mtgr_reference.validate_bytes((project.path / f"my cases/{ID}.mtgr").read_bytes()) == []


def test_an_invalid_case_starts_from_a_built_in_twin_with_its_check_number(project):
    id = "0006/4-spending/invalid/my-case"
    catalogue = project.write("my cases/catalogue.yaml", (FROZEN / "catalogue.yaml").read_bytes())
    edit(catalogue, "id: pay-from-pool", "id: pay-from-pool\n      via: [pool-holds-mana]")
    new(project, f"--twin={TWIN}", "--requirement=pay-from-pool", id=id)
    fields = yaml.safe_load((project.path / f"my cases/{id}.yaml").read_bytes())
    assert (fields["expect"], fields["twin"], fields["check"]) == ("invalid", TWIN, 11)
    assert (project.path / f"my cases/{id}.mtgr").read_bytes() == (FROZEN / f"{TWIN}.mtgr").read_bytes()


@pytest.mark.parametrize("suffix", [".mtgr", ".yaml"])
def test_it_never_overwrites_either_file(project, suffix):
    mine = project.write(f"my cases/{ID}{suffix}", "mine")
    done = new(project, "Swamp", "--requirement=phyrexian-life-paid")
    assert done.returncode == 2
    assert "exists already" in done.output
    assert (list(mine.parent.iterdir()), mine.read_bytes()) == ([mine], b"mine")


@pytest.mark.parametrize(
    ("id", "arguments", "message"),
    [
        ("0033/3-live/valid/a", [], "did you mean 0033/3-life/valid?"),
        ("0033/3-life/valid/../../a", [], "expected an id such as"),
        (TWIN, [], "exists already"),
        ("0033/3-life/valid/old", [], "is retired"),
        (ID, ["Swamp"], "choose a --requirement of decision 0033 item 3:\n  life-payment-has-cause: "),
        (ID, ["Swamps", "--requirement=life-paid-last"], "there is no card Swamps; did you mean Swamp?"),
        (ID, ["Swamp", f"--twin={TWIN}"], "either --twin or cards"),
        ("0033/3-life/invalid/a", ["Swamp"], "name it with --twin"),
        ("0033/3-life/invalid/a", ["--twin=0033/3-life/valid/none"], "there is no valid case"),
    ],
)
def test_a_bad_request_is_explained_and_writes_nothing(project, id, arguments, message):
    retired = project.write("my cases/retired.yaml", "0033/3-life/valid/old: {why: It was wrong.}")
    done = new(project, *arguments, id=id)
    assert done.returncode == 2
    assert message in done.output
    assert list(project.path.rglob("*.*")) == [retired]


def test_outside_the_checkout_it_asks_for_a_folder(project):
    done = project.cli("new", TWIN)
    assert done.returncode == 2
    assert "name a folder for your cases with --mtgr-corpus" in done.output
