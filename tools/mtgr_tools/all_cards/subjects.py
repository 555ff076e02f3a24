"""Lists everything in a set of cards that records are written for."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from random import Random

from .abilities import Ability, Sort, abilities_of, is_in_reminder
from .activations import Activator
from .casts import cast_samples, is_commander, is_spell
from .oracle import Face
from .samples import Sample
from .triggers import mana_trigger_samples, other_trigger_samples

SPELLS, COMMANDERS = "spells", "commanders"
GROUPS = {
    Sort.MANA.value: "Activated mana abilities",
    Sort.MANA_TRIGGER.value: "Triggered mana abilities",
    Sort.OTHER_TRIGGER.value: "Other triggers that add mana",
    Sort.KEYWORD.value: "Keyword abilities, such as equip and cycling",
    Sort.OTHER.value: "Other activated abilities",
    SPELLS: "Spells cast from hand",
    COMMANDERS: "Commanders cast from the command zone",
}


@dataclass(frozen=True)
class Subject:
    group: str
    card: str
    wording: str
    samples: Callable[[Random], Iterable[Sample]]  # may raise NotUnderstood


def subjects_of(faces: Iterable[Face]) -> Iterator[Subject]:
    reminders = set()
    for face in faces:
        for ability in abilities_of(face):
            if is_in_reminder(ability):
                if ability.text in reminders:
                    continue
                reminders.add(ability.text)
            yield Subject(ability.sort.value, face.name, ability.text, partial(_ability_samples, ability))
        if is_spell(face):
            yield Subject(SPELLS, face.name, face.mana_cost, partial(cast_samples, face))
        if is_commander(face):
            yield Subject(COMMANDERS, face.name, face.mana_cost, partial(cast_samples, face, zone="command"))


def _ability_samples(ability: Ability, random: Random) -> Iterable[Sample]:
    if ability.sort is Sort.MANA_TRIGGER:
        return mana_trigger_samples(ability)
    if ability.sort is Sort.OTHER_TRIGGER:
        return other_trigger_samples(ability)
    return Activator(ability).samples(random)
