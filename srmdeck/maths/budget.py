"""Work is counted in steps, not seconds, so that a card gets the same verdict on a slow machine."""

from srmdeck import limits
from srmdeck.maths.errors import ExhaustedError
from srmdeck.maths.values import Real, Value

_ROOTS_KEPT = 8


class Budget:
    """The work that one card may still cause."""

    def __init__(self, steps: int | None = None) -> None:
        self.steps = steps or limits.CARD_STEPS
        self._variants = 0
        self.confirming = limits.SYMPY_CALLS
        """The calls that sympy may still make to confirm values. Running out fails nothing."""
        self.roots: tuple[Real, ...] = ()
        """The latest solutions of equations, newest first, for sympy to put back into them."""
        self.results: dict[tuple[object, ...], Value] = {}
        """Costly results, which a card pays for once however many variants use them."""

    def next_variant(self) -> None:
        """Each variant earns some steps, but they do not pile up for a hostile one to spend."""
        self._variants += 1
        if self.steps >= 0:
            earned = limits.EARLY_VARIANT_STEPS if self._variants <= limits.EARLY_VARIANTS else limits.VARIANT_STEPS
            self.steps = min(self.steps + earned, limits.CARD_STEPS)
        self.confirming = min(self.confirming + limits.VARIANT_SYMPY_CALLS, limits.SYMPY_CALLS)

    def note_root(self, root: Real) -> None:
        self.roots = (root, *self.roots)[:_ROOTS_KEPT]

    def spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise ExhaustedError
