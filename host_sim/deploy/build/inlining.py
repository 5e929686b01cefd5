"""Puts numbers in place of constants, and removes the declarations and imports that this leaves idle.

On the chip each distinct name takes some 16 bytes of heap for good, and each imported name takes an entry
in the module that imports it. A number takes neither.
"""

import ast

from host_sim.deploy.build.constants import Constants, is_const_import
from host_sim.deploy.build.import_effects import modules_with_effects
from host_sim.deploy.build.parsed_module import Module, imported_by, with_packages
from host_sim.deploy.build.scopes import Binding
from host_sim.deploy.build.stripping import is_viper
from host_sim.deploy.build.uses import Uses

VIPER_MODULE = "engine.viper"


def inline_constants(modules: dict[str, Module]) -> set[str]:
    """Change the modules in place. Return the names of those that the program imports by a call."""
    constants = Constants(modules)
    uses = Uses(modules, constants)
    with_effects = modules_with_effects(modules, constants.scopes)
    with_effects |= {name for name in modules if uses.may_be_a_value(name)}  # It must be there to be found.
    inliners = [_Inliner(module, constants, uses, with_effects) for module in modules.values()]
    for inliner, module in zip(inliners, modules.values(), strict=True):
        inliner.visit(module.tree)
    return (uses.loose_names & modules.keys()).union(*(inliner.still_loaded for inliner in inliners))


class _Inliner(ast.NodeTransformer):
    def __init__(self, module: Module, constants: Constants, uses: Uses, with_effects: set[str]) -> None:
        self.still_loaded: set[str] = set()
        self._constants, self._uses = constants, uses
        self._scopes = constants.scopes[module.name]
        self._with_effects = with_effects.difference(with_packages(module.name))  # These are loaded by now.
        self._is_passed_on = uses.may_be_a_value(module.name)
        self._bindings = {binding.node: binding for binding in self._scopes.bindings}

    def visit(self, node: ast.AST) -> ast.AST | list[ast.stmt]:
        if node in self._uses.numbers:
            return _number(self._uses.numbers[node])
        if isinstance(node, ast.Import | ast.ImportFrom):
            return [ast.copy_location(statement, node) for statement in self._import(node)]
        if isinstance(node, ast.Assign) and node in self._constants.declared:
            kept = self._definition(self._bindings[node.targets[0]], self._constants.declared[node])
            return [ast.copy_location(statement, node) for statement in kept]
        return self.generic_visit(node)

    def _definition(self, binding: Binding, value: int) -> list[ast.stmt]:
        """A constant stays defined if the program might read it from an object, as in `game.LEVELS`."""
        may_be_read = self._is_passed_on or binding.name in self._uses.loose_names
        if binding in self._uses.needed or (binding.scope is self._scopes.top and may_be_read):
            return [ast.Assign([ast.Name(binding.name, ast.Store())], _number(value))]
        return []

    def _import(self, node: ast.Import | ast.ImportFrom) -> list[ast.stmt]:
        """Return what takes the place of an import. Modules with effects still load, in the same order."""
        statements: list[ast.stmt] = []
        loaded: set[str] = set()
        for alias in node.names:
            binding = self._bindings[alias]
            meaning = self._constants.of_binding(binding)
            single = (
                ast.ImportFrom(node.module, [alias], 0)
                if isinstance(node, ast.ImportFrom)
                else ast.Import([alias])
            )
            if isinstance(meaning, int):
                statements += self._definition(binding, meaning)
            elif not self._is_idle(binding):
                if statements and isinstance(statements[-1], ast.Import | ast.ImportFrom):
                    statements[-1].names.append(alias)
                else:
                    statements.append(single)
                loaded.update(imported_by(single))
                continue
            for name in imported_by(single):
                if name in self._with_effects and name not in loaded and not self._loads_first(node, name):
                    statements.append(ast.Expr(ast.Call(ast.Name("__import__"), [ast.Constant(name)], [])))
                    loaded.add(name)
                    self.still_loaded.add(name)
        return statements

    def _loads_first(self, node: ast.Import | ast.ImportFrom, module: str) -> bool:
        """Tell whether what is left of `from a import b, c` loads the module before any of its names."""
        if not isinstance(node, ast.ImportFrom) or module not in with_packages(node.module or ""):
            return False
        return any(
            not isinstance(self._constants.of_binding(binding), int) and not self._is_idle(binding)
            for binding in (self._bindings[alias] for alias in node.names)
        )

    def _is_idle(self, binding: Binding) -> bool:
        """An import that the source itself never reads is there for its effect, so it is not idle."""
        if is_const_import(binding):
            return True
        if getattr(binding.parent, "module", None) == VIPER_MODULE:
            reads = [read for read in self._scopes.reads if read.id == binding.name]
            return getattr(binding.node, "asname", None) is None and all(map(self._compiler_knows, reads))
        if binding in self._uses.needed or (self._is_passed_on and binding.scope is self._scopes.top):
            return False
        if isinstance(binding.parent, ast.Import) and len(binding.scope.bindings[binding.name]) > 1:
            return False  # `import a.b` and `import a.c` both bind `a`, and one may be there for its effect.
        return binding in self._uses.inlined

    def _compiler_knows(self, read: ast.Name) -> bool:
        """MicroPython never looks up `micropython` in a decorator, nor `ptr8` and its kin in viper code."""
        node = self._scopes.parents[read]
        if read.id == "micropython":
            return node in getattr(self._scopes.parents[node], "decorator_list", ())
        return isinstance(node, ast.arg) or is_viper(node) or is_viper(self._scopes.reads[read].node)


def _number(value: int) -> ast.expr:
    """A negative number is written as a minus and a number, so that it gets brackets in `(-1) ** 2`."""
    return ast.Constant(value) if value >= 0 else ast.UnaryOp(ast.USub(), ast.Constant(-value))
