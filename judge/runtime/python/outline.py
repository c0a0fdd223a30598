"""The classes and functions that a module defines, as lists that the judge reads."""

from __future__ import annotations

import _ast as ast

import hints
from syntax import last_name, spelling, walk

# What `*args` is taken to stand for, at most.
MAX_STARRED = 6


def of_module(tree: ast.Module, nodes: list[ast.AST]) -> tuple[list[object], list[object]]:
    """Where a name is defined twice the later definition counts, as it does in a run."""
    guesser = hints.Guesser(nodes)
    classes: dict[str, dict[str, list[object]]] = {}
    for statement in statements(tree.body):
        if isinstance(statement, ast.ClassDef):
            members: dict[str, list[object]] = {}
            for base in reversed(statement.bases):
                members.update(classes.get(last_name(base), {}))
            if "dataclass" in map(last_name, statement.decorator_list):
                members["__init__"] = dataclass_constructor(statement)
            members.update(functions_in(statement.body, guesser, has_self=True))
            classes[statement.name] = members
    functions = functions_in(tree.body, guesser, has_self=False)
    return [[name, named(members)] for name, members in classes.items()], named(functions)


def named(functions: dict[str, list[object]]) -> list[object]:
    return [[name, *rest] for name, rest in functions.items()]


def statements(body: list[ast.stmt]) -> list[ast.stmt]:
    """Gives the statements of a block, with those under `if` and `try`, but not a script's own."""
    found = []
    for statement in body:
        if isinstance(statement, ast.Try):
            found += statements(statement.body)
        elif not isinstance(statement, ast.If):
            found.append(statement)
        elif "__name__" not in map(last_name, walk(statement.test)):
            found += statements(statement.orelse + statement.body)
    return found


def functions_in(
    body: list[ast.stmt], guesser: hints.Guesser, *, has_self: bool
) -> dict[str, list[object]]:
    functions = {}
    for statement in statements(body):
        if isinstance(statement, ast.FunctionDef):
            decorators = set(map(last_name, statement.decorator_list))
            if decorators.isdisjoint(("property", "cached_property", "setter")):
                takes_self = has_self and "staticmethod" not in decorators
                functions[statement.name] = function(statement, guesser, has_self=takes_self)
        elif isinstance(statement, ast.Assign):
            value = statement.value
            for name in map(last_name, statement.targets):
                if isinstance(value, ast.Lambda):
                    functions[name] = function(value, guesser, has_self=has_self)
                elif isinstance(value, ast.Name) and value.id in functions:
                    functions[name] = functions[value.id]
    return functions


def function(
    node: ast.FunctionDef | ast.Lambda, guesser: hints.Guesser, *, has_self: bool
) -> list[object]:
    """Gives the parameters, how many must be given, the result, and the methods that it uses."""
    every = node.args.posonlyargs + node.args.args
    own = every[1:] if has_self else every
    kinds, returns = guesser.of_function(node, own)
    params = [[param.arg, kind] for param, kind in zip(own, kinds)]
    required = max(len(own) - len(node.args.defaults), 0)
    if node.args.vararg:
        params += [["_", ""]] * MAX_STARRED
    owners = {"Solution", *(param.arg for param in every[:1])}
    inside = walk(node)
    callees = [it.func for it in inside if isinstance(it, ast.Call)]
    calls, mentions = (
        sorted(
            {
                it.attr
                for it in nodes
                if isinstance(it, ast.Attribute) and last_name(it.value) in owners
            }
        )
        for nodes in (callees, inside)
    )
    return [params, required, returns, calls, mentions]


def dataclass_constructor(node: ast.ClassDef) -> list[object]:
    fields = [it for it in node.body if isinstance(it, ast.AnnAssign)]
    params = [[last_name(field.target), spelling(field.annotation)] for field in fields]
    return [params, sum(field.value is None for field in fields), "None", [], []]
