"""What the cards in generated games do. Their costs and types come from the built-in card facts."""

from functools import cache
from typing import NamedTuple

from mtgr_reference import Card, Face, card_facts

from .mana import COLORS, spelled


@cache
def facts_of(name: str) -> Card:
    card = card_facts().get(name)
    assert card, name
    return card


def face_of(name: str) -> Face:
    return facts_of(name).faces[0]


class Source(NamedTuple):
    """An activated mana ability."""

    card: str
    text: str
    yields: tuple[str, ...]  # one of these
    cost: str = ""  # in mana
    life: int = 0
    damage: int = 0
    gain: int = 0
    other_cost: str = ""  # tap (a creature), discard or counter
    goes_to: str | None = None  # the zone that its cost puts the card in
    only_for: str | None = None  # the card type of the spells that its mana may pay for

    @property
    def zone(self) -> str:
        return "hand" if self.goes_to == "exile" else "battlefield"

    @property
    def taps(self) -> bool:
        return "{T}" in self.text


class Action(NamedTuple):
    """A spell, or an ability that uses the stack."""

    card: str
    text: str | None = None  # of an ability
    adds: str = ""
    damage: int = 0  # to target player
    pump: tuple[int, int] | None = None  # a spell's goes to target creature, and an ability's to its source
    loyalty: int = 0
    adds_on_entering: str = ""
    outlast: str = ""  # the keyword's cost

    @property
    def cost(self) -> str:
        if self.outlast:
            return self.outlast
        return self.text.partition(":")[0] if self.text else face_of(self.card).mana_cost or ""

    def is_spell(self, card_type: str = "") -> bool:
        return self.text is None and card_type in face_of(self.card).types

    @property
    def is_permanent_spell(self) -> bool:
        return self.is_spell() and not self.is_spell("Instant")

    @property
    def may_be_commander(self) -> bool:
        return self.is_spell("Legendary Creature") or self.is_spell("Legendary Artifact Creature")


def _painful(card: str, pair: str, noun: str) -> Source:
    return Source(card, f"{{T}}: Add {_either(pair)}. This {noun} deals 1 damage to you.", tuple(pair), damage=1)


def _signet(card: str, pair: str) -> Source:
    return Source(card, f"{{1}}, {{T}}: Add {{{pair[0]}}}{{{pair[1]}}}.", (pair,), cost="{1}")


def _filter_land(card: str, pair: str) -> Source:
    a, b = map(spelled, pair)
    cost = f"{{{pair[0]}/{pair[1]}}}"
    return Source(card, f"{cost}, {{T}}: Add {a}{a}, {a}{b}, or {b}{b}.", (pair[0] * 2, pair, pair[1] * 2), cost)


def _horizon_land(card: str, pair: str) -> Source:
    return Source(card, f"{{T}}, Pay 1 life: Add {_either(pair)}.", tuple(pair), life=1)


def _either(pair: str) -> str:
    return " or ".join(map(spelled, pair))


_ANY = "Add one mana of any color."
_ALLIES = ("WU", "UB", "BR", "RG", "GW")
_BASICS = ("Plains", "Island", "Swamp", "Mountain", "Forest")
_PAINLANDS = ("Adarkar Wastes", "Underground River", "Sulfurous Springs", "Karplusan Forest", "Brushland")
_TALISMANS = tuple(f"Talisman of {word}" for word in ("Progress", "Dominance", "Indulgence", "Impulse", "Unity"))
_SIGNETS = tuple(f"{guild} Signet" for guild in ("Azorius", "Dimir", "Rakdos", "Gruul", "Selesnya"))
_FILTER_LANDS = ("Mystic Gate", "Sunken Ruins", "Graven Cairns", "Fire-Lit Thicket", "Wooded Bastion")
_HORIZON_LANDS = {"Horizon Canopy": "GW", "Fiery Islet": "UR", "Silent Clearing": "WB"}

# In each list the plainest come first, as shrinking moves that way.
SOURCES = (
    *(Source(card, f"({{T}}: Add {spelled(color)}.)", (color,)) for card, color in zip(_BASICS, COLORS, strict=True)),
    Source("Sol Ring", "{T}: Add {C}{C}.", ("CC",)),
    Source("Shivan Reef", "{T}: Add {C}.", ("C",)),
    Source("Ancient Tomb", "{T}: Add {C}{C}. This land deals 2 damage to you.", ("CC",), damage=2),
    Source("Lotus Petal", "{T}, Sacrifice this artifact: Add one mana of any color.", (*COLORS,), goes_to="graveyard"),
    Source("Blood Pet", "Sacrifice this creature: Add {B}.", ("B",), goes_to="graveyard"),
    Source("Pristine Talisman", "{T}: Add {C}. You gain 1 life.", ("C",), gain=1),
    Source("Skirge Familiar", "Discard a card: Add {B}.", ("B",), other_cost="discard"),
    Source("Springleaf Drum", f"{{T}}, Tap an untapped creature you control: {_ANY}", (*COLORS,), other_cost="tap"),
    Source("Vivid Creek", f"{{T}}, Remove a charge counter from this land: {_ANY}", (*COLORS,), other_cost="counter"),
    Source("Simian Spirit Guide", "Exile this card from your hand: Add {R}.", ("R",), goes_to="exile"),
    Source(
        "Ancient Ziggurat",
        "{T}: Add one mana of any color. Spend this mana only to cast a creature spell.",
        (*COLORS,),
        only_for="Creature",
    ),
    Source(
        "Mishra's Workshop",
        "{T}: Add {C}{C}{C}. Spend this mana only to cast artifact spells.",
        ("CCC",),
        only_for="Artifact",
    ),
    *(_horizon_land(card, pair) for card, pair in _HORIZON_LANDS.items()),
    *(_painful(card, pair, "land") for card, pair in zip(_PAINLANDS, _ALLIES, strict=True)),
    *(_painful(card, pair, "artifact") for card, pair in zip(_TALISMANS, _ALLIES, strict=True)),
    *map(_signet, _SIGNETS, _ALLIES),
    *map(_filter_land, _FILTER_LANDS, _ALLIES),
)
RITUALS = (
    Action("Dark Ritual", adds="BBB"),
    Action("Pyretic Ritual", adds="RRR"),
    Action("Seething Song", adds="RRRRR"),
)
INSTANTS = (
    Action("Lightning Bolt", damage=3),
    Action("Gut Shot", damage=1),
    Action("Mutagenic Growth", pump=(2, 2)),
    Action("Dismember", pump=(-5, -5)),
    Action("Flame Javelin", damage=4),
)
ABILITIES = (
    Action("Boros Reckoner", "{R/W}: This creature gains first strike until end of turn."),
    Action("Frostburn Weird", "{U/R}: This creature gets +1/-1 until end of turn.", pump=(1, -1)),
    Action("Moltensteel Dragon", "{R/P}: This creature gets +1/+0 until end of turn.", pump=(1, 0)),
    Action(
        "Figure of Destiny",
        "{R/W}{R/W}{R/W}: If this creature is a Spirit, it becomes a Kithkin Spirit Warrior"
        " with base power and toughness 4/4.",
    ),
)
# These need a main phase and an empty stack.
MAIN_PHASE_PLAYS = (
    Action("Slippery Bogle"),
    Action("Grizzly Bears"),
    Action("Burning-Tree Emissary", adds_on_entering="RG"),
    Action("Arcus Acolyte", "Outlast {G/W}", outlast="{G/W}"),
    Action("Vault Skirge"),
    Action("Nightveil Specter"),
    Action("Moltensteel Dragon"),
    Action("Tamiyo, Compleated Sage", loyalty=5),
    Action("Ulalek, Fused Atrocity"),
    Action("Reaper King"),
)

PLAIN_CREATURE = "Grizzly Bears"
WILD_GROWTH = "Wild Growth"
WILD_GROWTH_TEXT = "Whenever enchanted land is tapped for mana, its controller adds an additional {G}."

THALIA = "Thalia, Guardian of Thraben"
SPHERE = "Sphere of Resistance"
FIELD = "Suppression Field"
TRINISPHERE = "Trinisphere"
TAXES = (THALIA, SPHERE, FIELD, TRINISPHERE)  # in the order that they apply: Trinisphere is last (CR 601.2f)


def tax_on(action: Action, card: str, amount: int) -> int:
    """The generic mana that `card` adds to a cost of `amount` mana."""
    if not action.is_spell():
        return 2 if card == FIELD else 0
    return {THALIA: int(not action.is_spell("Creature")), SPHERE: 1, FIELD: 0, TRINISPHERE: max(0, 3 - amount)}[card]
