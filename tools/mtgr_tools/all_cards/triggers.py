"""Right and wrong records of a triggered ability that adds mana."""

import re
from collections.abc import Iterator
from dataclasses import replace

from .abilities import Ability
from .activations import Result, right_results, wrong_results
from .effects import Effect, read_effect
from .oracle import NotUnderstood
from .samples import Sample
from .scene import YOU, Scene, Way, braces, plain

_LANDS = {"Swamp": "B", "Mountain": "R", "Island": "U", "Plains": "W"}


def other_trigger_samples(ability: Ability) -> Iterator[Sample]:
    """Where the effect is not understood, the right record stops while the ability is on the stack."""
    try:
        effect = _effect_of(ability)
    except NotUnderstood:
        effect = None

    def record(kind: str, way: Way) -> str:
        scene = Scene(way)
        source = ability.put_source(scene)
        id = scene.new_ability(kind, source, ability.given(way))
        if kind == "mana":
            scene.write(f"{YOU} add {braces(effect.output.examples[0] if effect else 'R')} by {id}")
        elif effect:
            scene.resolve(id)
            right_results(effect)[0].write(scene, effect, source, id)
            scene.write(f"{id} cease by rule:resolve")
        return scene.text()

    for way in ability.ways:
        right = record("triggered", way)
        yield Sample("trigger", way, right)
        if way is not Way.ARENA:
            yield Sample("other trigger as mana ability", way, record("mana", way), right)


def mana_trigger_samples(ability: Ability) -> Iterator[Sample]:
    effect = _effect_of(ability)
    if "token" in ability.cost:
        raise NotUnderstood(ability.cost)
    tapped_for = next((letter for land, letter in _LANDS.items() if land in ability.cost), "G")

    def record(result: Result, way: Way) -> str:
        scene = Scene(way)
        source = ability.put_source(scene)
        if re.search("creature|nonland", ability.cost):
            _tap_elves(scene)
        else:
            scene.tap_land(tapped_for, snow="snow" in ability.cost)
        result.write(scene, effect, source, scene.new_ability("mana", source, ability.given(way)))
        return scene.text()

    rights = right_results(effect)
    if re.search("produced|of that color", ability.effect):
        rights = [replace(rights[0], mana=tapped_for)]
    for way in ability.ways:
        for right in rights:
            yield Sample("trigger", way, record(right, way))
        if way is not Way.ARENA:
            for fault, wrong in wrong_results(rights[0], effect):
                yield Sample(fault, way, record(wrong, way), record(rights[0], way))


def _effect_of(ability: Ability) -> Effect:
    return read_effect(re.sub(r"^(if [^,]*, )?(you may )?", "", ability.effect))


def _tap_elves(scene: Scene) -> None:
    elves = scene.put(plain("Llanowar Elves", "Creature"))
    id = scene.new_ability("mana", elves, "{T}: Add {G}.")
    scene.write(f"{elves} tap by cost:{id}")
    scene.write(f"{YOU} add {{G}} by {id}")
