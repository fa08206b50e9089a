"""The size of text. Heights are of capital letters, as drafters measure them, in inches."""

from collections.abc import Callable
from dataclasses import dataclass

LINE_PITCH = 1.62


@dataclass(frozen=True)
class Style:
    height_in: float
    is_bold: bool = False

    @property
    def pitch_in(self) -> float:
        return LINE_PITCH * self.height_in


TEXT = Style(0.10)
STRONG = Style(0.10, is_bold=True)
HEADING = Style(0.12, is_bold=True)
TITLE = Style(0.17, is_bold=True)
NUMBER = Style(0.30, is_bold=True)


@dataclass(frozen=True)
class Lettering:
    width_in_capitals: Callable[[str, bool], float]
    """Of a line of text, bold or not, in heights of a capital letter."""

    def width_in(self, text: str, style: Style = TEXT) -> float:
        return self.width_in_capitals(text, style.is_bold) * style.height_in

    def wrap(self, text: str, width_in: float, style: Style = TEXT) -> list[str]:
        """Nothing is ever cut: a word that is too long for a line is broken."""
        lines = []
        for paragraph in text.splitlines() or [""]:
            line = ""
            for word in filter(None, paragraph.replace("\t", " ").split(" ")):
                if self.width_in(longer := f"{line} {word}".lstrip(" "), style) <= width_in:
                    line = longer
                    continue
                lines += [line] * bool(line)
                *whole, line = self._broken(word, width_in, style)
                lines += whole
            lines.append(line)
        return lines

    def _broken(self, word: str, width_in: float, style: Style) -> list[str]:
        pieces = [""]
        for letter in word:
            if pieces[-1] and self.width_in(pieces[-1] + letter, style) > width_in:
                pieces.append("")
            pieces[-1] += letter
        return pieces
