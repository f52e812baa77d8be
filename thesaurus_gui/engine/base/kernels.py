"""How kernels are declared. numba is imported only when one has to run.

Kernels are serial and release the GIL; our own threads make them parallel. A kernel calls only
kernels of its own module, and instructions. Kernels work on numbers, never on strings: loading one
from the cache does not set up their hashing.
"""

import time
from collections.abc import Callable
from functools import cached_property, partial, update_wrapper
from threading import get_ident
from typing import Any, TypeVar, cast

from .kernel_cache import choose_processor, was_ever_compiled

Function = TypeVar("Function", bound=Callable[..., Any])

Integer = Any  # In a kernel, Python's and numpy's integers are alike.

# About how many seconds it takes to start numba, and to compile the kernels of a look-up.
TIME_TO_LOAD, TIME_TO_COMPILE = 0.3, 3


class Kernel:
    """Compiles its function at the first call, or loads what an earlier run compiled."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function
        update_wrapper(self, function)

    @cached_property
    def compiled(self) -> Any:
        choose_processor()
        from .compiler import compiled

        return compiled(self.function)

    def __call__(self, *arguments: Any) -> Any:
        return self.compiled(*arguments)


class Deferred(Kernel):
    """A kernel with a stand-in, which gives the very same result with numpy alone.

    A look-up takes less time than numba takes to start. So stand-ins run until, all together,
    they have taken as long as the kernels would make the user wait.
    """

    seconds_stood_in = 0.0
    hurried_thread: int | None = None

    def __init__(self, function: Callable[..., Any], stand_in: Callable[..., Any]) -> None:
        super().__init__(function)
        self.stand_in = stand_in

    @cached_property
    def _wait(self) -> float:
        return TIME_TO_LOAD if was_ever_compiled(self.function) else TIME_TO_COMPILE

    def __call__(self, *arguments: Any) -> Any:
        stood_in = Deferred.seconds_stood_in
        may_wait = stood_in >= TIME_TO_LOAD and get_ident() != Deferred.hurried_thread
        if may_wait and stood_in >= self._wait:
            return self.compiled(*arguments)
        start = time.thread_time()
        result = self.stand_in(*arguments)
        Deferred.seconds_stood_in += time.thread_time() - start
        return result


def kernel(function: Function) -> Function:
    return cast(Function, Kernel(function))


def kernel_or(stand_in: Callable[..., Any]) -> Callable[[Function], Function]:
    return cast(Any, partial(Deferred, stand_in=stand_in))


@kernel
def _nothing() -> None:
    pass


def start_compiler() -> None:
    """Starts numba, which takes a third of a second, so that no later query has to."""
    _nothing()
    Deferred.seconds_stood_in = max(Deferred.seconds_stood_in, TIME_TO_LOAD)


def stop_standing_in() -> None:
    """From now on, every kernel runs compiled."""
    Deferred.seconds_stood_in = float("inf")


def never_wait_in_this_thread() -> None:
    """The window's thread reads the few lines that it paints, and always does so by stand-ins."""
    Deferred.hurried_thread = get_ident()


def instruction(function: Callable[..., Any]) -> Any:
    """Machine code that numba does not offer, written as one of its intrinsics."""
    vars(function)["is_instruction"] = True
    return function
