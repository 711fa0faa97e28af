"""Spares a board's memory the names that only a reader or a type checker needs.

The source cannot say `const` itself, as CPython has no such thing. docs/performance.md has
what this saves.
"""

import ast


def folded(source: str) -> str:
    """Other lines stay as they are: `ast.unparse` adds brackets that make MicroPython allocate."""
    lines = source.splitlines()
    for statement in reversed(ast.parse(source).body):
        if (replacement := _fold(statement)) is not None:
            lines[statement.lineno - 1 : statement.end_lineno] = replacement
    return "\n".join(lines)


def _fold(statement: ast.stmt) -> list[str] | None:
    match statement:
        case ast.Assign([ast.Name("TYPE_CHECKING")]) | ast.If(ast.Name("TYPE_CHECKING"), _, []):
            return []
        case ast.Assign([ast.Tuple(names)], ast.Tuple(values)):
            return _constants(names, values)
        case ast.Assign([name], value):
            return _constants([name], [value])
    return None


def _constants(names: list[ast.expr], values: list[ast.expr]) -> list[str] | None:
    if not all(isinstance(name, ast.Name) for name in names) or not all(map(_is_number, values)):
        return None
    pairs = zip(map(ast.unparse, names), map(ast.unparse, values), strict=True)
    return [f"{name} = const({value})" for name, value in pairs]


def _is_number(value: ast.expr) -> bool:
    if isinstance(value, ast.BinOp):
        return _is_number(value.left) and _is_number(value.right)
    return isinstance(value, ast.Constant) and type(value.value) is int
