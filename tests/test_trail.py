"""`mtgr-conformance trail` says all that a file can tell about its mana, and no more."""

import json
import os
import pty
import random
import re
import subprocess
import sys
from collections import Counter
from contextlib import suppress
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from frozen import FROZEN
from mtgr_conformance.trail import read_trail, table_rows
from mtgr_tools.records import Card, mid_game_record

ROOT = Path(__file__).parents[1]
TALISMAN = FROZEN / "0006/4-spending/valid/talisman-pays-for-mycospawn.mtgr"


def game(*moves, lands=4):
    """A move is a line, or (land, amount) for green mana that a Forest adds."""
    events, last_id = [], lands
    for move in moves:
        if isinstance(move, str):
            events.append(move)
        else:
            last_id += 1
            events.append(f'new ability #{last_id} mana of #{move[0]} "Forest" ? controller "PlayerA"')
            events.append(f'"PlayerA" add {"{G}" * move[1]} by #{last_id}')
    return mid_game_record([Card("Forest", "battlefield", appearance="types land")] * lands, events).encode()


def pay(amount):
    return f'"PlayerA" pay {"{G}" * amount} by ?'


def events_of(data, kind):
    (trail,), problems = read_trail(data)
    assert [problem for problem in problems if problem.level != "card"] == []  # these Forests add any amount
    return [event for turn in trail["turns"] for event in turn["events"] if event["event"] == kind]


def waiving(tag, data):
    return data.replace(b"]\n\n", f']\n[{tag} "mana"]\n\n'.encode())


def in_steps(data):
    """Step lines, and what holds them, go to their own levels."""
    data = re.sub(rb"     (turn \d)", rb" \1", data)
    return re.sub(rb"     (upkeep|cleanup|end|beginning-of-combat)\n", rb"   \1\n", data)


def rows_of(data):
    """Without the line and the player."""
    (trail,), problems = read_trail(data)
    assert [problem for problem in problems if problem.level == "core"] == []
    return [row[2:] for turn in trail["turns"] for row in table_rows(turn)]


def test_the_table_is_the_one_in_the_docs(project):
    (path,) = FROZEN.glob("0033/*/valid/dismember-with-life-under-both.mtgr")
    documented = re.search("```text\n(.*?)```", (ROOT / "docs/trail.md").read_text("utf-8"), re.DOTALL)[1]
    done = project.cli("trail", path)
    assert (done.returncode, done.output) == (0, f"Game 1: PlayerA against PlayerB\n\nTurn 7, PlayerA\n{documented}")


def test_json_gives_each_source_its_cost_effect_and_restriction(project):
    result = json.loads(project.cli("trail", "--format=json", TALISMAN).stdout)
    (turn,) = result["games"][0]["turns"]
    talisman, temple, _, paid = turn["events"]
    assert (result["problems"], turn["turn"], turn["player"]) == ([], 7, "PlayerA")
    assert talisman == {
        "event": "made",
        "line": 34,
        "step": "precombat-main",
        "player": "PlayerA",
        "source": "Talisman of Impulse #1",
        "by": "#5",
        "mana": "{G}",
        "replacements": [],
        "complete": True,
        "restriction": None,
        "costs": ["tap Talisman of Impulse #1"],
        "effects": ["1 damage to PlayerA", "PlayerA life 20 -> 19"],
    }
    assert temple["restriction"] == "colorless Eldrazi only"
    assert paid["for"] == "Sowing Mycospawn #4"
    assert paid["from"] == [
        {"mana": "{G}", "sources": ["Talisman of Impulse #1"], "certain": True},
        {"mana": "{G}", "sources": ["Forest #3"], "certain": True},
        {"mana": "{C}{C}", "sources": ["Eldrazi Temple #2"], "certain": True},
    ]


def test_the_table_says_where_the_file_cannot_tell_what_was_paid_and_what_was_lost(project):
    done = project.cli("trail", "-", stdin=game((1, 1), (2, 1), pay(1), '"PlayerA" lose-mana {G} by rule:empty-pool'))
    *_, paid, lost = done.output.splitlines()
    assert re.search(r"paid +\{G\} +for something unknown", paid)
    assert re.search(r"lost +\{G\} +end of precombat-main", lost)
    assert done.output.count("{G} from Forest #1 or Forest #2 (the file does not say which)\n") == 2


@settings(derandomize=True, database=None, deadline=None, max_examples=400, suppress_health_check=list(HealthCheck))
@given(st.lists(st.tuples(st.integers(-2, 4), st.integers(1, 3)), min_size=3, max_size=9))
def test_it_is_sure_of_exactly_what_holds_in_every_way_to_pay(steps):
    moves, ways_of_each_payment, pools = [], [], {()}
    for land, amount in steps:
        if land > 0:
            moves.append((land, amount))
            pools = {tuple(sorted(pool + (f"Forest #{land}",) * amount)) for pool in pools}
        elif amount := min(amount, len(min(pools))):
            moves.append(pay(amount))
            ways = {(pool, spent) for pool in pools for spent in combinations(pool, amount)}
            ways_of_each_payment.append([Counter(spent) for _, spent in ways])
            pools = {tuple((Counter(pool) - Counter(spent)).elements()) for pool, spent in ways}
    for event, ways in zip(events_of(game(*moves), "paid"), ways_of_each_payment, strict=True):
        sure = +Counter({source: min(way[source] for way in ways) for source in ways[0]})
        portions = event["from"]
        assert {tuple(p["sources"]): p["mana"] for p in portions if p["certain"]} == {
            (source,): "{G}" * amount for source, amount in sure.items()
        }
        assert {source for p in portions if not p["certain"] for source in p["sources"]} == {
            source for way in ways for source in way - sure
        }
        assert "".join(p["mana"] for p in portions) == event["mana"]


def test_however_many_sources_are_spent_together_each_is_named(project):
    data = game(*((land, 1) for land in range(1, 31)), pay(30), lands=30)
    assert events_of(data, "paid")[0]["from"] == [
        {"mana": "{G}", "sources": [f"Forest #{land}"], "certain": True} for land in range(1, 31)
    ]
    assert "paid   30 {G}" in project.cli("trail", "-", stdin=data).output


def test_a_long_list_of_candidates_ends_in_a_count():
    (paid,) = events_of(game(*((land, 1) for land in range(1, 31)), pay(1), lands=30), "paid")
    sources = [*(f"Forest #{land}" for land in range(1, 21)), "10 more"]
    assert paid["from"] == [{"mana": "{G}", "sources": sources, "certain": False}]


def test_a_source_that_changes_its_name_is_still_one_source():
    as_a_grove = [
        'new card #3 "Grove" owner "PlayerA" in battlefield types land',
        '#1 "Forest" become-copy #3 "Grove" by ?',
        'new ability #4 mana of #1 "Grove" ? controller "PlayerA"',
        '"PlayerA" add {G} by #4',
    ]
    (paid,) = events_of(game((1, 1), *as_a_grove, pay(1), lands=1), "paid")
    assert paid["from"] == [{"mana": "{G}", "sources": ["Forest #1"], "certain": True}]


@pytest.mark.parametrize(
    ("data", "sources"),
    [
        (game((1, 1), 'incomplete "a gap"', pay(1)), ["Forest #1", "an unrecorded source"]),
        (game((1, 1), pay(1)).replace(b"]\n\n", b']\n[Partial "mana"]\n\n'), ["Forest #1", "an unrecorded source"]),
        (game('incomplete "a gap"', pay(1)), ["an unrecorded source"]),
        (game('"PlayerA" add {G} by ?', pay(1)), ["an unknown source"]),
    ],
    ids=["incomplete", "partial", "never-added", "unknown-cause"],
)
def test_a_record_with_gaps_leaves_it_unsure(data, sources):
    assert events_of(data, "paid")[0]["from"] == [{"mana": "{G}", "sources": sources, "certain": False}]


def test_players_pools_are_kept_apart_and_a_cost_is_shown_once():
    data = game((1, 1), '#1 "Forest" tap by cost:#5', '"PlayerB" add {G} by #5', (2, 1), '"PlayerB" pay {G} by ?')
    assert [event["costs"] for event in events_of(data, "made")] == [["tap Forest #1"], [], []]
    assert events_of(data, "paid")[0]["from"] == [{"mana": "{G}", "sources": ["Forest #1"], "certain": True}]


def test_each_game_has_its_own_trail_and_problems_come_with_a_warning(project):
    done = project.cli("trail", "-", stdin=b"\n".join((game((1, 1)), game(), game(pay(1)))))
    assert done.returncode == 1
    assert "Game 2: PlayerA against PlayerB\nNo mana is recorded." in done.output
    assert "{G} from an unrecorded source" in done.output
    assert "The file has problems, so its trail may be wrong:\n-:" in done.output


def test_on_a_terminal_the_table_fits_and_a_files_text_stays_text(project):
    project.write("game.mtgr", TALISMAN.read_bytes().replace(b"Eldrazi only", "[red]:cat:\\n\x9b".encode()))
    terminal, device = pty.openpty()
    command, env, shown = ["mtgr-conformance", "trail", "game.mtgr"], {**project.env, "COLUMNS": "90"}, b""
    with subprocess.Popen(command, cwd=project.path, env=env, stdout=device):
        os.close(device)
        with suppress(OSError):  # how Linux says that the other end has closed
            while chunk := os.read(terminal, 65536):
                shown += chunk
        os.close(terminal)
    text = re.sub("\x1b\\[[0-9;]*m", "", shown.decode())
    assert "[red]:cat:\\n\\x9b" in text
    assert max(map(len, text.splitlines())) <= 90


def test_each_payment_for_one_card_stands_at_its_own_line():
    for_it = ['"PlayerA" pay {G} by cost:#4', '"PlayerA" life 20 -> 19 by cost:#4']
    data = game((1, 1), for_it[0], '"PlayerA" priority', (2, 1), *for_it)
    assert rows_of(data) == [
        ("made", "{G}", "Forest #1", ""),
        ("paid", "{G}", "for Forest #4", "{G} from Forest #1"),
        ("made", "{G}", "Forest #2", ""),
        ("paid", "{G}", "for Forest #4", "{G} from Forest #2\nalso paid: PlayerA life 20 -> 19"),
    ]


def test_mana_that_is_added_after_a_payment_is_not_shown_before_it():
    again = '"PlayerA" add {G} by #5'
    rows = rows_of(game((1, 1), again, pay(2), again, pay(1)))
    assert [row[:2] for row in rows] == [("made", "{G}{G}"), ("paid", "{G}{G}"), ("made", "{G}"), ("paid", "{G}")]


def test_replacements_are_named_on_every_kind_of_line():
    made, paid, lost = rows_of(
        game(
            'new ability #5 mana of #1 "Forest" ? controller "PlayerA"',
            '"PlayerA" add {G}{G} by #5 replacement #2 replacement #3',
            '#1 "Forest" damage "PlayerA" 2 by #5 replacement #4',
            f"{pay(1)} replacement #2",
            '"PlayerA" lose-mana {G} by rule:empty-pool replacement #3',
        )
    )
    assert made[3].splitlines() == [
        "replaced by Forest #2",
        "replaced by Forest #3",
        "effect: 2 damage to PlayerA (replaced by Forest #4)",
    ]
    assert (paid[3].splitlines()[0], lost[3].splitlines()[0]) == ("replaced by Forest #2", "replaced by Forest #3")


def lose(amount):
    return f'"PlayerA" lose-mana {"{G}" * amount} by rule:empty-pool'


EITHER = "{G} from Forest #1 or Forest #2 (the file does not say which)"


@pytest.mark.parametrize(
    ("cause", "lost", "kept"),
    [("#6", "{G} from Forest #1", "{G} from Forest #2"), ("#4", EITHER, EITHER), ("?", EITHER, EITHER)],
    ids=["by-its-ability", "by-what-keeps-it", "by-unknown"],
)
def test_lasting_mana_is_carried_and_keeps_its_source(cause, lost, kept):
    again = f'"PlayerA" add {{G}} by {cause}'
    moves = [(1, 1), (2, 1), lose(2), "end", again, lose(1), "cleanup", again, lose(1)]
    moves += ['turn 8 "PlayerB"', "upkeep", again, pay(1)]
    assert rows_of(in_steps(game(*moves)))[2:] == [
        ("lost", "{G}", "end of precombat-main", lost),
        ("carried", "{G}", "into end", kept),
        ("carried", "{G}", "into cleanup", kept),
        ("carried", "{G}", "into upkeep", kept),
        ("paid", "{G}", "for something unknown", kept),
    ]


@pytest.mark.parametrize(
    "next_step",
    [[(2, 1)], ['"PlayerA" priority', '"PlayerA" add {G} by ?'], ['"PlayerB" add {G} by ?']],
    ids=["a-new-activation", "after-priority", "another-player"],
)
def test_new_mana_is_not_taken_for_lasting_mana(next_step):
    assert [row[0] for row in rows_of(in_steps(game((1, 1), lose(1), "end", *next_step)))] == ["made", "lost", "made"]


def test_a_hidden_card_has_the_name_that_a_later_line_gives_it():
    data = game(
        'new hidden #5 owner "PlayerA" in hand',
        'new hidden #6 owner "PlayerA" in hand',
        'new ability #7 mana of #5 ? controller "PlayerA"',
        "#5 move hand -> exile by cost:#7",
        '"PlayerA" add {G} by #7',
        "#6 cast from hand",
        '"PlayerA" pay {G} by cost:#6',
        '#5 identify "Elvish Spirit Guide"',
        '#6 identify "Fog"',
    )
    assert rows_of(data) == [
        ("made", "{G}", "Elvish Spirit Guide #5", "cost: Elvish Spirit Guide #5 to exile"),
        ("paid", "{G}", "for Fog #6", "{G} from Elvish Spirit Guide #5"),
    ]


def test_it_says_so_where_the_file_omits_mana(project):
    activation = 'new ability #5 mana of #1 "Forest" ? controller "PlayerA"'
    games = [waiving("Omits", game()), waiving("Partial", game(activation))]
    output = project.cli("trail", "-", stdin=b"\n".join(games)).output
    assert "No mana is recorded: the file omits mana.\n" in output
    assert "The trail is not whole: the file omits mana in places.\n" in output
    assert "made   not recorded  Forest #1" in output
    assert rows_of(game(activation))[0][1] == "not recorded"  # the record stops there
    assert rows_of(game(activation, '"PlayerA" priority'))[0][1] == "none"


@pytest.mark.parametrize(
    ("source", "text", "is_shown"),
    [
        (1, '"Whenever this land becomes tapped, it deals 1 damage to you."', True),
        (1, "?", True),
        (1, '"Whenever you cast a spell, this deals 1 damage to you."', False),
        (2, "?", False),
    ],
)
def test_damage_from_a_trigger_of_the_tapped_land_is_an_effect_of_its_mana(source, text, is_shown):
    trigger = f'new ability #6 triggered of #{source} "Forest" {text} controller "PlayerA" in stack'
    damage = f'#{source} "Forest" damage "PlayerA" 1 by #6'
    (made,) = rows_of(game((1, 1), trigger, '"PlayerA" pass', "#6 resolve", damage))
    assert made[3] == ("effect: 1 damage to PlayerA (by trigger #6)" if is_shown else "")


def test_a_game_with_syntax_faults_gets_the_trail_of_the_lines_that_can_be_read(project):
    data = game((1, 1), "nonsense", pay(1)).replace(b'[Player1 "PlayerA"]', b"[Player1 \xff]")
    done = project.cli("trail", "-", stdin=data + b"\n" + game(pay(1)))
    assert done.returncode == 1
    assert "Game 1: ? against PlayerB" in done.output
    assert "{G} from Forest #1" in done.output
    assert "check 11" in done.output  # of the second game


def test_damaged_files_get_a_trail():
    chance = random.Random(0)
    for path in chance.sample(sorted(ROOT.glob("corpus/00*/*/valid/*.mtgr")), 60):
        lines = path.read_bytes().split(b"\n")
        for _ in range(4):
            at = chance.randrange(len(lines))
            lines[at] = chance.choice([lines[at][:-3], chance.choice(lines), b""])
        games, _ = read_trail(b"\n".join([b"[x", *lines]))
        assert all(len(table_rows(turn)) == len(turn["events"]) for game in games for turn in game["turns"])
        assert games


def test_the_work_for_a_long_window_grows_with_its_length():
    def calls(size):
        moves = [move for land in range(1, size + 1) for move in ((land, 2), '"PlayerA" pay {G} by cost:#1')]
        data, count = game(*moves, lands=size), Counter()
        sys.setprofile(lambda *_: count.update(["calls"]))
        try:
            games, _ = read_trail(data)
        finally:
            sys.setprofile(None)
        return count["calls"] + len(json.dumps(games))

    assert calls(400) < 4.5 * calls(100)
