"""Progress and cancelling, without knowing who listens."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from .errors import CancelledError


@dataclass(frozen=True)
class Progress:
    """A stretch of a progress bar. Every call is also a point at which the work can stop."""

    on_percent: Callable[[float], None] = lambda percent: None
    on_text: Callable[[str], None] = lambda text: None
    is_cancelled: Callable[[], bool] = lambda: False
    start_percent: float = 0.0
    end_percent: float = 100.0

    def stop_if_cancelled(self) -> None:
        """Raises `CancelledError` once the user has pressed Cancel."""
        if self.is_cancelled():
            raise CancelledError

    def report(self, fraction: float, text: str = "") -> None:
        """Moves the bar to a fraction of this stretch, and names the step that begins."""
        self.on_percent(self._percent(fraction))
        self.stop_if_cancelled()
        if text:
            self.on_text(text)

    def part(self, start: float, end: float) -> "Progress":
        """Returns the stretch between two fractions of this one, for one step of the work."""
        return replace(self, start_percent=self._percent(start), end_percent=self._percent(end))

    def silent(self) -> "Progress":
        """Returns one for work beside that which moves the bar. It can still be cancelled."""
        return Progress(is_cancelled=self.is_cancelled)

    def _percent(self, fraction: float) -> float:
        return self.start_percent + fraction * (self.end_percent - self.start_percent)
