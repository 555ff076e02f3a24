"""The table of card facts, how cards are marked, and the tool that makes the table.

The texts here are made up, in the wording of real cards. Real cards are looked up by name.
"""

import gzip
import json

import pytest
from click.testing import CliRunner

from mtgr_conformance.corpus import Corpus
from mtgr_dev.card_table import main as make_table
from mtgr_reference import KINDS, Face, card_facts, scryfall_object

FACTS = card_facts()


def explained(text, cost="{1}{G}", types="Enchantment"):
    card = {"name": "New Card", "mana_cost": cost, "type_line": types, "oracle_text": text}
    return card_facts([card], built_in=False).get("New Card").explains


def test_a_card_has_its_faces_costs_and_types():
    assert FACTS.get("Grizzly Bears").faces == (Face("Grizzly Bears", "{1}{G}", "Creature — Bear", "2/2"),)
    delver = FACTS.get("Delver of Secrets // Insectile Aberration")
    assert (delver.face().mana_cost, delver.face("Insectile Aberration").mana_cost) == ("{U}", "")
    assert FACTS.get("Wookiee Raidleader") is FACTS.get("grizzly bears") is None


def test_a_card_with_an_unread_face_could_explain_anything():
    card = card_facts([{"name": "Up // Down", "card_faces": [{"name": "Up", "oracle_text": ""}]}]).get("Up // Down")
    assert (card.explains, card.is_complete, card.face("Down").mana_cost) == (set(KINDS), False, None)


REAL_CARDS = {
    "production": "Mana Reflection; Contamination; Damping Sphere; Blood Moon; Spreading Seas; Cryptolith Rite; "
    "Prismatic Omen; Thespian's Stage; Magical Hack; False Dawn",
    "spending": "Mycosynth Lattice; Sunglasses of Urza; Celestial Dawn; Vizier of the Menagerie",
    "costs": "Thalia, Guardian of Thraben; Omniscience; K'rrik, Son of Yawgmoth; Trinisphere; Chief Engineer; Aluren; "
    "Training Grounds; Defiler of Vigor; Electrodominance; Tamiyo, Field Researcher; Puresteel Paladin; Everdream; "
    "Thought Partition; Nadaar, Selfless Paladin",
    "damage": "Furnace of Rath; Platinum Emperion; Worship; The One Ring; Phyrexian Unlife; Sulfuric Vortex; "
    "Rain of Gore; Whip of Erebos; Pariah; Urza's Armor",
    "own-cost": "Force of Will; Fireball; Sowing Mycospawn; Frogmite; Solitude; Willbender; Lava Spike; Rout; "
    "Hogaak, Arisen Necropolis; Asmoranomardicadaistinaculdacar; Eaten Alive; Pick Your Poison; "
    "Gingerbehemoth",
}


@pytest.mark.parametrize("kind", KINDS)
def test_real_cards_are_marked(kind):
    cards = [FACTS.get(name) for name in REAL_CARDS[kind].split("; ")]
    assert [card.name for card in cards if kind not in card.explains or not card.is_complete] == []


def test_cards_that_explain_nothing_are_not_marked():
    names = "Forest; Ancient Tomb; Dismember; Wild Growth; Bloodbraid Elf; Faithless Looting; Village Rites; Fog; "
    names += "Vampire Nighthawk; Thought-Knot Seer; Basking Broodscale; Doran, the Siege Tower; Wooded Foothills"
    assert [name for name in names.split("; ") if FACTS.get(name).explains] == []


def test_few_cards_are_marked():
    cards = [card for card in map(card_facts().get, FACTS.names()) if card.is_complete]
    shares = {kind: sum(kind in card.explains for card in cards) / len(cards) for kind in KINDS}
    assert shares.pop("own-cost") < 0.09
    assert max(shares.values()) < 0.04


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("Flying\nWhen this enchantment enters, draw a card.", ""),
        ("Daydream {2}{U}", "own-cost"),
        ("Teamup (Each Ally you tap can help cast this spell.)", "own-cost"),
        ("Flashback {2}{U}", ""),
        ("New Card costs {1} less to cast during your turn.", "own-cost"),
        ("As an additional cost to cast this spell, discard a card.", ""),
        ("As an additional cost to cast this spell, discard a card or pay {2}.", "own-cost"),
        ("Elf spells you cast have improvise.", "costs"),
        ('Target card in your hand perpetually gains "This spell costs {1} less to cast."', "costs"),
        ("You may cast an Elf spell from your hand without paying its mana cost.", "costs"),
        ("Exile the top card of your library. You may cast it without paying its mana cost.", ""),
        ('You get an emblem with "Elf spells cost {1} more to cast."', "costs"),
        ('Elves you control have "{T}: Add {R}."', "production"),
        ('Create an Elf token with "Sacrifice this token: Add {R}."', ""),
        ("Each Desert is a Swamp in addition to its other types.", "production"),
        ("Draw X cards, where X is the number of Swamps you control.", ""),
        ("Prevent all damage that Deserts would deal to you.", "damage"),
        ("Prevent all combat damage that would be dealt by Elves.", ""),
        ("Elves you control have lifelink.", "damage"),
        ("Reach, lifelink", ""),
        ("You may spend red mana as though it were green mana.", "spending"),
        ("a " * 600, " ".join(KINDS)),
    ],
    ids=lambda value: value[:40],
)
def test_a_newer_card_is_marked_from_its_text(text, kinds):
    assert explained(text) == set(kinds.split())


def test_a_given_card_keeps_the_built_in_facts_that_it_leaves_out():
    card = card_facts([{"name": "Trinisphere", "mana_cost": "{4}"}]).get("Trinisphere")
    assert (card.face().mana_cost, card.face().types, card.explains) == ("{4}", "Artifact", {"costs"})


@pytest.mark.parametrize(
    "sort",
    [
        {"layout": "token"},
        {"layout": "front_card"},
        {"layout": "art_series"},
        {"layout": "normal", "type_line": "Card"},
    ],
)
def test_what_is_no_card_does_not_hide_one(sort):
    facts = card_facts([{"name": "Inferno", "mana_cost": "", "oracle_text": "", **sort}])
    assert facts.get("Inferno").face().mana_cost == "{5}{R}{R}"


def test_namesakes_leave_the_cost_unknown():
    namesakes = [{"name": "Twice", "mana_cost": cost, "oracle_text": ""} for cost in ("{G}", "{B}")]
    assert card_facts(namesakes).get("Twice").face().mana_cost is None


def test_what_implementations_are_sent_gives_the_same_facts():
    cards = [FACTS.get(name) for name in sorted(FACTS.names())[::20]]
    sent = card_facts(json.loads(json.dumps([scryfall_object(card) for card in cards])), built_in=False)

    def essentials(card):
        return card.explains, [(face.name, face.mana_cost, face.types) for face in card.faces]

    assert [essentials(sent.get(card.name)) for card in cards] == [essentials(card) for card in cards]


def test_a_quotation_mark_in_a_comment_hides_no_card():
    data = b'0:00 "A" pass ;a 5" screen\n0:00 #1 "Kongming, \\"Sleeping Dragon\\"" cast from hand\n0:00 #2 "Opt" reveal'
    assert Corpus([]).cards.named_in(data) == ['Kongming, "Sleeping Dragon"', "Opt"]


def test_the_tool_makes_a_table_with_no_oracle_text(project):
    up = {"name": "Up", "mana_cost": "{U}", "type_line": "Instant", "oracle_text": "Draw a card."}
    bulk = [
        {"name": "Tax", "mana_cost": "{W}", "type_line": "Artifact", "oracle_text": "Spells cost {1} more to cast."},
        {"name": "Up // Down", "card_faces": [up, {"name": "Down"}]},
        {"name": "Left // Right", "card_faces": [{**up, "name": "Left"}, {"name": "Right"}]},
        {"name": "Goblin", "layout": "token"},
    ]
    project.write("bulk.jsonl.gz", gzip.compress("\n".join(map(json.dumps, bulk)).encode()))
    project.write("faces.tsv", "name\tface\tmana_cost\ttypes\nUp // Down\tDown\t{B/R}\tSorcery\n")
    second = {
        "card": "Left // Right",
        "name": "Right",
        "mana_cost": "{R}",
        "type_line": "Instant",
        "oracle_text": "Add {R}.",
    }
    project.write("faces.jsonl", json.dumps(second))
    paths = [f"--faces={project.path / name}" for name in ("faces.tsv", "faces.jsonl")]
    done = CliRunner().invoke(make_table, [str(project.path / "bulk.jsonl.gz"), *paths, f"-o{project.path}/table.tsv"])
    assert done.output.startswith(f"wrote 3 cards to {project.path}/table.tsv; 1 lack the text of a face")
    assert (project.path / "table.tsv").read_text("utf-8").splitlines()[1:] == [
        "Left // Right\tLeft\t{U}\tInstant\t\t",
        "Left // Right\tRight\t{R}\tInstant\t\t"
        '{"adds":[{"could_add_mana":true,"outputs":[["R",1,"exact"]],"adds_for":"you"}]}',
        'Tax\t\t{W}\tArtifact\t\t{"influences":[{"does":"more","what":"spells","lasts":"in play"}]}',
        "Up // Down\tUp\t{U}\tInstant\t\t",
        "Up // Down\tDown\t{B/R}\tSorcery\t\t?",
    ]
