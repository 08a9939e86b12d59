"""A season: commands are committed face down, and each gives its faction a turn."""

from collections.abc import Iterator
from functools import partial

from maproom.engine.decisions import Card, Cards
from maproom.engine.prompts import Ask, Prompt
from maproom.engine.state import Step
from maproom.games.conquest import cards
from maproom.games.conquest.combat.phase import Combat, Regroup, SneakRaids, fronts
from maproom.games.conquest.economy import MarkBlockades
from maproom.games.conquest.government import next_in_order, with_passes
from maproom.games.conquest.movement import Movement
from maproom.games.conquest.partisans import Recruiting
from maproom.games.conquest.position import Turn
from maproom.games.conquest.supply import Supply
from maproom.games.conquest.theatre import Theatre
from maproom.games.conquest.values import SOVIETS

SEASONS = ("Spring", "Summer", "Fall", "Winter")


class Season(Step, tag="cnc.season"):
    name: str

    def run(self, play: Theatre) -> None:
        play.open_phase(self.name, f"{self.name} {play.state.year}", "CNC-season-1")
        play.then(Command(play.state.order[0]), RevealCommands())


def in_season(play: Theatre, card: str) -> bool:
    return play.state.phase in (play.values.actions[card].season, "Winter")


class Command(Step, tag="cnc.command"):
    """One faction commits a card or passes. One that passes may yet commit, until all pass."""

    faction: str
    passes: int = 0

    def ask(self, play: Theatre) -> Iterator[Prompt]:
        record, season = play.state.factions[self.faction], play.state.phase
        if record.command is not None or record.resting or not record.hand:
            return
        hint = "No card, no turn. The earliest letter moves first. Rivals see only that you played."
        if season == "Winter":
            fights = self.faction == SOVIETS
            reach = "move and fight in Russia" if fights else "redeploy to home or bases"
            hint = f"In Winter any Action card serves, but only to {reach}. It is usual to pass."
        offered = sorted((self._as_command(play, card) for card in record.hand), key=lambda c: c[0])
        title = f"Commit a {season} command"
        ask = Ask(self.faction, "command", title, "CC-command", hint)
        prompt = ask.cards(Cards(tuple(card for _, card in offered)), partial(self._commit, play))
        yield with_passes(play, prompt, self, "Sit this season out")

    def _as_command(self, play: Theatre, card: str) -> tuple[int, Card]:
        """A card as it would serve now, and its rank in the hand."""
        face, action = cards.face(play, card), play.values.actions.get(card)
        if action is None:
            rank, effect = 2, "A bluff: no turn, and the card is lost"
        elif in_season(play, card):
            rank, effect = (
                0,
                f"{action.moves} moves, at priority letter\N{NO-BREAK SPACE}{action.letter}",
            )
        else:
            moves = play.values.factions[self.faction].emergency
            rank, effect = 1, f"Out of season: {moves} moves, no attack"
        return rank, Card(card, face.title, (effect,), face.suit, face.corner, face.colour)

    def _commit(self, play: Theatre, chosen: tuple[str, ...]) -> None:
        play.end(self)
        cards.discard(play, self.faction, *chosen)
        play.state.factions[self.faction].command = chosen[0]
        play.announce(self.faction, "commits a card, face down", "CC-command")
        play.then(Command(next_in_order(play, self.faction)))

    def run(self, play: Theatre) -> None:
        if self.passes + 1 < len(play.state.order):
            play.then(Command(next_in_order(play, self.faction), self.passes + 1))


class RevealCommands(Step, tag="cnc.reveal-commands"):
    """Earlier letters go first; at the same letter a card in season does, and then turn order."""

    def run(self, play: Theatre) -> None:
        state, turns = play.state, list[tuple[str, bool, PlayerTurn]]()
        for faction in state.order:
            card, state.factions[faction].command = state.factions[faction].command, None
            if card is None:
                continue
            play.reveal()
            if action := play.values.actions.get(card):
                emergency = not in_season(play, card)
                moves = play.values.factions[faction].emergency if emergency else action.moves
                turns.append((action.letter, emergency, PlayerTurn(faction, moves, emergency)))
                deed = f"reveals {action.season} {action.letter}: {moves} moves"
                deed += ", as an emergency" if emergency else ""
                play.announce(faction, deed, "CC-command")
            else:
                play.announce(faction, "was bluffing with an Investment card", "CC-command")
        steps: list[Step] = [turn for *_, turn in sorted(turns, key=lambda each: each[:2])]
        if state.phase != "Winter":
            steps += [Supply(), Regroup(), *([MarkBlockades()] if state.phase == "Summer" else [])]
        elif any(turn.faction == SOVIETS for *_, turn in turns):
            steps += [Supply(russia_only=True), Regroup()]
        play.then(*steps)


class PlayerTurn(Step, tag="cnc.player-turn"):
    faction: str
    commands: int
    emergency: bool = False

    def run(self, play: Theatre) -> None:
        state, faction = play.state, self.faction
        state.acting = faction
        state.turn = Turn(faction, self.commands, self.emergency, old_fronts=fronts(play, faction))
        heading = f"{state.phase} {state.year}: {play.name(faction)}"
        play.log(heading, "CNC-season-1", kind="turn", nation=play.flag(faction))
        redeploying = state.phase == "Winter" and faction != SOVIETS
        fighting = () if redeploying else (Recruiting(), SneakRaids(), Combat())
        play.then(Movement(), *fighting, Regroup())
