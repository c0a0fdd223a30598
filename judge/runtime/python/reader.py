"""Compiles a source file without running it, and says what it defines.

It is given the file's name. It writes the bytecode and its findings into the working folder;
`language/python/reading.rs` reads those.
"""

from __future__ import annotations
import __future__

import _ast as ast
import marshal
import sys

import implicit
import outline
import syntax
import versions

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType

CODE_FILE = "code"
FINDINGS_FILE = "findings"
# The newest version of the format that never refers back to an earlier value.
PLAIN_FORMAT = 2


def global_names(code: CodeType) -> set[str]:
    """Gives the names of globals, attributes and modules in the code and in its functions."""
    inner = (global_names(it) for it in code.co_consts if isinstance(it, type(code)))
    return set(code.co_names).union(*inner)


def read(name: str, source: str) -> list[object]:
    tree = syntax.parse(source, name)
    # Hints are never evaluated, as in LeetCode's Python 3.14.
    code = compile(source, name, "exec", __future__.annotations.compiler_flag, dont_inherit=True)
    nodes = syntax.walk(tree)
    mentioned = global_names(code)
    # A file may have a `SortedList` of its own, and must then work offline.
    own = {it.name for it in tree.body if isinstance(it, ast.ClassDef) and not it.bases}
    # A local variable or an attribute that is named `count` must not cost an import.
    names = sorted((mentioned & syntax.loaded_names(nodes)) - own)
    with open(CODE_FILE, "wb") as file:
        marshal.dump((code, names), file)
    classes, functions = outline.of_module(tree, nodes)
    uses_sorted = "sortedcontainers" in mentioned or any(it in names for it in implicit.SORTED)
    return [None, versions.needed_by_names(nodes), uses_sorted, classes, functions]


def failure(error: Exception, source: str) -> list[object]:
    if not isinstance(error, SyntaxError):
        return [[f"{type(error).__name__}: {error}", None, None], None, False, [], []]
    fault = [f"{type(error).__name__}: {error.msg}", error.lineno, max(error.offset or 1, 1)]
    return [fault, versions.needed_by_syntax(error, source), False, [], []]


def main(name: str) -> None:
    with open(name, encoding="utf-8") as file:
        source = file.read()
    try:
        findings = read(name, source)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        findings = failure(error, source)
    with open(FINDINGS_FILE, "wb") as out:
        marshal.dump(findings, out, PLAIN_FORMAT)


if __name__ == "__main__":
    main(sys.argv[1])
