"""Tells whether loading a module does anything but define names. If it may, its import has to stay."""

import ast

from host_sim.deploy.build.parsed_module import Module, imported_by
from host_sim.deploy.build.scopes import Scopes

_HARMLESS_CALLS = {"bytearray", "bytes", "len", "max", "min", "object", "range", "tuple"}
_HARMLESS_DECORATORS = {"classmethod", "property", "staticmethod", "micropython.native", "micropython.viper"}


def modules_with_effects(modules: dict[str, Module], scopes: dict[str, Scopes]) -> set[str]:
    """A module outside the program is one of the runtime's own, and loading those changes nothing."""
    found = {name for name, module in modules.items() if not _only_defines(module.tree.body, scopes[name])}
    imports = {
        name: {other for statement in module.tree.body for other in imported_by(statement)}
        for name, module in modules.items()
    }
    # A module's own packages are left out here, because whoever imports the module names them too.
    while more := {
        name
        for name in modules.keys() - found
        if any(not name.startswith(other + ".") for other in imports[name] & found)
    }:
        found |= more
    return found


def _only_defines(statements: list[ast.stmt], scopes: Scopes, in_class: bool = False) -> bool:
    for statement in statements:
        if not set(map(ast.unparse, getattr(statement, "decorator_list", ()))) <= _HARMLESS_DECORATORS:
            return False
        match statement:
            case ast.Import() | ast.ImportFrom():
                harmless = not in_class
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                harmless = statement.name != "__init_subclass__" and _is_harmless(statement.args, scopes)
            case ast.ClassDef(_, bases, [], body):
                harmless = all(_is_harmless(base, scopes) for base in bases) and _only_defines(
                    body, scopes, True
                )
            case _:
                harmless = isinstance(statement, ast.Assign | ast.Pass) and _is_harmless(statement, scopes)
        if not harmless:
            return False
    return True


def _is_harmless(code: ast.AST, scopes: Scopes) -> bool:
    for node in ast.walk(code):
        match node:
            case ast.Attribute(ctx=ast.Store()) | ast.Subscript(ctx=ast.Store()):
                return False
            case ast.Call(ast.Name("const")):
                pass
            case ast.Call(ast.Name(name) as function) if name in _HARMLESS_CALLS:
                if scopes.bindings_of(function):
                    return False
            case ast.Call():
                return False
    return True
