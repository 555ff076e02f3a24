"""`shrink` makes a small case of a long game, and keeps nothing personal."""

import re
from pathlib import Path

import pytest

import mtgr_reference
from mtgr_tools.records import Card, mid_game_record
from mtgr_tools.shrink.draft import read_draft
from mtgr_tools.shrink.privacy import anonymised

CORPUS = Path(__file__).parents[1] / "corpus"
PERSONAL = ("Priya", "Novak", "kitchen", "blunder", "Rex", "gg wp")


@pytest.fixture(scope="module")
def game():
    text = (CORPUS / "0033/5-always-written/valid/whole-game-won-with-mutagenic-growth.mtgr").read_text("utf-8")
    assert text.count("\n") > 300
    return as_a_persons_own(text)


@pytest.fixture
def longest_game():
    text = max((path.read_text("utf-8") for path in CORPUS.glob("*/*/valid/*.mtgr")), key=lambda text: text.count("\n"))
    assert text.count("\n") > 1000
    return as_a_persons_own(text)


def as_a_persons_own(text):
    for tag, name in zip(("Player1", "Player2"), ("Priya", "Novak"), strict=True):
        text = text.replace(re.search(rf'\[{tag} (".*")\]', text)[1], f'"{name}"')
    text = re.sub(r'\[Site ".*"\]', '[Site "the kitchen"]', text).replace("]\n\n", ']\n[Witness "Rex"]\n\n', 1)
    return re.sub(r"(?m)^(.* (?:tap|life .*) by \S+)$", r"\1 {a blunder} ;gg wp Priya", text)


def last_line_with(pattern, text):
    lines = text.split("\n")
    return lines, max(index for index, line in enumerate(lines) if re.search(pattern, line))


def edited(text, pattern, replacement):
    lines, index = last_line_with(pattern, text)
    lines[index] = re.sub(pattern, replacement, lines[index])
    return "\n".join(lines)


def shrunk(project, text, *options):
    """The saved files by verdict, which must be small, impersonal and fit for the corpus."""
    project.write("game.mtgr", text.encode())
    done = project.cli("shrink", "game.mtgr", "--output=out", *options)
    assert done.returncode == 0, done.output
    for path in project.path.glob("out/**/*.*"):
        content = path.read_text("utf-8")
        assert not [word for word in PERSONAL if word in content]
        assert path.suffix == ".mtgr" or "the reference's until an editor confirms it" in " ".join(content.split())
    saved = {path.parent.name: path.read_bytes().decode() for path in project.path.glob("out/**/*.mtgr")}
    assert max(text.count("\n") for text in saved.values()) <= 80
    linted = project.cli("lint", "--mtgr-corpus=out")
    assert linted.returncode == 0, linted.output
    return saved


def failures(project, impl):
    return re.findall(
        r"(?m)^FAILED .*?(\w+/shrunk)", project.pytest(f"--impl={impl}", "--mtgr-corpus=out", "-rf").output
    )


@pytest.mark.parametrize(
    ("pattern", "replacement", "requirement"),
    [
        (r'" life (\d+) ->', r'" life 9\1 ->', "old-values-match"),
        (r"(battlefield \S+ types land) tapped", r"\1", "keyframe-matches-state"),
        (r"( pay \S+) by cost:", r"\1 by ", "pay-cause"),
        (r" attack ", " attacks ", "statement-syntax"),
        (r'^\[Date "(.*)"\]', r'[Date "\1"] ', "tag-syntax"),
    ],
    ids=lambda value: value if "-" in value and " " not in value else "",
)
def test_with_no_implementation_it_keeps_the_references_first_problem(project, game, pattern, replacement, requirement):
    saved = shrunk(project, edited(game, pattern, replacement))
    problems = mtgr_reference.validate(saved["invalid"])
    assert requirement in [problem.requirement for problem in problems if problem.line == problems[0].line]
    assert mtgr_reference.validate(saved["valid"]) == []


def test_a_fault_that_the_implementation_misses_gets_a_twin(project, game):
    project.write(
        "lax.py",
        "import mtgr_reference as m\ndef validate(text):\n    return [p for p in m.validate(text) if p.check != 12]\n",
    )
    saved = shrunk(project, edited(game, r"^(.* tap by .*)$", r"\1\n\1"), "--impl=lax.py")
    assert [problem.check for problem in mtgr_reference.validate(saved["invalid"])] == [12]
    assert failures(project, "lax.py") == ["invalid/shrunk"]


def test_a_false_alarm_that_builds_up_over_many_turns(project, longest_game):
    project.write(
        "forgetful.py",
        """
        import mtgr_reference
        def validate(text):
            tapped = set()
            for line in mtgr_reference.parse(text)["file"]["games"][0]["body"]:
                statement = line.get("statement", {})
                if statement.get("type") == "attack":
                    if statement["object"]["id"]["n"] in tapped:
                        return [{"line": line["line"], "check": 12, "message": "it has attacked before"}]
                    tapped.add(statement["object"]["id"]["n"])
        """,
    )
    saved = shrunk(project, longest_game, "--impl=forgetful.py")
    assert saved["valid"].count(" attack ") == 2
    assert failures(project, "forgetful.py") == ["valid/shrunk"]


def test_a_crash_on_how_a_name_is_spelled_survives_the_loss_of_the_name(project, game):
    project.write("ascii.py", "def validate(text):\n    text.split('Result')[0].encode('ascii')\n")
    saved = shrunk(project, game.replace("Novak", "Novaková"), "--impl=ascii.py")
    assert '[Player2 "Xxxxxxxé"]' in saved["valid"]


def test_a_wrong_replay_is_saved_with_the_frame_that_shows_it(project, game):
    project.write(
        "viewer.py",
        """
        import mtgr_reference
        from mtgr_reference import validate
        def replay(text):
            return [{**frame, "objects": {}} for frame in mtgr_reference.replay(text)]
        """,
    )
    shrunk(project, game, "--impl=viewer.py")
    assert failures(project, "viewer.py") == ["valid/shrunk"]


def test_a_writers_mistake_is_shrunk_too(project, game):
    project.write(
        "writer.py",
        """
        import mtgr_reference
        capabilities = ["write"]
        def write(file):
            return mtgr_reference.write(file).replace(" as draw", "")
        """,
    )
    assert shrunk(project, game + "\n" + game, "--impl=writer.py")["valid"].count(" as draw") == 1


def test_what_shows_only_with_a_persons_name_is_not_saved(project, game):
    project.write("game.mtgr", game)
    project.write("grudge.py", "def validate(text):\n    return [{'line': 1}] if 'Priya' in text else []\n")
    done = project.cli("shrink", "game.mtgr", "--impl=grudge.py", "--output=out")
    assert done.returncode == 2
    assert done.output.startswith("error: game.mtgr: the file shows it only with its own names")
    assert not (project.path / "out").exists()


def test_with_no_disagreement_nothing_is_saved(project, game):
    project.write("game.mtgr", game)
    done = project.cli("shrink", "game.mtgr", "--impl=reference", "--output=out")
    assert (done.returncode, done.output) == (
        1,
        "game.mtgr: nothing to shrink: reference and the reference agree on it\n",
    )
    assert not (project.path / "out").exists()


@pytest.mark.parametrize(
    "line",
    [
        '"Priya" pass rex.novak@kitchen.example 07700 900123',
        '"Priya" pass 07700-900123 {rex',
        'new token #2 "PRIYA\'s Goblin" owner "Novak#900123" in exile src kitchen:900123 by ?',
        'new emblem #2 "Novak gives novak#900123 and xPriya a card." owner "Priya" by ?',
        '#1 "Forest" counters "priya" 0 -> 1 by ?',
        '#1 "Forest" choose name "Priya"',
        'CHAT_Priya rex 900123 "kitchen"',
    ],
)
@pytest.mark.parametrize("result", ['[Result "*"]', '[Result "*"] rex@kitchen.example'], ids=["tags", "broken-tag"])
def test_nothing_personal_is_kept_even_with_no_time_to_cut(line, result):
    text = mid_game_record([Card("Forest", "hand")], [line]).replace('[Result "*"]', result)
    text = text.replace("PlayerA", "Priya").replace("PlayerB", "Novak#900123").replace("Vintage", "Priya cube")
    text = text.replace("]\n\n", ']\n[Rating_of_Priya "900123"]\n\n')
    for keep_shape in (False, True):
        anonymous = anonymised(read_draft(text), keep_shape=keep_shape).text()
        assert not re.findall("(?i)priya|novak|rex|kitchen|07700|900123", anonymous)
        assert requirements(anonymous) == requirements(text)


def requirements(text):
    return [(problem.line, problem.requirement) for problem in mtgr_reference.validate(text)]


def test_a_shrink_that_runs_out_of_time_saves_no_source_id(project):
    events = ['new card #1 ? owner "PlayerA" in hand src arena:900123', "#1 untap by ?"]
    assert "900123" not in "".join(shrunk(project, mid_game_record([], events), "--seconds=0").values())


def test_a_line_that_does_not_parse_keeps_the_formats_own_words():
    def keywords(text):
        return re.findall(r"(?m)^\[.*|\"(?:[^\"\\]|\\.)*\"|(?<=src )\S+|([a-z]+)", text)

    for path in CORPUS.glob("format/1-syntax/valid/minimal-*.mtgr"):
        text = re.sub(r"(?m)^(\d+:.*)", r"\1 ~", path.read_text("utf-8").replace("MTGO_chat", "keep"))
        assert keywords(anonymised(read_draft(text), keep_shape=False).text()) == keywords(text), path


def test_a_real_card_keeps_a_name_that_it_shares_with_a_player():
    text = mid_game_record([Card("Grizzly Bears", "hand")], [])
    assert anonymised(read_draft(text.replace("PlayerA", "Grizzly")), keep_shape=False).text().count("Grizzly") == 2
