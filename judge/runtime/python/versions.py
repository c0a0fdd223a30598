"""Tells a file that is too new for this interpreter from one that is wrong.

A need is the minor version of Python 3, what needs it, and its line.
"""

from __future__ import annotations

import _ast as ast
import sys

from syntax import bound_names, last_name

SYNTAX = (
    (10, "`match`", r"\s*match\b.+:\s*(#.*)?$"),
    (11, "`except*`", r"\s*except\s*\*"),
    (12, "type parameters", r"\s*(def|class)\s+\w+\s*\["),
    (12, "a `type` statement", r"\s*type\s+\w+.*="),
    (12, "an f-string that holds its own quotes", r""".*\bf(["'])(?:(?!\1).)*\{[^}"']*[\[(]\1"""),
)
FUNCTIONS = {
    "bit_count": 10,
    "cbrt": 11,
    "exp2": 11,
    "batched": 12,
    "sumprod": 12,
    "fma": 13,
    **{f"heap{verb}_max": 14 for verb in ("ify", "push", "pop", "replace", "pushpop")},
}
KEYWORDS = {
    ("zip", "strict"): 10,
    ("dataclass", "slots"): 10,
    ("dataclass", "kw_only"): 10,
    **{
        (verb + side, "key"): 10
        for verb in ("bisect", "insort")
        for side in ("", "_left", "_right")
    },
}


def needed_by_syntax(error: SyntaxError, source: str) -> list[object] | None:
    # Only a file that fails pays for this import.
    import re

    line = "".join(source.split("\n")[(error.lineno or 1) - 1 :][:1])
    for minor, what, pattern in SYNTAX:
        if minor > sys.version_info.minor and re.match(pattern, line):
            return [minor, what, error.lineno]
    return None


def needed_by_names(nodes: list[ast.AST]) -> list[object] | None:
    needs = []
    for node in nodes:
        if isinstance(node, (ast.Name, ast.Attribute)) and (name := last_name(node)) in FUNCTIONS:
            needs.append((FUNCTIONS[name], name, f"`{name}`", node.lineno))
        elif isinstance(node, ast.Call):
            name = last_name(node)
            for keyword in node.keywords:
                minor = KEYWORDS.get((name, keyword.arg or ""), 0)
                needs.append((minor, name, f"`{name}` with `{keyword.arg}=`", node.lineno))
    needs = [need for need in needs if need[0] > sys.version_info.minor]
    own = bound_names(nodes) if needs else set()
    unmet = [(minor, what, line) for minor, name, what, line in needs if name not in own]
    return list(max(unmet)) if unmet else None
