"""Writes a syntax tree as source again, with each statement on the line where it began.

So the line numbers in a traceback from the chip are those of the checkout.
"""

import ast
import copy


def unparse_in_place(tree: ast.Module) -> str:
    lines: list[str] = []
    for statement in tree.body:
        _statement(lines, statement, 0)
    return "".join(line + "\n" for line in lines)


def _put(lines: list[str], number: int, depth: int, text: str) -> None:
    lines.extend([""] * (number - 1 - len(lines)))
    lines.extend(" " * depth + line for line in text.split("\n"))


def _block(lines: list[str], statements: list[ast.stmt], depth: int) -> None:
    if not statements:
        lines[-1] += " pass"
    for statement in statements:
        _statement(lines, statement, depth)


def _simple(node: ast.AST) -> str:
    """MicroPython assigns `a, b = c, d` without making a tuple, but only if there are no brackets."""
    if isinstance(node, ast.Assign) and isinstance(node.value, ast.Tuple):
        return " = ".join(
            ast.unparse(part)[1:-1] if isinstance(part, ast.Tuple) and part.elts else ast.unparse(part)
            for part in (*node.targets, node.value)
        )
    return ast.unparse(node)


def _statement(lines: list[str], node: ast.stmt | ast.ExceptHandler, depth: int, prefix: str = "") -> None:
    body = getattr(node, "body", None)
    if body is None:
        if node.lineno <= len(lines):  # It shares its line, as in `if a: b` or `a; b`.
            lines[-1] += (" " if lines[-1].endswith(":") else "; ") + _simple(node)
        else:
            _put(lines, node.lineno, depth, _simple(node))
        return
    for decorator in getattr(node, "decorator_list", ()):
        _put(lines, getattr(decorator, "lineno", 0), depth, "@" + ast.unparse(decorator))
    head = copy.copy(node)
    vars(head).update(body=[], orelse=[], handlers=[], finalbody=[], decorator_list=[])
    _put(lines, node.lineno, depth, prefix + ast.unparse(head).strip())
    _block(lines, body, depth + 1)
    for handler in getattr(node, "handlers", ()):
        _statement(lines, handler, depth)
    otherwise = getattr(node, "orelse", [])
    if isinstance(node, ast.If) and len(otherwise) == 1 and isinstance(otherwise[0], ast.If):
        _statement(lines, otherwise[0], depth, "el")
    elif otherwise:
        _clause(lines, "else:", otherwise, depth)
    if isinstance(node, ast.Try) and (node.finalbody or not node.handlers):
        _clause(lines, "finally:", node.finalbody, depth)


def _clause(lines: list[str], word: str, statements: list[ast.stmt], depth: int) -> None:
    _put(lines, 0, depth, word)
    _block(lines, statements, depth + 1)
