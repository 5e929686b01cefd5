"""Removes what only people and type checkers read.

That is docstrings, annotations, `__all__`, the blocks under `if TYPE_CHECKING:`, and the methods that only
say what a subclass must supply. Comments are already gone from a syntax tree.
"""

import ast

from host_sim.deploy.build.parsed_module import Module

_VIPER = "micropython.viper"
_MACHINE_CODE = (_VIPER, "micropython.native")
_POINTERS = ("ptr8", "ptr16", "ptr32")
_REMOVED_NAMES = ("TYPE_CHECKING", "__all__", "__doc__", "__annotations__")
_ACTIONS = (ast.Call, ast.NamedExpr, ast.Yield, ast.YieldFrom, ast.Await)


def strip(module: Module, viper: bool) -> None:
    """Without `viper`, as under CircuitPython, functions marked for machine code become ordinary ones."""
    _Stripper(module, viper).visit(module.tree)
    for node in ast.walk(module.tree):
        if isinstance(node, ast.Match | ast.TryStar):
            raise module.refusal(node, "MicroPython has neither `match` nor `except*`")
        if isinstance(node, ast.JoinedStr) and "\n" in ast.unparse(node):
            raise module.refusal(node, "this f-string cannot be written on one line")
        if isinstance(node, ast.Name | ast.Attribute | ast.alias):
            name = getattr(node, "id", None) or getattr(node, "attr", None) or getattr(node, "name", None)
            if name in _REMOVED_NAMES:
                raise module.refusal(node, f"{name} is used here, but the build removes it")


def is_viper(node: ast.AST) -> bool:
    return isinstance(node, ast.FunctionDef) and _VIPER in map(ast.unparse, node.decorator_list)


class _Stripper(ast.NodeTransformer):
    def __init__(self, module: Module, viper: bool) -> None:
        self._module, self._viper = module, viper
        self._inside: list[ast.stmt] = []  # the functions and classes around the node being visited

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> ast.AST | None:
        if (
            self._inside
            and isinstance(self._inside[-1], ast.ClassDef)
            and _is_abstract(self._inside[-1], node)
        ):
            return None
        if not self._viper:
            if is_viper(node):
                _PointerRemover().visit(node)
            node.decorator_list = [d for d in node.decorator_list if ast.unparse(d) not in _MACHINE_CODE]
        if not is_viper(node):  # Viper's annotations choose machine types, so they stay.
            self._check_annotation(node.returns)
            node.returns = None
            for parameter in ast.walk(node.args):
                if isinstance(parameter, ast.arg):
                    self._check_annotation(parameter.annotation)
                    parameter.annotation = None
        return self._visit_inside(node)

    def visit_AsyncFunctionDef(self, node: ast.AsyncFunctionDef) -> ast.AST | None:
        return self.visit_FunctionDef(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        return self._visit_inside(node)

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        if self._inside or len(node.targets) > 1 or not isinstance(node.targets[0], ast.Name):
            return node
        if node.targets[0].id == "__all__" and _only_reads(node.value):
            return None
        return None if ast.unparse(node) == "TYPE_CHECKING = False" else node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        self._check_annotation(node.annotation)
        if node.value:
            return self.visit_Assign(ast.copy_location(ast.Assign([node.target], node.value), node))
        self._check_annotation(node.target)
        if node.simple and self._inside and not isinstance(self._inside[-1], ast.ClassDef):
            node.annotation = ast.Constant(0)  # The line stays, because it makes the name a local variable.
            return node
        return None

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else node

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        if not (isinstance(node.test, ast.Name) and node.test.id == "TYPE_CHECKING"):
            return self.generic_visit(node)
        if self._inside and not isinstance(self._inside[-1], ast.ClassDef):
            # Even code that never runs can make a name local, or the function a generator.
            raise self._module.refusal(node, "`if TYPE_CHECKING:` must stand outside functions")
        node.body = []
        self.generic_visit(node)
        return node.orelse

    def _visit_inside(self, node: ast.stmt) -> ast.AST:
        self._inside.append(node)
        self.generic_visit(node)
        self._inside.pop()
        return node

    def _check_annotation(self, node: ast.expr | None) -> None:
        if node and not _only_reads(node):
            raise self._module.refusal(node, "this annotation runs code, but the build removes annotations")


class _PointerRemover(ast.NodeTransformer):
    """In plain Python, a pointer to a buffer is that buffer."""

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        return node.args[0] if ast.unparse(node.func) in _POINTERS else node


def _is_abstract(owner: ast.ClassDef, method: ast.FunctionDef | ast.AsyncFunctionDef) -> bool:
    """In a class with a base, such a method may be there to hide an inherited one."""
    statements = method.body[bool(ast.get_docstring(method)) :]
    is_plain = not (owner.bases or method.decorator_list)
    return is_plain and [ast.unparse(each) for each in statements] == ["raise NotImplementedError"]


def _only_reads(expression: ast.expr) -> bool:
    return not any(isinstance(node, _ACTIONS) for node in ast.walk(expression))
