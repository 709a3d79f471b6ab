"""The two ways in which things go wrong: a refused request, and a flaw in a file."""

from oracle.records import record

EXCERPT_LENGTH = 120


class Refusal(Exception):
    """Nothing was changed. The message says why, and what to do instead."""


class NotSaved(Refusal):
    """The line was fine, but the journal could not take it. The player's words must be kept."""


@record
class Problem:
    """A flaw in a journal or table. Reading carries on past it."""

    path: str
    line: int  # 0 when it concerns the whole file
    message: str
    remedy: str
    excerpt: str = ""
    error: bool = False  # otherwise a warning

    def __str__(self) -> str:
        place = f"{self.path}:{self.line}" if self.line else self.path
        lines = [f"{place}: {'error' if self.error else 'warning'}: {self.message}"]
        if excerpt := self.excerpt.strip():
            cut = "..." if len(excerpt) > EXCERPT_LENGTH else ""
            lines.append(f"    {excerpt[:EXCERPT_LENGTH]}{cut}")
        return "\n".join([*lines, self.remedy])
