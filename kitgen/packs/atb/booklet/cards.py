"""A battle's terms as sentences, so that its card says whatever its table does."""

from collections.abc import Iterator

from kitgen.model.names import title
from kitgen.model.wording import counted, listed, signed, true_minus
from kitgen.packs.base.battles.scenario import weights_in
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Column

_KINDS = ("battle.", "special.", "big.")
_SHARES = {
    "1/1": "all",
    "1/2": "half",
    "1/3": "a third",
    "2/3": "two thirds",
    "1/4": "a quarter",
    "3/4": "three quarters",
}
_ZONES = {
    "edge": "on a rolled edge",
    "opposite": "on the opposite edge",
    "centre": "in the centre",
    "any-edge": "on any edge",
}
_AIMS = {
    "destroy-base": "destroy {} of the base",
    "destroy": "destroy {} of the enemy",
    "destroy-pirates": "destroy {} of the pirates",
    "destroy-civilians": "destroy {} of the enemy’s civilians",
    "enemy-exit": "let fewer than {} of the enemy get away",
    "exit": "get {} of your units off your home edge",
    "keep-base": "keep {} of the base’s units alive",
    "keep-civilians": "keep {} of the civilians alive",
    "keep-allies": "keep {} of the allies alive",
    "keep": "keep {} of your units alive",
}
# Terms that are one sentence, with their value in it.
_PLAIN = {
    "lance-rolls": "Roll for the enemy’s lances {} times, and keep them all.",
    "lance-bonus": "Add {} to the roll for the enemy’s lances.",
    "turrets": "The defender has {} turrets.",
    "enemies-against-light": "A Light ’Mech meets only {}.",
    "rebel-lances": "The enemy is {} rebel lances.",
    "pirates": "Another {} ’Mechs are pirates, who fight both sides.",
    "attached-walk": "Reroll an attached ’Mech that walks less than {}.",
}


def figures(rules: Rules, _year: int) -> dict[str, str]:
    """`TABLE.set-up` for every battle, and `TABLE.goal` or one for each side."""
    sentences: dict[str, str] = {}
    for key in rules.tables:
        columns = rules.table(key).columns if key.startswith(_KINDS) else ()
        if any(column.get(term) for column in columns for term in (*_AIMS, "field")):
            cards = {column.key: _Card(rules, column) for column in columns}
            sentences |= {f"{key}.{part}": text for part, text in _parts(cards).items()}
    return sentences


def _parts(cards: dict[str, "_Card"]) -> dict[str, str]:
    """What holds for both sides is said once."""
    set_ups = {side: [*card.ground(), *card.forces()] for side, card in cards.items()}
    first, *others = set_ups.values()
    common = [sentence for sentence in first if all(sentence in other for other in others)]
    parts = {"set-up": " ".join(common)}
    for side, card in cards.items():
        own = [sentence for sentence in set_ups[side] if sentence not in common]
        parts[side] = " ".join([*card.goal(), *own, *card.off_the_table()])
    # A house table may have one column for both sides.
    parts = dict.fromkeys(("goal", "attacking", "defending"), parts[next(iter(cards))]) | parts
    if parts["defending"] == parts["attacking"]:
        parts["defending"] = "The same."
    return parts


class _Card:
    def __init__(self, rules: Rules, terms: Column) -> None:
        self.rules, self.terms = rules, terms

    def text(self, term: str) -> str:
        row = self.terms.get(term)
        return row.text() if row else ""

    def goal(self) -> Iterator[str]:
        aims = [aim.format(_share(self.text(t))) for t, aim in _AIMS.items() if self.text(t)]
        if instead := self.text("or-destroy-civilians"):
            aims[0] += f" (or {_share(instead)} of its civilians)"
        when = ""
        if turns := self.text("turns"):
            when = f" {'until' if self.text('keep-civilians') else 'by'} the end of turn {turns}"
        sentence = listed(aims)
        yield f"{sentence[:1].upper()}{sentence[1:]}{when}."
        if watch := self.text("scout-turns"):
            yield f"One unit must also reach the far edge, stay there {watch} turns and return."
        if lose := self.text("lose"):
            yield f"You are beaten when you have lost {_share(lose)} of your units."
        if self.text("bonus-per-civilian"):
            each = counted(int(self.text("bonus-per-civilian")), "bonus roll")
            even = "Win or lose, each" if self.text("bonus-in-defeat") else "In a victory, each"
            yield f"{even} civilian saved earns {each}."
        if dice := self.text("bonus-dice"):
            yield f"A victory earns {true_minus(dice)} bonus rolls."

    def off_the_table(self) -> Iterator[str]:
        if odds := self.text("odds"):
            yield f"If dice settle it, add {true_minus(signed(int(odds)))}."

    def ground(self) -> Iterator[str]:
        yield from self._zones()
        if self.text("width"):
            yield f"The map is {self.text('width')} × {self.text('height')} hexes."
        if hexes := int(self.text("map-bonus") or 0):
            yield f"The map is {abs(hexes)} hexes {'larger' if hexes > 0 else 'smaller'} each way."
        if template := self.text("template"):
            yield f"The terrain is {self.rules.row('map.fixed', template).label}."
        if table := self.text("terrain"):
            rows = self.rules.column(table).rows
            results = ", ".join(f"{row.span.label} {row.label}" for row in rows if row.span)
            yield f"For terrain roll {self.rules.table(table).dice}: {results}."
        if barred := self.text("no-terrain"):
            yield f"Reroll {listed(map(title, barred.split()))} terrain."
        if sky := [self.text(term) for term in ("light", "weather") if self.text(term)]:
            yield f"It is {listed(title(part).lower() for part in sky)}."
        if self.text("field") == "defender":
            who = "enemy" if self.text("own-zone") else "defender"
            yield f"The {who} keeps the field, whoever wins."

    def _zones(self) -> Iterator[str]:
        if not self.text("own-zone"):
            attacker = _zone(self.text("attacker") or "edge")
            defender = _zone(self.text("defender") or "opposite")
            apart = f"The attacker starts {attacker} and the defender {defender}."
            yield f"Both sides start {attacker}." if attacker == defender else apart
        else:
            own, enemy = _zone(self.text("own-zone")), _zone(self.text("enemy-zone"))
            yield (
                f"Both sides start {own}."
                if own == enemy
                else f"You start {own} and the enemy {enemy}."
            )
        if zone := self.text("pirate-zone"):
            yield f"The pirates start {_zone(zone)}."
        if home := self.text("attacker-home"):
            far = self.text("defender-home")
            yield f"The attacker’s home edge is the {home}, and the defender’s the {far}."
        if (zone := self.text("defender-reinforces")) and zone != "opposite":
            yield f"The defender’s reinforcements come {_zone(zone)}."
        if turn := self.text("own-enter"):
            yield f"Your units enter late, on turn {turn} less their walk."

    def forces(self) -> Iterator[str]:
        yield from self._own_force()
        yield from self._enemy_force()
        yield from (say.format(self.text(term)) for term, say in _PLAIN.items() if self.text(term))
        if shift := self.text("lance-shift"):
            yield f"Each enemy lance is {_shifted(shift)}."
        swaps = [
            f"{weight.title()} becomes {self._classes(f'{weight}-becomes', 'and')}"
            for weight in ("heavy", "assault")
            if self.text(f"{weight}-becomes")
        ]
        if swaps:
            yield f"Each enemy {', and each '.join(swaps)}."
        if number := self.text("civilians"):
            side = self.text("civilians-with")
            who = f"The {side} has" if side else "You protect"
            yield f"{who} {number} civilian units{self._called('civilians-are')}."
        if number := self.text("enemy-civilians"):
            yield f"The enemy has {number} civilian units{self._called('enemy-civilians-are')}."

    def _own_force(self) -> Iterator[str]:
        if who := self.text("who"):
            yield f"The pilot {'is' if who == 'officer' else 'is not'} an officer."
        if self.text("classes"):
            yield f"Only a {self._classes('classes', 'or')} ’Mech may go."
        if weapons := self.text("weapons"):
            names = (title(weapon.strip()).lower() for weapon in weapons.split(","))
            yield f"Each of your units must carry a {listed(names, 'or')}."
        if self.text("attached-classes"):
            yield f"Attached ’Mechs are {self._classes('attached-classes', 'or')}."
        if number := self.text("allies"):
            classes = self.text("ally-classes") and f", {self._classes('ally-classes', 'or')}"
            yield f"The allies are {number} ’Mechs{classes}."
        if number := self.text("allied-lances"):
            weight = _shifted(self.text("allied-shift"))
            yield f"You have {number} allied lances, {weight} than yours."

    def _enemy_force(self) -> Iterator[str]:
        if number := self.text("enemies"):
            details = [counted(int(number), "’Mech")]
            if shift := self.text("enemy-shift"):
                details.append(f"{_shifted(shift)} than yours")
            if self.text("enemy-classes"):
                details.append(self._classes("enemy-classes", "or"))
            if steps := self.text("skill-shift"):
                details.append(
                    f"with a pilot {counted(int(steps), 'level')} above the enemy’s usual"
                )
            if self.text("enemy-from") == "allies":
                details.append("rolled as the employer’s would be")
            yield f"The enemy is {', '.join(details)}."
        if cache := self.text("cache"):
            part = "is the enemy" if cache == "enemy" else "fights beside you"
            yield f"The Star League ’Mech {part}."

    def _classes(self, term: str, joiner: str) -> str:
        labels = [weight.label for weight in weights_in(self.terms.row(term))]
        return listed([f"a {label}" for label in labels] if joiner == "and" else labels, joiner)

    def _called(self, term: str) -> str:
        return f" (the {self.text(term)})" if self.text(term) else ""


def _share(text: str) -> str:
    bare = text.removeprefix("over").strip()
    return ("more than " if bare != text else "") + _SHARES.get(bare, bare)


def _zone(text: str) -> str:
    return _ZONES.get(text, f"in the {text}")


def _shifted(text: str) -> str:
    steps = int(text or 0)
    size = "one class" if abs(steps) == 1 else f"{abs(steps)} classes"
    return f"{size} {'heavier' if steps > 0 else 'lighter'}" if steps else "no lighter"
