"""Finds, by Python's rules of scope, which statements can have given a name its value."""

import ast
from dataclasses import dataclass, field

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


@dataclass(eq=False)
class Scope:
    node: ast.AST
    outer: "Scope | None"
    bindings: "dict[str, list[Binding]]" = field(default_factory=dict)


@dataclass(eq=False)
class Binding:
    """A place that sets or deletes a name, or that declares it `global` or `nonlocal`."""

    name: str
    node: ast.AST
    parent: ast.AST  # for an imported name, the import statement
    scope: Scope


class Scopes:
    def __init__(self, tree: ast.Module) -> None:
        self.top = Scope(tree, None)
        self.bindings: list[Binding] = []
        self.reads: dict[ast.Name, Scope] = {}
        self.parents: dict[ast.AST, ast.AST] = {}
        for statement in tree.body:
            self._visit(statement, tree, self.top)
        for binding in self.bindings:  # A declaration lets its function change a name further out.
            outer = binding.scope.outer
            if isinstance(binding.node, ast.Global) and outer:
                self.top.bindings.setdefault(binding.name, []).append(binding)
            elif isinstance(binding.node, ast.Nonlocal):
                while outer and outer is not self.top:
                    outer.bindings.get(binding.name, []).append(binding)
                    outer = outer.outer

    def bindings_of(self, read: ast.Name) -> list[Binding]:
        """The list is empty for a built-in name."""
        scope: Scope | None = self.reads[read]
        while scope:
            visible = scope is self.reads[read] or not isinstance(scope.node, ast.ClassDef)
            if visible and read.id in scope.bindings:
                return scope.bindings[read.id]
            scope = scope.outer
        return []

    def _visit(self, node: ast.AST, parent: ast.AST, scope: Scope) -> None:
        self.parents[node] = parent
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
            self.reads[node] = scope
            return
        if isinstance(parent, ast.NamedExpr) and node is parent.target:
            while isinstance(scope.node, _COMPREHENSIONS) and scope.outer:
                scope = scope.outer
        for name in _names_bound_by(node):
            binding = Binding(name, node, parent, scope)
            self.bindings.append(binding)
            scope.bindings.setdefault(name, []).append(binding)
        if isinstance(node, (*_FUNCTIONS, ast.ClassDef, *_COMPREHENSIONS)):
            inner = Scope(node, scope)
            for child, is_inside in _parts(node):
                self._visit(child, node, inner if is_inside else scope)
        elif not isinstance(node, ast.Constant):
            for child in ast.iter_child_nodes(node):
                self._visit(child, node, scope)


def _parts(node: ast.AST) -> list[tuple[ast.AST, bool]]:
    """List the parts of a node that opens a scope, and whether each belongs to that new scope."""
    inside: list[ast.AST] = []
    outside: list[ast.AST] = []
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.arguments):
            for part in ast.iter_child_nodes(child):
                (inside if isinstance(part, ast.arg) else outside).append(part)
        elif isinstance(child, ast.comprehension):
            inside += [child.target, *child.ifs]
            (inside if outside else outside).append(child.iter)  # Only the first is evaluated outside.
        elif isinstance(child, ast.stmt) or isinstance(node, (ast.Lambda, *_COMPREHENSIONS)):
            inside.append(child)
        else:
            outside.append(child)
    return [(part, False) for part in outside] + [(part, True) for part in inside]


def _names_bound_by(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Name):
        return [node.id]
    if isinstance(node, ast.arg):
        return [node.arg]
    if isinstance(node, ast.alias):
        return [node.asname or node.name.partition(".")[0]]
    if isinstance(node, ast.Global | ast.Nonlocal):
        return node.names
    name = getattr(node, "name", None) or getattr(node, "rest", None)  # def, class, except, a match pattern
    return [name] if name else []
