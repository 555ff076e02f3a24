"""Right records of casting a spell."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from .activations import write_target
from .oracle import Face
from .payments import Payment, could_pay, right_payments
from .samples import Sample
from .scene import Scene, Way, quoted
from .spell_costs import SpellCost, SpellCosts, read_spell_costs

_EITHER_FACE_IS_CAST = ("split", "adventure", "modal_dfc", "reversible_card")


def is_spell(face: Face) -> bool:
    is_cast_from_hand = face.is_front or (face.layout in _EITHER_FACE_IS_CAST and "Aftermath" not in face.text)
    return bool(face.mana_cost) and is_cast_from_hand and "land" not in face.types


def is_commander(face: Face) -> bool:
    return is_spell(face) and "Legendary" in face.type_line and "creature" in face.types


def cast_samples(face: Face, random: Random, zone: str = "hand") -> Iterator[Sample]:
    costs = read_spell_costs(face)
    # Such a card restricts its generic mana to its own colours.
    colours = re.findall("[WUBRG]", face.mana_cost)[:1] if re.search("[Ss]pend only", face.text) else []
    generic_from = "".join(colours) or ("WUBRG" if "pend only" in face.text else "WUBRGC")
    others = costs.others
    if zone == "command":
        others = (replace(costs.usual, kind="with commander tax", mana=costs.usual.mana + "{2}"),)
    for cost in (costs.usual, *others):
        for index, payment in enumerate(right_payments(cost.mana, random, generic_from)[::-1]):
            subject = face.card if (cost, index) == (costs.usual, 0) else None
            for way in (Way.OWN, Way.ARENA):
                may_pay = partial(_might_be_legal, costs, zone, way, payment)
                yield Sample(cost.kind, way, cast_record(face, zone, cost, payment, way), subject, may_pay)


def _might_be_legal(costs: SpellCosts, zone: str, way: Way, right: Payment, mana: Sequence[str]) -> bool:
    if costs.may_cost_anything or (len(mana) > len(right.mana) and costs.may_cost_more):
        return True
    # Where the choices are written, they fix the usual cost. Elsewhere any choice may have been made.
    others = (*costs.others, costs.usual) if way is Way.ARENA else costs.others
    taxes = ("", "{2}", "{4}", "{6}") if zone == "command" else ("",)
    return any(could_pay("".join(mana), other.mana + tax) for other in others for tax in taxes)


def cast_record(face: Face, zone: str, cost: SpellCost, payment: Payment, way: Way) -> str:
    scene = Scene(way)
    write_cast(scene, face, zone, cost, payment)
    return scene.text()


def write_cast(scene: Scene, face: Face, zone: str, cost: SpellCost, payment: Payment) -> None:
    spell = scene.put(face, zone)
    half = f" face {quoted(face.name)}" if face.layout == "split" or not face.is_front else ""
    scene.write(f"{spell} cast from {zone}{half}")
    if cost.choice and scene.way is not Way.ARENA:
        scene.write(f"{spell} choose cost {quoted(cost.choice)}")
    payment.announce(scene, str(spell))
    if not face.types and cost.choice != "overload":
        write_target(scene, str(spell), face.text)
    payment.make_mana(scene)
    payment.pay(scene, spell.id)
    for part in cost.parts:
        part.pay(scene, spell, spell.id if scene.way is Way.ARENA else f"cost:{spell.id}")
