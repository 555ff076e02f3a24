"""Works out a face's facts from its Oracle text."""

import re

from ..abilities import Effect, Output, is_readable, read_spell, read_text
from .card import Face
from .influences import read_influences
from .own_costs import read_own_costs

_LAND_TYPES = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}
_LONGEST_LINE = 1_000  # several patterns are slow on a longer one, which only joke cards have


def read_face(face: Face, oracle_text: str) -> Face:
    if not is_readable(oracle_text) or max(map(len, oracle_text.split("\n"))) > _LONGEST_LINE:
        return face._replace(is_read=False, own_costs=(), influences=(), adds=())
    text = _with_own_name_hidden(oracle_text.translate(str.maketrans("“”’", '""\'')), face.name)  # noqa: RUF001
    return face._replace(
        is_read=True,
        own_costs=tuple(read_own_costs(face, text)),
        influences=tuple(dict.fromkeys(read_influences(face, text))),
        adds=tuple(dict.fromkeys(map(_what_a_name_shows, _adding_effects(face, oracle_text)))),
    )


def _with_own_name_hidden(text: str, name: str) -> str:
    plain = name.removeprefix("A-")
    for spelling in (name, plain, plain.partition(",")[0]):
        if " " in spelling or "," in plain:
            text = re.sub(rf"(?<!\w){re.escape(spelling)}(?!\w)", "~", text)
        elif spelling:  # a name of one word may be an ordinary one, such as Lifelink
            text = text.replace(f"{spelling} costs ", "~ costs ")
    return text


def _adding_effects(face: Face, oracle_text: str) -> list[Effect]:
    if face.is_spell:
        effect = read_spell(oracle_text, face.name)
        return [effect] if effect.outputs else []
    effects = [ability.effect for ability in read_text(oracle_text, face.name).for_mana]
    # CR 305.6. Most lands with such a type say so in a reminder too.
    colors = [color for land_type, color in _LAND_TYPES.items() if land_type in face.types.split()]
    listed = {output for effect in effects if not effect.mentions_damage for output in effect.outputs or ()}
    if outputs := tuple(output for color in colors if (output := Output(color, 1, "exact")) not in listed):
        effects.append(Effect(outputs=outputs, adds_for="you"))
    return effects


def _what_a_name_shows(effect: Effect) -> Effect:
    """A record that gives no text is held only to the mana and the damage."""
    return Effect(
        could_add_mana=True,
        outputs=effect.outputs,
        adds_for=effect.adds_for,
        damage=effect.damage,
        mentions_damage=effect.mentions_damage,
        mentions_life_loss=effect.mentions_life_loss,
    )
