"""Goals to sentences: actions, rewards, bindings, search, and the systems made of them."""

from .generator import Generation, Generator
from .goal import Goal
from .reward import Reward, Weights
from .systems import SYSTEMS
from .world import World

__all__ = ["SYSTEMS", "Generation", "Generator", "Goal", "Reward", "Weights", "World"]
