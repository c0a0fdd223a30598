"""Syntax trees, from the part of `ast` that is built in. The rest takes longer to load than a
submission takes to read.
"""

from __future__ import annotations

import _ast as ast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def parse(source: str, name: str) -> ast.Module:
    tree = compile(source, name, "exec", ast.PyCF_ONLY_AST, dont_inherit=True)
    assert isinstance(tree, ast.Module)
    return tree


def walk(root: ast.AST, enters: Callable[[ast.AST], bool] = bool) -> list[ast.AST]:
    """Gives the root and the nodes below it, but none below a node that it must not enter."""
    nodes = [root]
    for node in nodes:
        if node is root or enters(node):
            for field in node._fields:
                value = getattr(node, field, None)
                children = value if isinstance(value, list) else [value]
                nodes += [child for child in children if isinstance(child, ast.AST)]
    return nodes


def loaded_names(nodes: list[ast.AST]) -> set[str]:
    return {it.id for it in nodes if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Load)}


def bound_names(nodes: list[ast.AST]) -> set[str]:
    """Gives the names that the code defines for itself, in any scope. Imports do not count."""
    names = set()
    for node in nodes:
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            names.add(node.name)
        elif isinstance(node, ast.arg):
            names.add(node.arg)
        elif isinstance(node, (ast.Name, ast.Attribute)) and isinstance(node.ctx, ast.Store):
            names.add(last_name(node))
    return names


def last_name(node: ast.AST) -> str:
    """Gives `c` for `c`, `a.b.c` and `a.c(d)`, and nothing for other expressions."""
    if isinstance(node, ast.Call):
        return last_name(node.func)
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.id if isinstance(node, ast.Name) else ""


def spelling(hint: ast.AST | None) -> str:
    """Gives a type hint as text, without the modules of its names."""
    if isinstance(hint, ast.Constant):
        return str(hint.value)
    if isinstance(hint, ast.Subscript):
        return f"{spelling(hint.value)}[{spelling(hint.slice)}]"
    if isinstance(hint, ast.Tuple):
        return ",".join(map(spelling, hint.elts))
    if isinstance(hint, ast.List):
        return f"[{','.join(map(spelling, hint.elts))}]"
    if isinstance(hint, ast.BinOp):
        return f"{spelling(hint.left)}|{spelling(hint.right)}"
    return last_name(hint) if hint else ""
