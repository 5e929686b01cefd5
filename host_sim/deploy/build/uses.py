"""Finds where a program reads its constants, and refuses code in which a number could not stand for one."""

import ast

from host_sim.deploy.build.constants import Constants
from host_sim.deploy.build.parsed_module import Module, imported_by, with_packages
from host_sim.deploy.build.scopes import Binding

_READ_NAMES_BY_TEXT = ("globals", "locals", "vars", "dir", "eval", "exec")


class Uses:
    def __init__(self, modules: dict[str, Module], constants: Constants) -> None:
        self.numbers: dict[ast.AST, int] = {}  # the expressions that read a constant
        self.inlined: set[Binding] = set()  # the bindings that those expressions go through
        self.needed: set[Binding] = set()  # the bindings that something else reads
        self.passed_on: set[str] = set()  # the modules that are used as values
        self.loose_names: set[str] = set()  # all strings, and the attributes read from unknown objects
        self._constants = constants
        self._constant_names = {
            binding.name
            for scopes in constants.scopes.values()
            for binding in scopes.bindings
            if isinstance(constants.of_binding(binding), int)
        }
        for module in modules.values():
            self._scopes = constants.scopes[module.name]
            self._module = module
            self._check_bindings()
            for read in self._scopes.reads:
                self._follow(read)
            for node in self._scopes.parents:
                self._note(node)

    def may_be_a_value(self, module: str) -> bool:
        """Tell whether the program can reach the module as an object, or by its name in a string."""
        return module in self.loose_names or not self.passed_on.isdisjoint(with_packages(module))

    def _check_bindings(self) -> None:
        """Within one file, a constant's name may mean nothing else, in any scope."""
        self._own: dict[str, Binding] = {}
        self._aliases: dict[str, set[str]] = {}  # the modules that each name is bound to somewhere
        meaning_of = self._constants.of_binding
        for binding in self._scopes.bindings:
            if isinstance(meaning := meaning_of(binding), int):
                self._own.setdefault(binding.name, binding)
            elif meaning:
                self._aliases.setdefault(binding.name, set()).add(meaning)
        for binding in self._scopes.bindings:
            first = self._own.get(binding.name, binding)
            imported_again = all(isinstance(each.node, ast.alias) for each in (first, binding))
            if first is not binding and not (imported_again and meaning_of(first) == meaning_of(binding)):
                raise self._module.refusal(
                    binding.node,
                    f"{binding.name} is a constant (line {_line(first)}), and is bound again here",
                )
            if isinstance(binding.node, ast.alias) and isinstance(binding.scope.node, ast.ClassDef):
                self.needed.add(binding)  # It is an attribute of the class.

    def _follow(self, read: ast.Name) -> None:
        """Follow a name, and the attributes after it, as far as they lead through modules."""
        bindings = self._scopes.bindings_of(read)
        meaning = self._constants.of_bindings(bindings)
        if meaning is None:
            self._check_ordinary(read, bindings)
        node: ast.AST = read
        while isinstance(meaning, str):
            parent = self._scopes.parents[node]
            if not isinstance(parent, ast.Attribute):
                self._pass_on(meaning, parent)
                break
            self._check_attribute(meaning, parent)
            node, meaning = parent, self._constants.of_attribute(meaning, parent.attr)
        if not isinstance(meaning, int):
            self.needed.update(bindings)
            return
        if not isinstance(getattr(node, "ctx", None), ast.Load):
            raise self._module.refusal(node, f"{ast.unparse(node)} is a constant, and is changed here")
        if bindings[0].scope is self._scopes.reads[read] and read.lineno < _line(bindings[0]):
            raise self._module.refusal(read, f"{read.id} is read before line {_line(bindings[0])} defines it")
        self.numbers[node] = meaning
        self.inlined.update(bindings)

    def _check_ordinary(self, read: ast.Name, bindings: list[Binding]) -> None:
        parent = self._scopes.parents[read]
        if read.id in self._own:
            raise self._module.refusal(read, f"the constant {read.id} is imported only in another scope")
        if read.id in _READ_NAMES_BY_TEXT and not bindings and not self._is_only_emptied(parent):
            raise self._module.refusal(read, f"{read.id}() could look for a constant that the build removes")
        for module in self._aliases.get(read.id, ()):
            if isinstance(parent, ast.Attribute) and isinstance(
                self._constants.of_attribute(module, parent.attr), int
            ):
                raise self._module.refusal(
                    read,
                    f"{ast.unparse(parent)} may not be the constant: {read.id} does not only name {module}",
                )
        for binding in bindings:
            if isinstance(meaning := self._constants.of_binding(binding), str):
                self.passed_on.add(meaning)

    def _check_attribute(self, module: str, node: ast.Attribute) -> None:
        bindings = self._top_level(module, node.attr)
        meaning = self._constants.of_attribute(module, node.attr)
        if not isinstance(meaning, int):
            self.needed.update(bindings)
        if node.attr == "__dict__" and not self._is_only_emptied(node):
            raise self._module.refusal(node, f"the constants of {module} could be changed through __dict__")
        if not isinstance(meaning, str):
            return
        if not isinstance(node.ctx, ast.Load):
            raise self._module.refusal(node, f"{ast.unparse(node)} names a module, and is changed here")
        if not bindings and not any(meaning in imported_by(each.parent) for each in self._scopes.bindings):
            raise self._module.refusal(node, f"{meaning} is used here, but only another file imports it")

    def _pass_on(self, module: str, user: ast.AST) -> None:
        self.passed_on.add(module)
        if isinstance(user, ast.Call) and ast.unparse(user.func) in ("setattr", "delattr"):
            raise self._module.refusal(
                user, f"{ast.unparse(user.func)}() could change a constant of {module}"
            )

    def _note(self, node: ast.AST) -> None:
        match node:
            case ast.Constant(str(text)):
                self.loose_names.add(text)
            case ast.Attribute(owner, name, context) if node not in self.numbers:
                self.loose_names.add(name)
                if not isinstance(context, ast.Load):
                    self._check_changed_attribute(owner, name)
            case ast.Call(ast.Name("setattr" | "delattr"), [owner, ast.Constant(str(name)), *_]):
                self._check_changed_attribute(owner, name)
            case ast.ImportFrom(module, aliases, level):
                if level or aliases[0].name == "*":
                    raise self._module.refusal(node, "an import must spell out its module and its names")
                for alias in aliases:
                    if not isinstance(self._constants.of_attribute(module or "", alias.name), int):
                        self.needed.update(self._top_level(module or "", alias.name))

    def _check_changed_attribute(self, owner: ast.expr, name: str) -> None:
        if name in self._constant_names and ast.unparse(owner) != "self":
            raise self._module.refusal(
                owner, f"{ast.unparse(owner)}.{name} may be a constant, and is changed here"
            )

    def _is_only_emptied(self, namespace: ast.AST) -> bool:
        """Start-up code frees its heap by `globals().clear()`, which neither reads nor sets a constant."""
        parent = self._scopes.parents[namespace]
        return isinstance(parent, ast.Attribute) and parent.attr == "clear"

    def _top_level(self, module: str, name: str) -> list[Binding]:
        scopes = self._constants.scopes.get(module)
        return scopes.top.bindings.get(name, []) if scopes else []


def _line(binding: Binding) -> int:
    return getattr(binding.node, "lineno", 0)
