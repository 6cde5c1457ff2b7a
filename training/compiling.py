"""Plain functions on dataclasses, made callable from numba on records of the same fields."""

import hashlib
import inspect
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import TypeVar, cast

import numba
from numba.extending import register_jitable

Function = TypeVar("Function", bound=Callable[..., object])

_EXPERT = "faces position steps sambas survey hands choices features step_features sheet_features inputs"
_PLAIN = [
    *(import_module(f"bot.computer.expert.{name}") for name in _EXPERT.split()),
    *(import_module(f"training.{name}") for name in ("simulator", "peeking", "rewards")),
]

# Counting references to arrays would take longer than the work itself.
_register = register_jitable(_nrt=False, error_model="numpy")

for _module in _PLAIN:
    for _name, _function in inspect.getmembers(_module, inspect.isfunction):
        if _function.__module__ == _module.__name__:
            _register(_function)


def _cache_folder() -> Path:
    """A cache for this very source, since numba sees a change only in the outermost function's file."""
    source = "".join(map(inspect.getsource, _PLAIN)).encode()
    return Path(__file__).with_name("__pycache__") / hashlib.sha256(source).hexdigest()[:16]


numba.config.CACHE_DIR = str(_cache_folder())


def inner(function: Function) -> Function:
    """Compile a function that only compiled code calls, and that makes no array."""
    return cast(Function, _register(function))


def compiled(function: Function) -> Function:
    return cast(Function, numba.njit(cache=True, error_model="numpy")(function))
