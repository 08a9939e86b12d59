"""The environment: PettingZoo's turn-by-turn API over a game."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from maproom.api.game import Game, Players
from maproom.api.learning.observing import LARGEST, SLOTS, Numbers, Observer
from maproom.api.learning.spelling import Speller, Stroke
from maproom.engine.errors import InputError, RefusedError, unknown

MORE = Stroke("more")
"""Turns to the next slots, when there are more strokes than slots."""


class Environment(AECEnv):  # type: ignore[misc]
    """An action is a slot, whose meaning the observation gives, then `MORE`, then a zone."""

    metadata = {"name": "maproom_v0", "render_modes": ["ansi"], "is_parallelizable": False}

    def __init__(
        self,
        begin: Callable[[int], Game],
        bots: Players,
        rounds: int | None,
        render_mode: str | None,
    ) -> None:
        super().__init__()
        if render_mode not in (None, "ansi"):
            raise unknown("render mode", str(render_mode), ["ansi"])
        self._begin, self._bots, self._rounds, self.render_mode = begin, bots, rounds, render_mode
        self._seeds = Random()
        self._page = 0
        self._speller: Speller | None = None
        self._boards: dict[str, Numbers] = {}
        self.game = begin(0)
        """The game in progress, to draw, question or save."""
        taken = self.game.seats_of(bots)
        self.possible_agents = [seat for seat in self.game.seats if seat not in taken]
        if not self.possible_agents:
            raise InputError("The bots take every seat. Name their sides: bots={'axis': 'quick'}.")
        self._observer = Observer(self.game.rules)
        self._actions = SLOTS + 1 + len(self._observer.zones)
        self.action_spaces = {a: spaces.Discrete(self._actions) for a in self.possible_agents}
        self.observation_spaces = {a: self._observation_space() for a in self.possible_agents}

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[Any]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        if seed is not None:
            self._seeds.seed(int(seed))
        self.game = self._begin(self._seeds.getrandbits(53) if seed is None else int(seed))
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict(self.rewards)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict(self.terminations)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._play_on()

    def observe(self, agent: str) -> dict[str, Any]:
        if agent not in self._boards:
            self._boards[agent] = self._observer.board(self.game.view(agent))
        observation, mask = self._boards[agent].copy(), np.zeros(self._actions, np.int8)
        if self._speller and agent == self.agent_selection:
            meanings = self.meanings()
            mask[list(meanings)] = 1
            slots = [stroke for action, stroke in meanings.items() if action < SLOTS]
            self._observer.add_answer(observation, self._speller, slots)
        return {"observation": observation, "action_mask": mask}

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self._speller is None:
            self._was_dead_step(action)
            return
        stroke = None if action is None else self.meanings().get(int(action))
        if stroke is None:
            raise RefusedError(f"Action {action} is masked for {agent}.")
        self._cumulative_rewards[agent] = 0.0
        self._page = self._page + 1 if stroke == MORE else 0
        if stroke != MORE and (whole := self._speller.take(stroke)):
            self.game.act(whole)
            self._play_on()

    def meanings(self) -> dict[int, Stroke]:
        """What each unmasked action of the agent in turn stands for."""
        zones, slotted, meanings = self._observer.zones, [], {}
        for stroke in self._speller.strokes if self._speller else ():
            if stroke.kind in ("origin", "zone") and stroke.id in zones:
                meanings[SLOTS + 1 + zones[stroke.id]] = stroke
            else:
                slotted.append(stroke)
        pages = max(1, -(-len(slotted) // SLOTS))
        shown = slotted[self._page % pages * SLOTS :][:SLOTS]
        return dict(enumerate(shown)) | ({SLOTS: MORE} if pages > 1 else {}) | meanings

    def parts(self, observation: Numbers) -> dict[str, Numbers]:
        return self._observer.parts(observation)

    def render(self) -> str | None:
        return str(self.game) if self.render_mode else None

    def close(self) -> None:
        """It holds nothing open."""

    def _observation_space(self) -> spaces.Dict:
        numbers = spaces.Box(-LARGEST, LARGEST, (self._observer.size,), np.float32)
        mask = spaces.Box(0, 1, (self._actions,), np.int8)
        return spaces.Dict({"observation": numbers, "action_mask": mask})

    def _play_on(self) -> None:
        game = self.game
        left = None if self._rounds is None else self._rounds + 1 - game.round
        game.play(self._bots, rounds=left)
        self._boards, self._page, self._speller = {}, 0, None
        if game.result:
            winner = game.result.winner
            for seat in game.scenario.seats:
                if seat.id in self.agents and winner is not None:
                    self.rewards[seat.id] = 1.0 if winner in (seat.side, seat.id) else -1.0
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        elif self._rounds is not None and game.round > self._rounds:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = game.turn or ""
            self._speller = Speller(game.position.view)
