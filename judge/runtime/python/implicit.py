"""The names that LeetCode imports for a submission. Only the modules that it uses are loaded."""

from __future__ import annotations

import builtins
import marshal
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

TABLE_FILE = __file__.rpartition(".")[0] + ".table"

# A later module's names win. The site has `typing` last, whose `Counter` is only a slower alias.
STARRED = (
    *("typing", "string", "re", "datetime", "collections", "heapq", "bisect", "copy", "math"),
    *("random", "statistics", "itertools", "functools", "operator", "io", "sys", "json"),
)
SORTED = ("SortedDict", "SortedKeyList", "SortedList", "SortedSet")
# Code that has one of these may ask for any name.
REFLECTIVE = ("eval", "exec", "globals")


def make_table() -> dict[str, tuple[str, str]]:
    """Gives the module of each name, and its attribute there. A module itself has none."""
    table = {}
    for module in STARRED:
        members = vars(__import__(module))
        for name in members.get("__all__", members):
            if not name.startswith("_") and not hasattr(builtins, name):
                table[name] = (module, name)
    table.update({name: ("sortedcontainers", name) for name in SORTED})
    table.update({name: (name, "") for name in (*STARRED, "sortedcontainers", "threading")})
    table["quit"] = ("sys", "exit")
    table.setdefault("pairwise", ("itertools", "pairwise"))
    return table


def values(names: list[str]) -> dict[str, object]:
    """Gives those of the names that are implicit, with what they stand for."""
    with open(TABLE_FILE, "rb") as file:
        table: dict[str, tuple[str, str]] = marshal.loads(file.read())
    if sys.version_info < (3, 10):
        vars(__import__("itertools"))["pairwise"] = pairwise
    if any(name in REFLECTIVE for name in names):
        names = names + [name for name in table if table[name][0] != "sortedcontainers"]
    found = {}
    for name in table.keys() & names:
        module, attribute = table[name]
        imported = __import__(module)
        found[name] = getattr(imported, attribute) if attribute else imported
    return found


def pairwise(items: Iterable[object]) -> Iterator[tuple[object, object]]:
    """Stands in for that of Python 3.10, which one solution in twenty-five uses."""
    rest = iter(items)
    earlier = next(rest, None)
    for item in rest:
        yield earlier, item
        earlier = item
