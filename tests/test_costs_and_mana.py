"""The reference reads cards more closely than a validator must, so these scenes are tests and not cases."""

import json
import re

import pytest

import mtgr_reference
from mtgr_tools.records import PLAYERS, Card, appearance_of, mid_game_record, quoted

FACTS = mtgr_reference.card_facts()
A, B = PLAYERS
ARENA = '[Omits "costs"]\n[Partial "library effects"]\n'
NEXT_TURN = "turn"


def scene(cards, *events, tags=""):
    """Cards are such as "Forest" or "their Opt in graveyard". In events, @1 is the first card, by ID and name."""
    board = []
    for card in cards.split("; "):
        theirs, name, zone = re.fullmatch(r"(their )?(.*?)(?: in (\w+))?", card).groups()
        known, zone = FACTS.get(name), zone or "battlefield"
        appearance = (appearance_of(known.faces[0]) if known else "types artifact") if zone == "battlefield" else ""
        board.append(Card(name, zone, B if theirs else A, appearance))
    lines = "\n".join(events).split("\n")
    lines = [re.sub(r"@(\d+)", lambda at: f"#{at[1]} {quoted(board[int(at[1]) - 1].name)}", line) for line in lines]
    text = mid_game_record(board, [*lines, f"{A} pass"]).replace('"]\n\n', f'"]\n{tags}\n')
    text = re.sub(r'(#\d+ "[^"]*" (exile|command)) "Player."', r"\1", text)
    return text.replace(f"0:00     {NEXT_TURN}\n", f"0:00 turn 8 {A}\n0:00   precombat-main\n")


def mana(letters):
    return "".join(f"{{{letter}}}" for letter in letters)


def cast(paid, *choices, id=1, zone="hand", face=""):
    payment = [f"{A} add {mana(paid)} by ?", f"{A} pay {mana(paid)} by cost:#{id}"] if paid else []
    return "\n".join([f"@{id} cast from {zone}{face}", *(f"@{id} choose {each}" for each in choices), *payment])


def tap(source, id, added, text="?"):
    lines = [f"new ability #{id} mana of @{source} {text} controller {A}", f"@{source} tap by cost:#{id}"]
    return "\n".join([*lines, *([f"{A} add {mana(added)} by #{id}"] if added else [])])


def broken(text):
    return [problem.requirement for problem in mtgr_reference.check(text)]


def accepted(cards, candidates, play=cast, tags=""):
    """Of the amounts of mana in `candidates`, where "-" is none."""
    verdicts = {each: broken(scene(cards, play(each.strip("-")), tags=tags)) for each in candidates.split()}
    assert all(each in mtgr_reference.levels_above_core() for verdict in verdicts.values() for each in verdict)
    return " ".join(each for each, verdict in verdicts.items() if not verdict)


@pytest.mark.parametrize("tags", ["", ARENA], ids=["no-waivers", "arena"])
@pytest.mark.parametrize(
    ("cards", "candidates", "legal"),
    [
        ("Grizzly Bears in hand", "- G GG RR GGG", "GG"),
        # Other cards: what they do, to whom, to what and for how long
        ("Divination in hand; Goblin Electromancer", "- U UU RR UUU UUUU", "UU UUU"),
        ("Divination in hand; Goblin Electromancer; Baral, Chief of Compliance", "- R U UU", "U UU"),
        ("Divination in hand; their Goblin Electromancer", "UU UUU", "UUU"),
        ("Divination in hand; Goblin Electromancer in graveyard", "UU UUU", "UUU"),
        ("Grizzly Bears in hand; Goblin Electromancer", "G GG", "GG"),
        ("Divination in hand; their Thalia, Guardian of Thraben", "- UU UUU UUUU", "UUU UUUU"),
        ("Grizzly Bears in hand; their Thalia, Guardian of Thraben", "GG GGG", "GG"),
        ("Divination in hand; Grand Arbiter Augustin IV", "UU UUUU", "UU"),
        ("Divination in hand; Heartstone", "UU UUU", "UUU"),
        ("Divination in hand; Omniscience", "- UUU", "- UUU"),
        ("Divination in hand; Mycosynth Lattice", "RR RRR", "RRR"),
        ("Divination in hand; Gonti, Lord of Luxury", "UUU RRR", "UUU"),
        ("Divination in hand; Tamiyo, Field Researcher in graveyard", "-", "-"),  # her emblem lasts
        ("Divination in hand; their Goblin Electromancer; Control Magic", "- UU", "UU"),
        ("Divination in hand; Goblin Electromancer in graveyard; Body Double", "UU", "UU"),
        ("Divination in hand; A Card From Next Year", "- R", "- R"),
        ("Divination in hand; their Unholy Annex // Ritual Chamber in graveyard", "- UUU", "UUU"),
        # A card's own costs
        ("Burst Lightning in hand", "- R RR RRRRR", "R RRRRR"),
        ("Mulldrifter in hand", "- UU UUU UUUU UUUUU", "UUU UUUUU"),
        ("Everflowing Chalice in hand", "- C CC CCC CCCC", "- CC CCCC"),
        ("Force of Will in hand", "- UU UUUUU", "- UUUUU"),
        ("Willbender in hand", "U UU RRR", "UU RRR"),
        ("Tolarian Terror in hand", "- R U UUU", "U UUU"),
        ("Voltage Surge in hand", "- R RR", "R"),
        ("Three Steps Ahead in hand", "U UUU", "UUU"),
        ("Walking Ballista in hand", "C CC CCC", "CC"),
        ("Murderous Rider // Swift End in hand", "- BBB", "BBB"),
    ],
)
def test_what_a_spell_could_cost(cards, candidates, legal, tags):
    assert accepted(cards, candidates, tags=tags) == legal


@pytest.mark.parametrize(
    ("cards", "choices", "candidates", "legal"),
    [
        ("Burst Lightning in hand", ['cost "Kicker"'], "R RRRRR", "RRRRR"),
        ("Burst Lightning in hand", ['cost "a cost that is new"'], "- R", "- R"),
        ("Fireball in hand", ["x 3"], "RRR RRRR", "RRRR"),
        ("Manamorphose in hand; Ruby Medallion", ["symbol {R/G} {R}"], "- G R", "R"),
    ],
)
def test_choices_narrow_the_cost(cards, choices, candidates, legal):
    assert accepted(cards, candidates, lambda paid: cast(paid, *choices)) == legal


@pytest.mark.parametrize(
    ("cards", "zone", "candidates", "legal"),
    [
        ("Faithless Looting in graveyard", "graveyard", "- RR RRR", "RRR"),
        ("Faithless Looting in graveyard; Archmage's Newt", "graveyard", "-", "-"),
        ("Divination in exile", "exile", "- U", "- U"),  # nothing shows how it got there
        ("Isamaru, Hound of Konda in command", "command", "- W WW WWW", "W WWW"),
    ],
)
def test_a_cast_from_another_zone(cards, zone, candidates, legal):
    assert accepted(cards, candidates, lambda paid: cast(paid, zone=zone)) == legal


def test_a_card_that_was_seen_going_to_exile_costs_what_it_says_unless_a_card_lets_it_be_free():
    def play(paid):
        return "@1 move graveyard -> exile by ?\n" + cast(paid, zone="exile")

    assert accepted("Divination in graveyard", "- UUU", play) == "UUU"
    assert accepted("Divination in graveyard; their Release to the Wind in graveyard", "- UUU", play) == "- UUU"


def test_each_tap_or_exile_pays_one_mana():
    def convoked(paid):
        return cast(paid) + "\n@2 tap by cost:#1"

    def delved(paid):
        return cast(paid) + "\n@2 move graveyard -> exile by cost:#1"

    assert accepted("Siege Wurm in hand; Grizzly Bears", "GGGGG GGGGGG GRRRRR RRRRRR", convoked) == "GGGGGG GRRRRR"
    assert accepted("Gurmag Angler in hand; Opt in graveyard", "BBBBB BBBBBB RRRRRR", delved) == "BBBBBB"


def test_a_card_counts_until_the_turn_ends_in_which_it_left_and_so_does_a_gap():
    cards, dies = "Divination in hand; Goblin Electromancer", "@2 move battlefield -> graveyard by ?"
    assert not broken(scene(cards, dies, cast("UU")))
    assert broken(scene(cards, dies, NEXT_TURN, cast("UU"))) == ["spell-cost-paid"]
    assert not broken(scene(cards, NEXT_TURN, cast("UU")))
    keyframe = '0:00   keyframe\n0:00     #1 "Divination" hand "PlayerA"\n'
    later = scene("Divination in hand", 'incomplete "lost"', NEXT_TURN, cast("U"), tags=ARENA)
    later = later.replace(f"turn 8 {A}\n", f"turn 8 {A}\n{keyframe}")
    assert broken(later) == ["spell-cost-paid"]
    assert not broken(later.replace(f"0:00 turn 8 {A}\n", ""))


def test_a_commander_that_the_record_has_not_shown_may_be_the_ur_dragon():
    game = scene("Shivan Dragon in hand", cast("RRRRR"))
    assert broken(game) and not broken(game.replace("life 20", "life 25"))


@pytest.mark.parametrize(
    ("cards", "candidates", "legal"),
    [
        ("Forest", "- G B GG", "G"),
        ("Watery Grave", "U B G UB", "U B"),
        ("Sol Ring", "C CC CCC", "CC"),
        ("Shivan Reef", "C R", "C"),  # its colours cost 1 damage
        ("Multiversal Passage", "- R C RR", "R"),
        ("Forest; their Multiversal Passage", "G R", "G"),
        ("Forest; their Urborg, Tomb of Yawgmoth", "- G B R BB", "G B"),
        ("Forest; Mana Reflection", "- GG BB", "GG"),
        ("Forest; Chromatic Lantern", "R RR", "R"),
        ("Forest; their Chromatic Lantern", "G R", "G"),
        ("Forest; Realmwright", "U UU", "U"),
        ("Clearwater Pathway // Murkwater Pathway", "U B G", "U B"),
        ("Grizzly Bears; Agatha's Soul Cauldron", "UUR", "UUR"),
    ],
)
def test_what_a_source_with_no_text_could_make(cards, candidates, legal):
    assert accepted(cards, candidates, lambda added: tap(1, cards.count(";") + 2, added), ARENA) == legal


def test_a_painlands_damage_is_judged_by_its_name():
    def hurt(cause, cards="Shivan Reef; Shadowspear"):
        return broken(scene(cards, tap(1, 3, "R"), f"@1 damage {A} 1 by {cause}", f"{A} life 20 -> 19 by {cause}"))

    assert (hurt("#3"), hurt("?"), hurt("#1")) == ([], [], ["mana-damage-cause"])
    assert broken(scene("Shivan Reef; Shadowspear", tap(1, 3, "R"))) == ["mana-damage-recorded"]
    assert not broken(scene("Shivan Reef; Urza's Armor", tap(1, 3, "R")))


def test_what_a_spell_adds_may_come_late_in_its_step():
    def ritual(added, between=""):
        adds = f"\n{A} add {mana(added)} by #1" if added else ""
        return f"{cast('B')}\n@1 resolve\n@1 move stack -> graveyard by rule:resolve{between}{adds}"

    assert accepted("Dark Ritual in hand", "- BB BBB RRR", ritual) == "BBB"
    assert accepted("Dark Ritual in hand", "BB BBB", lambda added: ritual(added, f"\n{A} pass")) == "BBB"


def test_a_log_that_names_only_the_source_may_mix_up_its_abilities():
    trigger = f"new ability #3 mana of @1 ? controller {A}\n{A} add {{G}} by #3\n{A} add {{G}} by #3"
    assert not broken(scene("Wild Growth; Forest", trigger))
    assert broken(scene("Wild Growth; Forest", trigger.replace("{G}", "{R}", 1))) == ["add-matches-text"]


LEGAL_WITH_NO_LINE_TO_SAY_WHY = {
    "a tax": scene(
        "Gut Shot in hand; their Sphere of Resistance", cast("C", "symbol {R/P} life"), f"{A} life 20 -> 18 by cost:#1"
    ),
    "a discount on an ability": scene(
        "Dragon Engine; Training Grounds",
        f'new ability #3 activated of @1 "{{2}}: This creature gets +1/+0." controller {A} in stack',
        f"{A} add {{C}} by ?\n{A} pay {{C}} by cost:#3",
    ),
    "a cost of its own with no hybrid symbol": scene("Kitchen Finks in hand; Jodah, Archmage Eternal", cast("WUBRG")),
    "a granted ability": scene(
        "Dragon Engine; Presence of Gond",
        f'new ability #3 activated of @1 "{{2}}: This creature gets +1/+0." controller {A} in stack',
        "@1 tap by cost:#3",
    ),
    "life that is replaced": scene(
        "Horizon Canopy; Ashiok, Wicked Manipulator", tap(1, 3, "G", '"{T}, Pay 1 life: Add {G} or {W}."')
    ),
    "a loss that is replaced": scene(
        "Omnath, Locus of All", f"{A} add {{G}} by ?", f"{A} lose-mana {{G}} by #1", f"{A} add {{B}} by #1"
    ),
    "a loss of life that is not for the damage": scene(
        "Ancient Tomb; Platinum Emperion", tap(1, 3, "CC"), f"@1 damage {A} 2 by #3", f"{A} life 20 -> 19 by rule:sba"
    ),
}


@pytest.mark.parametrize("name", LEGAL_WITH_NO_LINE_TO_SAY_WHY)
def test_legal_play_needs_no_line_to_explain_it(name):
    assert broken(LEGAL_WITH_NO_LINE_TO_SAY_WHY[name]) == []


def test_check_says_what_it_could_not_judge_and_why(project):
    cards = "Divination in hand; Omniscience; Forest; Island"
    project.write("game.mtgr", scene(cards, tap(3, 5, "G"), cast(""), 'incomplete "lost"', tap(4, 6, "U")).encode())
    assert project.cli("check", "game.mtgr").output == "1 valid, 0 invalid\n"
    assert project.cli("check", "--unjudged", "game.mtgr").output.splitlines()[:-1] == [
        "game.mtgr:33: note: this mana ability was not judged: the record or the game stops before play goes on",
        "game.mtgr:36: note: this cast was not judged: a card in the game could change it (Omniscience)",
        "game.mtgr:38: note: this mana ability was not judged: it is in a gap in the record",
        "game.mtgr: 0 of 1 casts were judged",
        "game.mtgr: 0 of 2 mana abilities were judged",
    ]
    project.write("game.mtgr", scene(cards, tap(3, 5, "G"), cast("")).encode())
    found = json.loads(project.cli("check", "--unjudged", "--format=json", "game.mtgr").stdout)
    assert found["judged"] == {"casts": {"judged": 0, "total": 1}, "mana_abilities": {"judged": 1, "total": 1}}
    assert [(each["line"], each["what"], each["why"], each["card"]) for each in found["unjudged"]] == [
        (36, "cast", "other-card", "Omniscience")
    ]
