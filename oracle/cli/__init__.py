"""The command line. Each verb imports what it needs when it runs, so that all start fast."""

import gc
import io
import os
import sys

from oracle.cli import sitting
from oracle.cli.arguments import verb_first, with_home
from oracle.problems import Refusal
from oracle.text import printable

INTERRUPTED = 130


def main() -> None:
    gc.set_threshold(100_000)  # importing and replaying make many objects, and next to no cycles
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A pipe or a file gets every letter, though Windows would give it a code page.
            chosen = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if chosen else "utf-8", errors="replace")
    try:
        _run(verb_first(with_home(sys.argv[1:])))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except Refusal as refusal:
        print(printable(str(refusal)), file=sys.stderr)
        sys.exit(1)
    except OSError as error:
        # Whatever is still buffered would fail again, noisily, when Python exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            print(printable(f"oracle: {error}"), file=sys.stderr)
        sys.exit(1)
    finally:
        gc.freeze()  # or Python would search the whole campaign for garbage on its way out


def _run(words: list[str]) -> None:
    """Importing typer takes a fifth of a launch, so the everyday lines go without it."""
    settings = sitting.Settings(json="--json" in words, plain="--plain" in words)
    plain_words = [word for word in words if word not in ("--json", "--plain")]
    is_completing = any(name.endswith("_COMPLETE") for name in os.environ)
    if not is_completing and not any(word.startswith("-") for word in plain_words):
        match plain_words:
            case [] | ["play"]:
                sys.exit(sitting.play(None, settings))
            case ["play", journal]:
                sys.exit(sitting.play(journal, settings))
            case ["do", journal, line]:
                sys.exit(sitting.do(journal, line, settings))
    from oracle.cli.verbs import app_for

    app = app_for(() if is_completing else words)
    app(words, prog_name="oracle", windows_expand_args=False)
