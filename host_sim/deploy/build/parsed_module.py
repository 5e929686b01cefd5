"""One module of the device's program, as the steps of the build pass it on."""

import ast


class UnsafeCode(ValueError):
    """The build cannot keep this code equal to its source."""


class Module:
    def __init__(self, path: str, text: str) -> None:
        self.path = path
        self.name = module_name_of(path)
        self.is_package = path.endswith("/__init__.py")
        self.tree = ast.parse(text, path)

    def refusal(self, node: ast.AST, cause: str) -> UnsafeCode:
        return UnsafeCode(f"{self.path}:{getattr(node, 'lineno', 1)}: cannot be built: {cause}")


def module_name_of(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def with_packages(name: str) -> list[str]:
    """List what importing a module loads first, and the module: "a.b" gives "a" and "a.b"."""
    parts = name.split(".")
    return [".".join(parts[: count + 1]) for count in range(len(parts))]


def imported_by(statement: ast.AST) -> list[str]:
    """List the modules that an import may load. In `from a import b`, "a.b" may or may not be a module."""
    if isinstance(statement, ast.Import):
        names = [alias.name for alias in statement.names]
    elif isinstance(statement, ast.ImportFrom):
        names = [f"{statement.module}.{alias.name}" for alias in statement.names]
    else:
        names = []
    return [each for name in names for each in with_packages(name)]
