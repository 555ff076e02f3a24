"""Right records of a triggered ability that adds mana."""

import re
from collections.abc import Iterator
from dataclasses import replace

from .abilities import Ability
from .activations import Result, ability_samples, right_results
from .effects import Effect, read_effect
from .oracle import NotUnderstood
from .samples import Sample
from .scene import YOU, Scene, Way, plain

_LANDS = {"Swamp": "B", "Mountain": "R", "Island": "U", "Plains": "W"}


def other_trigger_samples(ability: Ability) -> Iterator[Sample]:
    """Where the effect is not understood, the right record stops while the ability is on the stack."""
    try:
        effect = _effect_of(ability)
    except NotUnderstood:
        effect = None

    def record(way: Way) -> str:
        scene = Scene(way)
        source = ability.put_source(scene)
        id = scene.new_ability("triggered", source, ability.text)
        if effect:
            scene.resolve(id)
            right_results(effect)[0].write(scene, effect, source, id)
            scene.write(f"{id} cease by rule:resolve")
        return scene.text()

    return ability_samples(ability, effect, lambda way: [record(way)])


def mana_trigger_samples(ability: Ability) -> Iterator[Sample]:
    effect = _effect_of(ability)
    if "token" in ability.cost:
        raise NotUnderstood(ability.cost)
    tapped_for = next(
        (letter for land, letter in _LANDS.items() if land in ability.cost), "C" if "{C}" in ability.cost else "G"
    )

    def record(result: Result, way: Way) -> str:
        scene = Scene(way)
        source = ability.put_source(scene)
        if re.search("creature|nonland", ability.cost):
            _tap_elves(scene)
        else:
            scene.tap_land(tapped_for, snow="snow" in ability.cost)
        result.write(scene, effect, source, scene.new_ability("mana", source, ability.text))
        return scene.text()

    rights = right_results(effect)
    if re.search("produced|of that color", ability.effect):
        rights = [replace(rights[0], mana=tapped_for)]
    return ability_samples(ability, effect, lambda way: [record(right, way) for right in rights])


def _effect_of(ability: Ability) -> Effect:
    return read_effect(re.sub(r"^(if [^,]*, )?(you may )?", "", ability.effect))


def _tap_elves(scene: Scene) -> None:
    elves = scene.put(plain("Llanowar Elves", "Creature"))
    id = scene.new_ability("mana", elves, "{T}: Add {G}.")
    scene.write(f"{elves} tap by cost:{id}")
    scene.write(f"{YOU} add {{G}} by {id}")
