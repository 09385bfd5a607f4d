"""The PettingZoo environment."""

from __future__ import annotations

import secrets
from collections.abc import Callable
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from uu_explore.api.game import Game
from uu_explore.api.view import View
from uu_explore.cases.saving.start import MAX_SEED, Start
from uu_explore.core.chance import Dice
from uu_explore.core.document import node_of
from uu_explore.core.errors import InputError
from uu_explore.core.machine import Machine
from uu_explore.core.questions import Option
from uu_explore.core.words import counted, listed
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unocorns.state import State
from uu_explore.learning.actions import Action
from uu_explore.learning.encoding import Encoding, Observation
from uu_explore.learning.episode import episode_of
from uu_explore.learning.policy import Policy, PolicyBot, place_of
from uu_explore.learning.unicorns import UnicornsEncoding
from uu_explore.learning.unocorns import UnocornsEncoding

RENDER_MODES = ("ansi", "human")


class Environment(AECEnv):  # type: ignore[misc]
    """A game as a PettingZoo AEC environment. Make one with `env`.

    >>> env = uu.env(players=3)
    >>> env.reset(seed=1)
    >>> observation, reward, terminated, truncated, info = env.last()
    >>> action = observation["action_mask"].argmax()
    >>> env.agent_selection, str(env.actions[action])
    ('player_0', 'picks Baby Narwhal')
    >>> env.step(action)
    """

    def __init__(self, start: Start, max_steps: int, render_mode: str | None) -> None:
        super().__init__()
        self.metadata = {
            "name": f"{start.game.replace('-', '_')}_v0",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.possible_agents = list(start.players)
        self._episode = episode_of(start)
        self._encoding = _encoding_for(self._episode.m, start.rules.phases)
        self._max_steps = max_steps
        self._seeds = Dice(secrets.randbits(64))
        self.action_spaces = {name: spaces.Discrete(len(self.actions)) for name in start.players}
        self.observation_spaces = {name: self._new_observation_space() for name in start.players}
        self.reset()

    def _new_observation_space(self) -> spaces.Dict:
        row = spaces.Box(0, np.array(self._encoding.highest, np.float32), dtype=np.float32)
        mask = spaces.Box(0, 1, (len(self.actions),), np.int8)
        return spaces.Dict({"observation": row, "action_mask": mask})

    @property
    def actions(self) -> tuple[Action, ...]:
        """What each number means. `str` puts one in words."""
        return self._encoding.numbering.actions

    @property
    def features(self) -> tuple[str, ...]:
        """The name of each number in an observation."""
        return tuple(self._encoding.names)

    @property
    def game(self) -> Game:
        """The game so far, with every hand in it: to step through, save, or ask a bot about."""
        return self._episode.game()

    def bot(self, policy: Policy) -> Callable[[View], Option]:
        """A bot for `play` or `simulate`, from a function of an observation that gives an action.

        It plays this game, with this deck, at a table of this size.
        """
        if not callable(policy):
            raise InputError(
                f"a policy is a function from an observation to an action, not {policy!r:.60}."
            )
        return PolicyBot(policy, self._encoding, self._episode.m.layout)

    def observation_space(self, agent: str) -> spaces.Dict:
        """The same for every agent."""
        return self.observation_spaces[self.possible_agents[self._seat_of(agent)]]

    def action_space(self, agent: str) -> spaces.Discrete[Any]:
        """The same for every agent."""
        return self.action_spaces[self.possible_agents[self._seat_of(agent)]]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """Deal as `new_game` would with this seed. Later deals with no seed follow from it.

        `options` is PettingZoo's, and is ignored: give rule options to `env`.
        """
        if seed is None:
            seed = self._seeds.next()
        else:
            seed = node_of(seed).integer("seed", 0, MAX_SEED)
            self._seeds = Dice(~seed)
        self._episode = self._episode.redealt(seed)
        self.agents = self.possible_agents[:]
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._go_on()

    def observe(self, agent: str) -> Observation:
        """What this agent can see. Its mask is empty unless it is being asked."""
        offered = self._offered if agent == self.agent_selection else []
        return self._encoding.observe(self._episode.m, self._seat_of(agent), offered)

    def step(self, action: int | Option | None) -> None:
        """Take an action that the mask allows, or an option of `game.question`.

        Once the game is over, each agent in turn takes None.
        """
        if not self._offered:
            if not self.agents:
                raise InputError("the game is over. Call reset() for another.")
            if action is not None:
                raise InputError("the game is over, so the only action is None.")
            self._was_dead_step(None)
            return
        if isinstance(action, Option):
            options = [option for option, _ in self._episode.m.choices()]
            if action not in options:
                raise InputError(f"'{action}' is not an option now.")
            self._episode.take(options.index(action))
        else:
            self._episode.take(place_of(action, self._offered, self._encoding.numbering))
        self._go_on()

    def _go_on(self) -> None:
        """Select the agent that is asked next, or else end the episode."""
        m = self._episode.m
        self._offered: list[int] = []
        if m.asking is None:
            self.terminations = dict.fromkeys(self.agents, True)
            for seat, agent in enumerate(self.possible_agents):
                self.rewards[agent] = 1 if seat in (m.winners or ()) else -1
            self._accumulate_rewards()
        elif len(self._episode.picks) >= self._max_steps:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = self.possible_agents[m.asking.seat]
            self._offered = self._encoding.numbering.offered(m)
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table as the selected agent knows it: printed if the mode is "human"."""
        text = repr(self.game.view(self.agent_selection))
        if self.render_mode != "human":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _seat_of(self, agent: str) -> int:
        if agent not in self.possible_agents:
            raise InputError(f"the agents are {listed(self.possible_agents)}, not {agent!r:.40}.")
        return self.possible_agents.index(agent)

    def __repr__(self) -> str:
        sizes = {"player": self.possible_agents, "action": self.actions, "feature": self.features}
        counts = ", ".join(counted(len(each), noun) for noun, each in sizes.items())
        return f"<Environment: {self._episode.start.game}, {counts}>"


def _encoding_for(m: Machine, phases: tuple[str, ...]) -> Encoding[Any]:
    if isinstance(m, State):
        return UnocornsEncoding(m, phases)
    assert isinstance(m, Unicorns)
    return UnicornsEncoding(m, phases)
