"""A villain in words. The company knows a machine by its chassis, and not by its variant."""

from kitgen.model.units import Damage, Machine
from kitgen.model.villain import Standing
from kitgen.rules.rulebook import Rules

_STATES = {
    Damage.UNDAMAGED: "",
    Damage.LIGHT: "lightly damaged",
    Damage.HEAVY: "heavily damaged",
}


def chassis(rules: Rules, machine: Machine) -> str:
    design = rules.catalogue.designs.get(machine.name)
    return design.chassis if design else machine.name


def machine_in_words(rules: Rules, machine: Machine, state: Damage) -> str:
    """`a heavily damaged Firestarter`."""
    words = f"{_STATES.get(state, state.value)} {chassis(rules, machine)}".strip()
    return f"{'an' if words[0].lower() in 'aeiou' else 'a'} {words}"


def grudge_in_words(rules: Rules, name: str, standing: Standing) -> str:
    """`Vane has a score to settle with Ivo Rask.`"""
    if not standing.grudge:
        return ""
    says = rules.row("villain.grudge", standing.grudge).text("says")
    return f"{name.split()[-1]} {says} {standing.blames or 'the company'}."
