"""Lists everything in a set of cards that records are written for."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from random import Random

from .abilities import Ability, Sort, abilities_of, is_in_reminder
from .activations import activation_samples
from .casts import cast_samples, is_commander, is_spell
from .oracle import Face
from .samples import Sample
from .situations import situations_of
from .triggers import mana_trigger_samples, other_trigger_samples

SPELLS, COMMANDERS, SITUATIONS = "spells", "commanders", "situations"
GROUPS = {
    Sort.MANA.value: "Activated mana abilities",
    Sort.MANA_TRIGGER.value: "Triggered mana abilities",
    Sort.OTHER_TRIGGER.value: "Other triggers that add mana",
    Sort.KEYWORD.value: "Keyword abilities, such as equip and cycling",
    Sort.OTHER.value: "Other activated abilities",
    SPELLS: "Spells cast from hand",
    COMMANDERS: "Commanders cast from the command zone",
    SITUATIONS: "Records that a second card explains",
}


@dataclass(frozen=True)
class Subject:
    group: str
    card: str
    wording: str
    samples: Callable[[Random], Iterable[Sample]]  # may raise NotUnderstood


def subjects_of(faces: Iterable[Face], group: str) -> list[Subject]:
    if group == SPELLS:
        return [Subject(group, f.name, f.mana_cost, partial(cast_samples, f)) for f in faces if is_spell(f)]
    if group == COMMANDERS:
        cast = partial(cast_samples, zone="command")
        return [Subject(group, f.name, f.mana_cost, partial(cast, f)) for f in faces if is_commander(f)]
    if group == SITUATIONS:
        return [Subject(group, f.name, each.found[0], each.samples) for f in faces for each in situations_of(f)]
    abilities = _abilities(faces, Sort(group))
    return [Subject(group, each.face.name, each.text, partial(_ability_samples, each)) for each in abilities]


def _abilities(faces: Iterable[Face], sort: Sort) -> Iterator[Ability]:
    reminders = set()
    for ability in (each for face in faces for each in abilities_of(face) if each.sort is sort):
        if is_in_reminder(ability):
            if ability.text in reminders:
                continue
            reminders.add(ability.text)
        yield ability


def _ability_samples(ability: Ability, random: Random) -> Iterable[Sample]:
    if ability.sort is Sort.MANA_TRIGGER:
        return mana_trigger_samples(ability)
    if ability.sort is Sort.OTHER_TRIGGER:
        return other_trigger_samples(ability)
    return activation_samples(ability, random)
