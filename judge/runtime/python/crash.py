"""An exception, as the judge shows it."""

from __future__ import annotations

from kinds import WrongKindError

# The submission and the adapter are compiled under these names.
OWN_FILES = ("__submission__.py", "__adapter__.py")
# The most of a message that is worth sending.
MAX_MESSAGE_CHARS = 2000


def reason(error: BaseException) -> str:
    if isinstance(error, WrongKindError):
        text = error.describe()
    elif isinstance(error, SystemExit):
        text = f"exited with code {error.code or 0} before it answered"
    elif isinstance(error, RecursionError):
        text = "RecursionError: the recursion goes too deep, or never ends"
    else:
        text = f"{type(error).__name__}: {message(error)}".removesuffix(": ")
    return text[:MAX_MESSAGE_CHARS].encode(errors="backslashreplace").decode()


def message(error: BaseException) -> str:
    try:
        return str(error)
    except Exception:
        return ""


def calls(error: BaseException) -> list[object]:
    """Gives the submission's own frames, innermost first, each once and with its count."""
    frames = []
    link = error.__traceback__
    while link:
        code = link.tb_frame.f_code
        if code.co_filename in OWN_FILES:
            frames.append((code.co_name, code.co_filename, link.tb_lineno or code.co_firstlineno))
        link = link.tb_next
    counts = dict.fromkeys(reversed(frames), 0)
    for frame in frames:
        counts[frame] += 1
    return [[*frame, count] for frame, count in counts.items()]
