"""Right records of activating an ability."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from .abilities import Ability, Sort, is_loyalty
from .costs import read_cost
from .effects import Effect, read_effect
from .oracle import NotUnderstood
from .payments import Payment, right_payments
from .samples import Sample
from .scene import BEARS, OPPONENT, YOU, Object, Scene, Way, braces, plain

_CHANGES_OWN_COST = r"(less|more) to activate|rather than pay|as though it were mana|mana of any \w+ can be spent"


@dataclass(frozen=True)
class Result:
    """What the record says that the ability did."""

    mana: str
    gain: int

    def write(self, scene: Scene, effect: Effect, source: Object, id: str) -> None:
        for player in effect.players if self.mana else ():
            restriction = " restriction ?" if effect.is_restricted or scene.way is Way.ARENA else ""
            scene.write(f"{player} add {braces(self.mana)}{restriction} by {id}")
        if effect.damage:
            scene.write(f"{source} damage {YOU} {effect.damage} by {id}")
            scene.change_life(YOU, -effect.damage, id)
        if self.gain:
            scene.change_life(YOU, self.gain, id)
        for player, change in effect.life_changes:
            scene.change_life(player, change, id)
        for event in effect.events:
            scene.write(f"{event.replace('~', str(source))} by {id}")


def right_results(effect: Effect) -> list[Result]:
    results = [Result(mana, effect.gain) for mana in effect.output.examples]
    return [*results, replace(results[0], gain=effect.possible_gain)] if effect.possible_gain else results


def ability_samples(
    ability: Ability, effect: Effect | None, records: Callable[[Way], Sequence[str]]
) -> Iterator[Sample]:
    """Wrong records are made from the first of the right ones."""
    may_cost_otherwise = bool(re.search(_CHANGES_OWN_COST, ability.face.text))
    for way in (Way.OWN, Way.ARENA):
        for index, text in enumerate(records(way)):
            yield Sample(
                "ability",
                way,
                text,
                ability.source_name if index == 0 else None,
                may_pay=lambda mana: may_cost_otherwise,
                may_add=lambda mana: not effect or effect.output.allows("".join(mana)),
                other_ways=ability.other_ways if way is Way.OWN else {},
            )


def activation_samples(ability: Ability, random: Random) -> Iterator[Sample]:
    cost = read_cost(ability.cost)
    effect = read_effect(ability.effect) if ability.sort is Sort.MANA else None
    if not (ability.host or ability.face.types or ability.face.mana_cost) and cost.parts:
        raise NotUnderstood(ability.face.type_line)  # it lies in the command zone
    if re.search(r"[Ss]pend only|X can't be", ability.effect):
        raise NotUnderstood(ability.effect)

    def record(way: Way, payment: Payment, result: Result | None) -> str:
        """Of an ability that uses the stack, it stops before the ability resolves."""
        scene = Scene(way)
        own_parts = [part for part in cost.parts if not part.other]
        zone = next((part.zone for part in own_parts if part.zone != "battlefield"), "battlefield")
        source = ability.put_source(scene, zone, " ".join(filter(None, (part.source_state for part in own_parts))))
        payment.make_mana(scene)
        kind = "mana" if effect else "loyalty" if is_loyalty(ability.cost) else "activated"
        id = scene.new_ability(kind, source, ability.text)
        payment.announce(scene, id)
        if not effect:
            write_target(scene, id, ability.effect)
        payment.pay(scene, id)
        for part in cost.parts:
            part.pay(scene, source, f"cost:{id}")
        if effect and result:
            result.write(scene, effect, source, id)
        return scene.text()

    payments = right_payments(cost.mana, random)[::-1]  # the last has any Phyrexian life
    results: list[Result | None] = [*right_results(effect)] if effect else [None]
    rights = [*((payment, results[0]) for payment in payments), *((payments[0], result) for result in results[1:])]
    return ability_samples(ability, effect, lambda way: [record(way, *right) for right in rights])


def write_target(scene: Scene, subject: str, effect: str) -> None:
    """Writes the first target, if it is of a common sort."""
    found = re.search(r"any target|[Tt]arget (player|opponent|creature|permanent|land)\b(?! (card|spell|with))", effect)
    if not found:
        return
    if found[1] in (None, "player", "opponent"):
        scene.write(f"{subject} target {OPPONENT}")
    else:
        scene.write(f"{subject} target {scene.put(plain('Forest', 'Land') if found[1] == 'land' else BEARS)}")
