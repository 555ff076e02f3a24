"""Right and wrong records of activating an ability."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from .abilities import Ability, Sort, abilities_of, is_loyalty
from .costs import Part, read_cost
from .effects import Effect, Output, read_effect
from .oracle import NotUnderstood
from .payments import Payment, could_pay, right_payments, wrong_payments
from .samples import Sample
from .scene import BEARS, OPPONENT, YOU, Object, Scene, Way, braces, plain

_CHANGES_OWN_COST = r"(less|more) to activate|rather than pay|as though it were mana|mana of any \w+ can be spent"
_DRUM = "{T}, Tap an untapped creature you control: Add one mana of any color."


@dataclass(frozen=True)
class Result:
    """What the record says that the ability did."""

    mana: str
    players: tuple[str, ...]
    is_restricted: bool
    damage: int
    life_lost: int
    gain: int
    is_gain_by_source: bool = False

    def write(self, scene: Scene, effect: Effect, source: Object, id: str) -> None:
        for player in self.players if self.mana else ():
            restriction = " restriction ?" if self.is_restricted or scene.way is Way.ARENA else ""
            scene.write(f"{player} add {braces(self.mana)}{restriction} by {id}")
        if self.damage:
            scene.write(f"{source} damage {YOU} {self.damage} by {id}")
        if self.life_lost:
            scene.change_life(YOU, -self.life_lost, id)
        if self.gain:
            scene.change_life(YOU, self.gain, source.id if self.is_gain_by_source else id)
        for player, change in effect.life_changes:
            scene.change_life(player, change, id)
        for event in effect.events:
            scene.write(f"{event.replace('~', str(source))} by {id}")


def right_results(effect: Effect) -> list[Result]:
    results = [
        Result(mana, effect.players, effect.is_restricted, effect.damage, effect.damage, effect.gain)
        for mana in effect.output.examples
    ]
    return [*results, replace(results[0], gain=effect.possible_gain)] if effect.possible_gain else results


def wrong_results(right: Result, effect: Effect) -> Iterator[tuple[str, Result]]:
    for kind, mana in _other_mana(right.mana, effect.output):
        yield kind, replace(right, mana=mana)
    if not effect.may_choose_player:
        yield "adds for the opponent", replace(right, players=(OPPONENT,))
    if right.is_restricted:
        yield "restriction missing", replace(right, is_restricted=False)
    if right.damage:
        yield "damage missing", replace(right, damage=0)
        yield "damage of another amount", replace(right, damage=right.damage + 1, life_lost=right.damage + 1)
        yield "damage costs no life", replace(right, life_lost=0)
        yield "damage costs other life", replace(right, life_lost=right.damage + 2)
    if right.gain:
        yield "life gain missing", replace(right, gain=0)
        yield "life gain has another cause", replace(right, is_gain_by_source=True)


def _other_mana(mana: str, output: Output) -> Iterator[tuple[str, str]]:
    candidates = {
        "adds another type": [mana[:-1] + letter for letter in "UBRGWC"],
        "adds too much": [mana + mana[-1] * extra for extra in (1, 2, 3)],
        "adds too little": [mana[:-1]] if len(mana) > 1 else [],
        "adds nothing": [""],
    }
    for kind, others in candidates.items():
        wrong = next((other for other in others if not output.allows(other)), None)
        if wrong is not None:
            yield kind, wrong


@dataclass(frozen=True)
class Activation:
    """What the record says was done. Each wrong record is a right one with one field changed."""

    kind: str
    payment: Payment
    parts: tuple[Part, ...]
    result: Result | None  # None if the record stops while the ability is on the stack
    misattributed: Part | None = None
    tapped_after_leaving: Part | None = None


class Activator:
    """Writes the records of one activated ability."""

    def __init__(self, ability: Ability) -> None:
        self.ability = ability
        self.cost = read_cost(ability.cost)
        self.effect = read_effect(ability.effect) if ability.sort is Sort.MANA else None
        if not (ability.host or ability.face.types or ability.face.mana_cost) and self.cost.parts:
            raise NotUnderstood(ability.face.type_line)  # it lies in the command zone
        if re.search(r"[Ss]pend only|X can't be", ability.effect):
            raise NotUnderstood(ability.effect)

    def samples(self, random: Random) -> Iterator[Sample]:
        kind = "mana" if self.effect else "loyalty" if is_loyalty(self.ability.cost) else "activated"
        payments = right_payments(self.cost.mana, random)
        results: list[Result | None] = [*right_results(self.effect)] if self.effect else [None]
        rights = [Activation(kind, payment, self.cost.parts, results[0]) for payment in payments]
        rights += [replace(rights[0], result=result) for result in results[1:]]
        twin = rights[len(payments) - 1] if payments[-1].life else rights[0]
        wrongs = list(self._wrongs(twin))
        siblings = self._siblings()
        for way in self.ability.ways:
            for right in rights:
                yield Sample("activation", way, self._record(right, way))
            if way is Way.ARENA or (way is not Way.OWN and siblings is None):
                continue
            twin_text = self._record(twin, way)
            for fault, wrong in wrongs:
                if way is Way.OWN or not any(sibling.could_be(wrong) for sibling in siblings or ()):
                    yield Sample(fault, way, self._record(wrong, way), twin_text)

    def _wrongs(self, right: Activation) -> Iterator[tuple[str, Activation]]:
        if self.cost.mana and not re.search(_CHANGES_OWN_COST, self.ability.face.text):
            for fault, payment in wrong_payments(right.payment, self.cost.mana, Way.OWN):
                yield fault, replace(right, payment=payment)
        if not self.effect or not right.result:
            return
        yield "mana ability on the stack", replace(right, kind="activated")
        for part in right.parts:
            if not part.is_variable:
                yield "cost has no line", replace(right, parts=tuple(kept for kept in right.parts if kept != part))
            yield "cost has another cause", replace(right, misattributed=part)
            if part.leaves_battlefield:
                yield "tapped after it left", replace(right, tapped_after_leaving=part)
        for fault, result in wrong_results(right.result, self.effect):
            yield fault, replace(right, result=result)

    def _siblings(self) -> "list[Activator] | None":
        """The other abilities that a record without this one's own text might be of. None if they are not all known."""
        if self.ability.host:
            return None
        others = [other for other in abilities_of(self.ability.face) if other != self.ability and not other.host]
        if self.effect:
            others = [other for other in others if other.adds_mana]
        elif re.search(r'"[^"]*: |\([^)]*: ', self.ability.face.text.replace(self.ability.text, "")):
            return None
        try:
            return [Activator(other) for other in others if other.sort in (Sort.MANA, Sort.KEYWORD, Sort.OTHER)]
        except NotUnderstood:
            return None

    def could_be(self, record: Activation) -> bool:
        """Whether the record might be a right one of this ability."""
        if record.misattributed or record.tapped_after_leaving or (record.kind == "mana") != bool(self.effect):
            return False
        required = {part for part in self.cost.parts if not part.is_variable}
        if not required <= set(record.parts) <= set(self.cost.parts):
            return False
        if not could_pay(record.payment.mana, self.cost.mana):
            return False
        if not self.effect or not record.result:
            return True
        results = [replace(result, mana=record.result.mana) for result in right_results(self.effect)]
        return self.effect.output.allows(record.result.mana) and record.result in results

    def _record(self, record: Activation, way: Way) -> str:
        scene = Scene(way)
        own_parts = [part for part in self.cost.parts if not part.other]
        zone = next((part.zone for part in own_parts if part.zone != "battlefield"), "battlefield")
        source = self.ability.put_source(scene, zone, " ".join(filter(None, (p.source_state for p in own_parts))))
        record.payment.make_mana(scene)
        id = scene.new_ability(record.kind, source, self.ability.given(way))
        record.payment.announce(scene, id)
        if not self.effect:
            write_target(scene, id, self.ability.effect)
        record.payment.pay(scene, id)
        paid_with = {
            part: part.pay(scene, source, id if part == record.misattributed else f"cost:{id}") for part in record.parts
        }
        if self.effect and record.result:
            if record.kind != "mana":
                scene.resolve(id)
            record.result.write(scene, self.effect, source, id)
            if record.kind != "mana":
                scene.write(f"{id} cease by rule:resolve")
        if record.tapped_after_leaving:
            _tap_for_drum(scene, paid_with[record.tapped_after_leaving])
        return scene.text()


def write_target(scene: Scene, subject: str, effect: str) -> None:
    """Writes the first target, if it is of a common sort."""
    found = re.search(r"any target|[Tt]arget (player|opponent|creature|permanent|land)\b(?! (card|spell|with))", effect)
    if not found:
        return
    if found[1] in (None, "player", "opponent"):
        scene.write(f"{subject} target {OPPONENT}")
    else:
        scene.write(f"{subject} target {scene.put(plain('Forest', 'Land') if found[1] == 'land' else BEARS)}")


def _tap_for_drum(scene: Scene, creature: Object) -> None:
    drum = scene.put(plain("Springleaf Drum", "Artifact"))
    id = scene.new_ability("mana", drum, _DRUM)
    scene.write(f"{drum} tap by cost:{id}")
    scene.write(f"{creature} tap by cost:{id}")
    scene.write(f"{YOU} add {{G}} by {id}")
