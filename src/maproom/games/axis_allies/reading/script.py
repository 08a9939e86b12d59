"""A map's script: conditions, triggers and declarations."""

import re
from graphlib import CycleError, TopologicalSorter
from typing import Any

from maproom.engine.errors import InputError
from maproom.games.axis_allies.reading.source import Options, Source, spoken
from maproom.games.axis_allies.tables import (
    Condition,
    Declaration,
    Ids,
    Phase,
    Shift,
    Stance,
    Trigger,
    ZoneTest,
)

ANY_STANCE = ("any", "anyWar", "anyAllied", "anyNeutral")
SCOPES = ("original", "originalNoWater", "controlled", "controlledNoWater", "all", "map")
FOREVER = 10**6
MOST_DEPTH = 30
MOST_REACH = 20_000
MOST_PLACED = 500
ZONE_TESTS: dict[str, tuple[Any, Any]] = {
    "directOwnershipTerritories": ("ownership", "direct"),
    "alliedOwnershipTerritories": ("ownership", "allied"),
    "directPresenceTerritories": ("presence", "direct"),
    "alliedPresenceTerritories": ("presence", "allied"),
    "enemyPresenceTerritories": ("presence", "enemy"),
    "directExclusionTerritories": ("exclusion", "direct"),
    "alliedExclusionTerritories": ("exclusion", "allied"),
    "enemyExclusionTerritories": ("exclusion", "enemy"),
    "enemySurfaceExclusionTerritories": ("surface-exclusion", "enemy"),
}


class Script:
    """Conditions, triggers and declarations go by `nation:name`. Each has a condition so named."""

    def __init__(self, source: Source, stances: dict[str, Stance]) -> None:
        self.source, self.stances = source, stances
        self.conditions: dict[str, Condition] = {}
        self.keys: dict[str, str] = {}
        for kind in ("RulesAttachment", "TriggerAttachment", "PoliticalActionAttachment"):
            for options in source.attachments.get(kind, []):
                self.keys.setdefault(options.name, self._key(options))

    def _nation(self, options: Options) -> str:
        return self.source.nations.one(options.target, options.node)

    def _key(self, options: Options) -> str:
        return f"{self._nation(options)}:{options.name}"

    def _named(self, name: str, options: Options) -> str:
        if name not in self.keys:
            raise options.node.fault(f"there is no condition or trigger {name[:80]!r}")
        return self.keys[name]

    def _stance(self, name: str, options: Options, *also: str) -> str:
        if name not in self.stances and name not in also:
            raise options.node.fault(f"there is no relationship {name[:60]!r}")
        return name

    def _add_condition(self, options: Options, **fields: Any) -> str:
        values = options.take("conditions") + options.take("trigger")
        parts = tuple(self._named(name, options) for value in values for name in value.names)
        word = options.text("conditionType", "AND").upper()
        needs = {"AND": (len(parts),) * 2, "OR": (min(1, len(parts)), len(parts)), "XOR": (1, 1)}
        self.conditions[self._key(options)] = Condition(
            _title(options),
            self._nation(options),
            parts=parts,
            needs=needs.get(word) or _span(word, options),
            invert=options.flag("invert"),
            **fields,
        )
        return self._key(options)

    def read_conditions(self) -> dict[str, Condition]:
        """Call this last: it holds the conditions of triggers and declarations too."""
        source, paid = self.source, self.source.on("National Objectives")
        for options in source.attachments.get("RulesAttachment", []):
            rounds = options.text("rounds") or options.text("turns")
            self._add_condition(
                options,
                nations=options.ids("players", source.nations),
                switch=options.flag("switch", True),
                rounds=tuple(_span(span, options) for span in rounds.split(":") if span),
                wars=self._counted(options, "atWarPlayers"),
                techs=self._counted(options, "techs"),
                stances=tuple(
                    self._stance_test(options, row) for row in options.rows("relationship", 3)
                ),
                attacks=tuple(self._attack_test(options, row) for row in options.rows("battle", 4)),
                zones=tuple(
                    self._zone_test(options, option, row)
                    for option in ZONE_TESTS
                    for row in options.rows(option, 1)
                ),
                units=tuple(
                    self._presence(options, row) for row in options.rows("unitPresence", 2)
                ),
                pays=options.number("objectiveValue") * paid,
                uses=options.number("uses", -1),
            )
        _check_nesting({key: each.parts for key, each in self.conditions.items()}, "conditions")
        return self.conditions

    def _counted(self, options: Options, option: str) -> tuple[Ids, int] | None:
        for row in options.rows(option, 1):
            count = options.node.number(row.pop(0)) if row[0].isdigit() else len(row)
            names = tuple(row) if option == "techs" else self.source.nations.many(row, options.node)
            return names, count
        return None

    def _presence(self, options: Options, row: list[str]) -> tuple[Ids, int]:
        names = (name for name in row[1:] if name.upper() != "ANY")
        return self.source.kinds.many(names, options.node), options.node.number(row[0])

    def _stance_test(self, options: Options, row: list[str]) -> tuple[str, str, str]:
        if row[3:] not in ([], ["-1"]):
            options.refuse("relationship that has lasted some rounds")
        first, second = self.source.nations.many(row[:2], options.node)
        return first, second, self._stance(row[2], options, *ANY_STANCE)

    def _attack_test(self, options: Options, row: list[str]) -> tuple[str, str, Ids]:
        if row[2:4] != ["any", "currentRound"]:
            options.refuse(f"battle = {':'.join(row[2:4])}")
        first, second = (
            n if n == "any" else self.source.nations.one(n, options.node) for n in row[:2]
        )
        return first, second, self.source.zones.many(row[4:], options.node)

    def _zone_test(self, options: Options, option: str, row: list[str]) -> ZoneTest:
        counted = len(row) > 1 and (row[0].isdigit() or row[0] == "each")
        count = row.pop(0) if counted else "-1"
        scope = row[0] if row[0] in SCOPES and row[0] not in self.source.zones.ids else ""
        if row == ["enemy"]:
            options.refuse(f"{option} = enemy")
            row = []
        return ZoneTest(
            *ZONE_TESTS[option],
            zones=() if scope else self.source.zones.many(row, options.node),
            scope=scope.removesuffix("NoWater"),
            least=1 if count == "each" else options.node.number(count),
            each=count == "each",
        )

    def _shifts(self, options: Options) -> tuple[Shift, ...]:
        shifts = []
        for row in options.rows("relationshipChange", 3):
            first, second = self.source.nations.many(row[:2], options.node)
            was = self._stance(row[2], options, *ANY_STANCE) if len(row) > 3 else "any"
            if first != second:
                shifts.append(Shift(first, second, self._stance(row[-1], options), was))
        return tuple(shifts)

    def read_declarations(self) -> dict[str, Declaration]:
        declarations = {}
        for options in self.source.attachments.get("PoliticalActionAttachment", []):
            options.take("text")
            options.only("attemptsPerTurn", "1")
            key = self._add_condition(options)
            cost = max(0, options.number("costPU"))
            declarations[key] = Declaration(self._nation(options), key, self._shifts(options), cost)
        return declarations if self.source.on("Use Politics") else {}

    def read_triggers(self, sequence: tuple[Phase, ...]) -> dict[str, Trigger]:
        source, triggers = self.source, {}
        moments = {f"{edge}:{phase.name}" for edge in ("before", "after") for phase in sequence}
        victories = source.on("Triggered Victory")
        for options in source.attachments.get("TriggerAttachment", []):
            key = self._add_condition(options)
            nations = options.ids("players", source.nations) or (self._nation(options),)
            options.take("notification")  # Each effect is told in the log.
            options.only("resource", "PUs")
            when = tuple(":".join(row) for row in options.rows("when", 2))
            for moment in sorted(set(when) - moments):
                options.refuse(f"when = {moment}")
            pays = options.number("resourceCount")
            triggers[key] = Trigger(
                _title(options),
                key,
                nations,
                when=when,
                uses=options.number("uses", -1),
                pays=0 if any(r.startswith("resource") for r in options.refused) else pays,
                victory=bool(options.text("victory")) and victories,
                shop=options.text("frontier"),
                supports=_additions(options, "support"),
                techs=_additions(options, "tech"),
                shifts=self._shifts(options),
                fires=tuple(
                    (self._named(row[0], options), row[4] == "true")
                    for row in options.rows("activateTrigger", 6)
                ),
                **self._unit_effects(options),
                **self._property_effects(options),
            )
        fired = {key: tuple(other for other, _ in each.fires) for key, each in triggers.items()}
        _check_nesting(fired, "triggers")
        return triggers if source.on("Use Triggers") else {}

    def _unit_effects(self, options: Options) -> dict[str, Any]:
        source, node = self.source, options.node
        removes, places, gives = [], [], []

        def counted(row: list[str]) -> tuple[int, Ids, list[str]]:
            count = node.number(row.pop(0)) if row[0].isdigit() else 1
            everywhere = row[0] == "all" and "all" not in source.zones.ids
            zones = tuple(source.zones.nodes) if everywhere else source.zones.many(row[:1], node)
            return count, zones, row[1:]

        for count, zones, names in map(counted, options.rows("removeUnits", 2)):
            kinds = (
                tuple(source.kinds.nodes) if names == ["all"] else source.kinds.many(names, node)
            )
            removes += [(zone, kinds, count) for zone in zones]
        for count, zones, names in map(counted, options.rows("placement", 2)):
            if count * len(names) > MOST_PLACED:
                raise node.fault(f"a trigger places at most {MOST_PLACED} units")
            places.append((zones[0], source.kinds.many(names, node) * count))
        for row in options.rows("changeOwnership", 4):
            old = row[1] if row[1] == "any" else source.nations.one(row[1], node)
            gives += [(zone, old, source.nations.one(row[2], node)) for zone in counted(row[:1])[1]]
        return {"removes": tuple(removes), "places": tuple(places), "gives": tuple(gives)}

    def _property_effects(self, options: Options) -> dict[str, Any]:
        effects: dict[str, Any] = {}
        zones = options.ids("territories", self.source.zones)
        options.take("territoryAttachmentName")
        for value in options.take("territoryProperty"):
            if value.parts == ["true", "kamikazeZone"]:
                effects["kamikaze"] = zones
            elif value.parts[-1:] == ["captureUnitOnEnteringBy"] and "-" not in value.parts[0]:
                nations = self.source.nations.many(value.parts[:-1], options.node)
                effects["joins"] = dict.fromkeys(zones, nations)
            else:
                options.refuse(f"territoryProperty {value.text}")
        target = options.text("playerAttachmentName").split(":")[0]
        for value in options.take("playerProperty"):
            match value.parts:
                case ["true" | "false" as state, "switch"]:
                    effects["switches"] = {self._named(target, options): state == "true"}
                case [*way, "movementRestrictionTerritories"] if way in (
                    [],
                    ["-reset-"],
                    ["-clear-"],
                ):
                    effects["unbinds"] = True
                case ["disallowed", "movementRestrictionType"] if "unbinds" in effects:
                    pass
                case _:
                    options.refuse(f"playerProperty {value.text}")
        return effects


def _additions(options: Options, option: str) -> Ids:
    names = [name for value in options.take(option) for name in value.names]
    if any(name.startswith("-") for name in names):
        options.refuse(f"{option} taken away")
    return tuple(name for name in names if not name.startswith("-"))


def _span(text: str, options: Options) -> tuple[int, int]:
    first, _, last = text.partition("-")
    number = options.node.number
    return number(first), FOREVER if last == "+" else number(last or first)


def _title(options: Options) -> str:
    bare = re.sub(
        rf"^[a-zA-Z]+?Attat?chment_?({re.escape(options.target)}_)?(\d+_)?", "", options.name
    )
    return spoken(bare) if bare.strip("0123456789") else f"Objective {bare}".strip()


def _check_nesting(parts: dict[str, Ids], what: str) -> None:
    depth: dict[str, int] = {}
    reach: dict[str, int] = {}
    try:
        for key in TopologicalSorter(parts).static_order():
            depth[key] = 1 + max((depth[part] for part in parts.get(key, ())), default=0)
            reach[key] = 1 + sum(reach[part] for part in parts.get(key, ()))
            if depth[key] > MOST_DEPTH or reach[key] > MOST_REACH:
                raise InputError(f"The game file's {what} nest too deeply at {key[:80]}.")
    except CycleError as error:
        raise InputError(
            f"The game file's {what} go in a circle at {error.args[1][0][:80]}."
        ) from None
