"""One round of a battle: each block in turn fires or leaves, and hits land at once."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from maproom.engine.decisions import Option, Pick, Routine, RoutineKind
from maproom.engine.prompts import Ask, Prompt
from maproom.engine.state import Step
from maproom.engine.wording import counted
from maproom.games.conquest.combat.bombing import bomb, can_bomb
from maproom.games.conquest.combat.lineup import SHIPS, TARGET_NAMES, Lineup, lineup
from maproom.games.conquest.combat.retreats import destroy, exits, leave
from maproom.games.conquest.pieces import piece_id
from maproom.games.conquest.position import Block
from maproom.games.conquest.theatre import Theatre
from maproom.games.conquest.uses import Use, one_use
from maproom.odds.conquest import statement
from maproom.odds.conquest.statement import ATTACKER, CONVOY, NAVAL, SIDES, Fighter

SNEAK_RAIDERS = ("air-force", "carrier")

LOSSES = RoutineKind("casualties", "Losses", {"usual": "The usual block"}, "CV are in the battle")
DEFENCE = RoutineKind("defence", "Defence", {"usual": "Fight it out"}, "CV are in the battle")
ROUTINES = LOSSES, DEFENCE


def with_standing_orders(play: Theatre, side: str, prompt: Prompt) -> Prompt:
    def delegate() -> None:
        play.battle.standing_orders += (side,)

    option = Option("auto", "Fight it out for me", "Every block fires at its best target.")
    return prompt.button(option, delegate)


def _routine(kind: RoutineKind, line: Lineup, side: int, usual: str) -> Routine:
    return Routine(kind.id, sum(block.cv for block in line.blocks[side]), {"usual": Pick(usual)})


def next_to_act(play: Theatre, line: Lineup) -> tuple[int, Block, Fighter] | None:
    """Convoys and landing troops have no action. In a sneak raid only the raiders have one."""
    battle = play.battle
    if not all(line.blocks):
        return None
    for side, block, fighter in line.order():
        silent = battle.sneak and (side != ATTACKER or block.kind not in SNEAK_RAIDERS)
        if block.slot not in battle.acted and any(fighter.firepower) and not silent:
            return side, block, fighter
    return None


class Actions(Step, tag="cnc.actions"):
    def ask(self, play: Theatre) -> Iterator[Prompt]:
        battle = play.battle
        if set(battle.sides) <= set(battle.standing_orders):
            return
        line = lineup(play)
        actor = next_to_act(play, line)
        if actor is None or battle.sides[actor[0]] in battle.standing_orders:
            return
        side, block, fighter = actor

        def spend_action() -> None:
            battle.acted += (block.slot,)

        hint = "It rolls a die for each CV at one class of target, or leaves without firing."
        title, seat = f"Orders for {play.label(block)}", play.seat(battle.sides[side])
        ask = Ask(seat, "act", title, "CNC-combat-5", hint, battle.zone)
        prompt = one_use(ask, self._uses(play, line, side, block, fighter), first=spend_action)
        if side != ATTACKER:
            prompt.routine(_routine(DEFENCE, line, side, "auto"))
        yield with_standing_orders(play, battle.sides[side], prompt)

    def _uses(
        self, play: Theatre, line: Lineup, side: int, block: Block, fighter: Fighter
    ) -> Iterator[Use]:
        zone, targets = play.battle.zone, _targets(line, side, block, fighter)
        for target in targets:
            dice = counted(block.cv * statement.dice_per_cv(fighter, target), "die", "dice")
            name = TARGET_NAMES[target]
            detail = f"{dice}, hitting on {fighter.firepower[target]} or less"
            option = Option(f"fire:{name}", f"Fire at {name} blocks", detail)
            yield Use(option, partial(_fire, play, side, block, fighter, target))
        if _dives(line, side, block):
            return
        if can_bomb(play, block, zone):
            option = Option("bomb", "Bomb industry", "Each 1 takes 1 IND")
            yield Use(option, partial(bomb, play, block, zone))
        if not targets:
            yield Use(Option("hold", "Hold", "It can hit nothing here"), tuple)
        if play.battle.sneak or not exits(play, block, zone):
            return
        strike = play.values.units[block.kind].strike
        for target in (t for t in targets if strike and t in SHIPS):
            label = f"Strike at {TARGET_NAMES[target]} blocks and withdraw"
            option = Option(f"strike:{TARGET_NAMES[target]}", label, f"Hitting on {strike}")
            yield Use(option, partial(self._strike, play, side, block, fighter, target))
        label = "Retreat" if play.is_ground(block) else "Retreat or ReBase"
        yield Use(Option("leave", label, "Without firing"), partial(play.then, Leaving(block.slot)))

    def _strike(
        self, play: Theatre, side: int, block: Block, fighter: Fighter, target: int
    ) -> None:
        play.then(Leaving(block.slot))
        weaker = (play.values.units[block.kind].strike,) * len(fighter.firepower)
        _fire(play, side, block, replace(fighter, firepower=weaker), target)

    def run(self, play: Theatre) -> None:
        line = lineup(play)
        if actor := next_to_act(play, line):
            side, block, fighter = actor
            play.battle.acted += (block.slot,)
            play.then(self)
            target = statement.best_target(fighter, _targets(line, side, block, fighter))
            if target is not None:
                _fire(play, side, block, fighter, target)


def _dives(line: Lineup, side: int, block: Block) -> bool:
    """A kamikaze has no choice but the ships, for as long as there are any."""
    return block.kamikaze and line.has_ships(1 - side)


def _targets(line: Lineup, side: int, block: Block, fighter: Fighter) -> list[int]:
    wanted = (CONVOY, NAVAL) if _dives(line, side, block) else statement.TARGETS_BY_PREFERENCE
    present = line.classes(1 - side)
    targets = [target for target in wanted if target in present and fighter.firepower[target]]
    return sorted(targets, key=lambda t: -fighter.firepower[t] * statement.dice_per_cv(fighter, t))


def _fire(play: Theatre, side: int, block: Block, fighter: Fighter, target: int) -> None:
    zone, dice = play.battle.zone, block.cv * statement.dice_per_cv(fighter, target)
    name = play.type_name(block.power, block.kind)
    roll = play.roll(SIDES, dice, at=fighter.firepower[target], label=name, nation=block.power)
    text = (
        f"{play.label(block)} fires at {TARGET_NAMES[target]} blocks: {counted(roll.hits, 'hit')}."
    )
    rule = "CNC-sneak-attack-3" if play.battle.sneak else "CNC-combat-5"
    play.log(text, rule, kind="dice", nation=block.power, zone=zone, rolls=(roll,))
    if block.kamikaze and target in SHIPS:
        destroy(play, block, zone, "is spent as a kamikaze", "CNC-japan-3")
    if roll.hits:
        play.then(Hits(1 - side, target, roll.hits))


class Hits(Step, tag="cnc.hits"):
    """Each hit falls on the strongest block of the class. Its owner settles a tie."""

    side: int
    target: int
    count: int

    def _tied(self, play: Theatre) -> dict[str, tuple[Block, int]]:
        line = lineup(play)
        blocks, fighters = line.blocks[self.side], line.numbers.sides[self.side]
        tied: dict[str, tuple[Block, int]] = {}
        for index in statement.victims(fighters, [block.cv for block in blocks], self.target):
            tied.setdefault(piece_id(blocks[index]), (blocks[index], fighters[index].loss))
        return tied

    def ask(self, play: Theatre) -> Iterator[Prompt]:
        battle, side = play.battle, play.battle.sides[self.side]
        if not self.count or side in battle.standing_orders or len(tied := self._tied(play)) < 2:
            return
        options = [
            Option(key, play.label(block), f"Loses {loss} CV", icon=block.kind, nation=block.power)
            for key, (block, loss) in tied.items()
        ]
        hint = "A hit falls on your strongest block of the class, and these are equally strong."
        ask = Ask(play.seat(side), "hit", "Choose who takes the hit", "CC-hits", hint, battle.zone)
        prompt = ask.choose(options, lambda key: self._take(play, *tied[key]))
        prompt.routine(_routine(LOSSES, lineup(play), self.side, options[0].id))
        yield with_standing_orders(play, side, prompt)

    def _take(self, play: Theatre, block: Block, loss: int) -> None:
        self.count -= 1
        if block.cv > loss:
            play.weaken(play.battle.zone, block, loss)
        else:
            destroy(play, block, play.battle.zone, "is destroyed", "CC-hits")

    def run(self, play: Theatre) -> None:
        if self.count and (tied := self._tied(play)):
            self._take(play, *next(iter(tied.values())))
            if self.count:
                play.then(self)


class Leaving(Step, tag="cnc.leaving"):
    slot: int

    def ask(self, play: Theatre) -> Iterator[Prompt]:
        zone = play.battle.zone
        block = next(block for block in play.here(zone) if block.slot == self.slot)
        found = exits(play, block, zone)
        rule = "CNC-combat-6" if play.is_ground(block) else "CNC-combat-7"

        def go(to: str) -> None:
            play.end(self)
            leave(play, block, found[to], rule)

        options = [Option(to, play.name(to), zone=to) for to in found]
        hint = "A retreat is to a quiet, friendly area next door; a ReBase, to such land in range."
        title, seat = f"Where does {play.label(block)} go?", play.seat(play.sides[block.power])
        if options:
            yield Ask(seat, "leave", title, rule, hint, zone).choose(options, go)
