"""What a function says or shows of its types. They count only where the problem states none."""

from __future__ import annotations

import _ast as ast

from syntax import last_name, spelling, walk

# The links of LeetCode's nodes. The first row of which the code uses one names the type.
LINKS = (
    ("Node", {"neighbors", "random", "children", "child", "topLeft"}),
    ("TreeNode", {"left", "right"}),
    ("ListNode", {"next"}),
)
EVERY_LINK = {link for _, links in LINKS for link in links} - {"neighbors", "children"}
USUAL_NAMES = {"root": "TreeNode", "subRoot": "TreeNode", "head": "ListNode"}
# These are as often numbers or lists, so they are nodes only in code that follows links.
LIKELY_NAMES = {"headA", "headB", "l", "list", "node", "p", "q", "t", *USUAL_NAMES}


class Guesser:
    def __init__(self, nodes: list[ast.AST]) -> None:
        self.nodes = nodes
        used = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
        self.node_type = next((name for name, links in LINKS if links & used), "")
        if {"left", "next"} <= used:
            self.node_type = "Node"
        self.reads_values = "val" in used

    def of_function(
        self, function: ast.FunctionDef | ast.Lambda, params: list[ast.arg]
    ) -> tuple[list[str], str]:
        """Gives the hint of each parameter and of the result, or nothing where there is none."""
        documented = documented_types(function)
        kinds = [
            spelling(param.annotation) or documented.get(param.arg) or self.of_name(param.arg)
            for param in params
        ]
        stated = spelling(getattr(function, "returns", None)) or documented.get("return")
        given = {param.arg: kind for param, kind in zip(params, kinds) if kind.endswith("Node")}
        return kinds, stated or self.of_result(function, given)

    def of_name(self, name: str) -> str:
        if name == "lists" and self.node_type == "ListNode":
            return "List[ListNode]"
        if name.rstrip("12") in LIKELY_NAMES and self.node_type and self.follows_links_of(name):
            return self.node_type
        return USUAL_NAMES.get(name, "") if self.node_type or self.reads_values else ""

    def follows_links_of(self, name: str) -> bool:
        """Whether the code has `name.val` or the like, or the name is numbered, as `l1` is."""
        owners = (
            it.value
            for it in self.nodes
            if isinstance(it, ast.Attribute) and it.attr in {"val", *EVERY_LINK}
        )
        return name in USUAL_NAMES or name[-1] in "12AB" or name in map(last_name, owners)

    def of_result(self, function: ast.FunctionDef | ast.Lambda, given: dict[str, str]) -> str:
        results = returned_by(function)
        if not results:
            yields = any(isinstance(it, (ast.Yield, ast.YieldFrom)) for it in own_nodes(function))
            return "" if yields or is_stub(function) else "None"
        made = {last_name(it) for it in self.nodes if isinstance(it, ast.Call)}
        kinds = [*sorted(made & {"ListNode", "TreeNode"}), *given.values()]
        if not kinds:
            return ""
        holders = self.holders({"ListNode", "TreeNode", "Node", *given})
        return kinds[0] if any(is_node(result, holders) for result in results) else ""

    def holders(self, known: set[str]) -> set[str]:
        """Adds the variables that are given a node, and the functions that return one."""
        sources = []
        for node in self.nodes:
            if isinstance(node, ast.FunctionDef):
                sources += [(node.name, result) for result in returned_by(node)]
            elif isinstance(node, ast.Assign):
                for target in node.targets:
                    if isinstance(target, ast.Tuple) and isinstance(node.value, ast.Tuple):
                        sources += zip(map(last_name, target.elts), node.value.elts)
                    else:
                        sources.append((last_name(target), node.value))
        while more := {name for name, value in sources if name and is_node(value, known)} - known:
            known = known | more
        return known


def is_node(value: ast.expr, holders: set[str]) -> bool:
    if isinstance(value, ast.BoolOp):
        return is_node(value.values[-1], holders)
    if isinstance(value, ast.IfExp):
        return is_node(value.body, holders) or is_node(value.orelse, holders)
    is_link = isinstance(value, ast.Attribute) and value.attr in EVERY_LINK
    return is_link or last_name(value) in holders


def own_nodes(function: ast.AST) -> list[ast.AST]:
    return walk(function, lambda node: not isinstance(node, (ast.FunctionDef, ast.Lambda)))


def is_stub(function: ast.FunctionDef | ast.Lambda) -> bool:
    """Whether it does nothing but raise, as a starter does, and so tells nothing of its result."""
    if isinstance(function, ast.Lambda):
        return False
    *docstring, last = function.body
    return isinstance(last, ast.Raise) and all(
        isinstance(it, ast.Expr) and isinstance(it.value, ast.Constant) for it in docstring
    )


def returned_by(function: ast.FunctionDef | ast.Lambda) -> list[ast.expr]:
    if isinstance(function, ast.Lambda):
        return [function.body]
    results = (it.value for it in own_nodes(function) if isinstance(it, ast.Return))
    return [it for it in results if it and not (isinstance(it, ast.Constant) and it.value is None)]


def documented_types(function: ast.FunctionDef | ast.Lambda) -> dict[str, str]:
    """Reads the lines `:type name: T` and `:rtype: T` of LeetCode's older snippets."""
    first = function.body[0] if isinstance(function, ast.FunctionDef) else None
    if not (isinstance(first, ast.Expr) and isinstance(first.value, ast.Constant)):
        return {}
    types = {}
    for line in str(first.value.value).splitlines():
        label, _, kind = line.strip().removeprefix(":").partition(":")
        if label == "rtype":
            types["return"] = kind.strip()
        elif label.startswith("type "):
            for name in label.removeprefix("type ").split(","):
                types[name.strip()] = kind.strip()
    return types
