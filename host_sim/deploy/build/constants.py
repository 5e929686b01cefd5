"""Finds the constants of a program, and works out which names stand for a constant or for a module.

A constant is a name declared at the top level of a module as `NAME = const(...)`.
"""

import ast

from host_sim.deploy.build.parsed_module import Module, with_packages
from host_sim.deploy.build.scopes import Binding, Scopes

Meaning = int | str | None  # a constant's value, a module's name, or None for anything else

CONST_MODULE = "engine.const"
_ARITHMETIC = (ast.BinOp, ast.UnaryOp, ast.Constant, ast.Name, ast.operator, ast.unaryop, ast.Load)


class Constants:
    def __init__(self, modules: dict[str, Module]) -> None:
        self.scopes = {name: Scopes(module.tree) for name, module in modules.items()}
        self.declared: dict[ast.AST, int] = {}  # the value of each declaration
        self._known = {package for name in modules for package in with_packages(name)}
        self._following: list[Binding] = []
        for module in modules.values():
            self._read_declarations(module)

    def of_binding(self, binding: Binding) -> Meaning:
        node, parent = binding.node, binding.parent
        if not isinstance(node, ast.alias):
            return self.declared.get(parent)
        if not isinstance(parent, ast.ImportFrom):
            name = node.name if node.asname else binding.name
            return name if name in self._known else None
        self._following.append(binding)
        meaning = self.of_attribute(parent.module or "", node.name)
        self._following.pop()
        return meaning

    def of_bindings(self, bindings: list[Binding]) -> Meaning:
        """A name has a meaning only if all that bind it agree."""
        meanings = {self.of_binding(binding) for binding in bindings}
        return meanings.pop() if len(meanings) == 1 else None

    def of_attribute(self, module: str, name: str) -> Meaning:
        bindings = self.scopes[module].top.bindings.get(name, []) if module in self.scopes else []
        if bindings := [binding for binding in bindings if binding not in self._following]:
            return self.of_bindings(bindings)
        return f"{module}.{name}" if f"{module}.{name}" in self._known else None

    def _read_declarations(self, module: Module) -> None:
        scopes = self.scopes[module.name]
        values: dict[str, int] = {}
        markers = set()
        for statement in module.tree.body:
            match statement:
                case ast.Assign([ast.Name(name)], ast.Call(ast.Name("const") as marker, [argument], [])):
                    bindings = scopes.bindings_of(marker)
                    if not bindings or not all(map(is_const_import, bindings)):
                        raise module.refusal(marker, f"`const` must come from {CONST_MODULE} or micropython")
                    if name.startswith("__"):  # Inside a class, CPython would read it as another name.
                        raise module.refusal(marker, f"the constant {name} begins with two underscores")
                    values[name] = self.declared[statement] = _evaluate(module, argument, values)
                    markers.add(marker)
        for node in scopes.parents:
            match node:
                case ast.Name("const", ast.Load()) if node not in markers:
                    pass
                case ast.Attribute(ast.Name("micropython"), "const") | ast.alias("const", str()):
                    pass
                case _:
                    continue
            raise module.refusal(node, "`const` may only be used as `NAME = const(...)`, at the top level")


def is_const_import(binding: Binding) -> bool:
    return (
        isinstance(binding.parent, ast.ImportFrom)
        and binding.parent.module in (CONST_MODULE, "micropython")
        and ast.unparse(binding.node) == "const"
    )


def _evaluate(module: Module, expression: ast.expr, earlier: dict[str, int]) -> int:
    """MicroPython's own compiler allows no more than this inside `const(...)`."""
    text = ast.unparse(expression)
    for node in ast.walk(expression):
        if not isinstance(node, _ARITHMETIC) or (isinstance(node, ast.Name) and node.id not in earlier):
            raise module.refusal(
                expression, f"const({text}) is not arithmetic on numbers and this module's earlier constants"
            )
    try:
        value = eval(text, {}, earlier)
    except (ArithmeticError, TypeError, ValueError):
        value = None
    if type(value) is not int:
        raise module.refusal(expression, f"const({text}) is not a whole number")
    return value
