"""Arena's games as reinforcement-learning environments. `arena env` replaces this folder, so do not edit it.

    import arena_env

    envs = arena_env.make_vector("boulders", 64, opponent="random", seed=1)
    observations, info = envs.reset()
    observations, rewards, terminated, truncated, info = envs.step(envs.action_space.sample())
    envs.close()

An observation is one row of float32, and `envs.unpack(observations)` names its parts. The manual's page on
learning says what each game's parts and actions mean. In a game of your own, info["action_mask"] has 1 for each
legal action, and any other forfeits the match.

All four functions take these options:

    seed       For the first reset, unless that is given its own.
    settings   The game's, such as {"games": 500, "practice": True}.
    reward     "result" (the default) is 1, 0 or -1 at the end. "lead" is each turn's change in my lead.
    seat       Against an opponent: 0 (the default), 1, or "either", which leaves it to each match's seed.
    time       The clock that the opponent is told of, such as "0+0.002". It does not lose by it.
    timeout    The seconds that the opponent may take for one answer. The default is 30.
    isolation  "context" (the default), "process", "sandbox" or "wasm", as for `arena match`.
    jobs       How many Node processes share a vector's matches. The default is one for each 64, up to the cores or 8.
"""

from __future__ import annotations

try:
    import gymnasium
    from gymnasium.vector import AutoresetMode
except ImportError as error:
    raise ImportError("arena_env needs NumPy and Gymnasium 1.1 or later: pip install -U gymnasium numpy") from error

from ._aec import ArenaAECEnv, aec_env
from ._helper import INSTALLATION, ArenaError, HelperError
from ._matches import ForfeitWarning
from ._parallel import ArenaParallelEnv, parallel_env
from ._single import ArenaEnv, make
from ._vector import ArenaVectorEnv, make_vector

for _game in INSTALLATION["games"]:
    gymnasium.register(
        f"arena/{_game}-v0",
        entry_point=f"{__name__}._single:make",
        vector_entry_point=f"{__name__}._vector:make_registered",
        kwargs={"game": _game},
    )

__all__ = ["make", "make_vector", "parallel_env", "aec_env", "ArenaEnv", "ArenaVectorEnv", "ArenaParallelEnv", "ArenaAECEnv"]
__all__ += ["ArenaError", "AutoresetMode", "ForfeitWarning", "HelperError"]
