"""What a program can use of `bot` and `cogs`, a line for each name: `python -m tests.surface` prints it."""

import ast
import sys
from pathlib import Path


def _parameters(node):
    """In order, with `*` before the keyword-only ones and `=` after those that can be left out."""
    given = node.args
    positional = [each.arg for each in (*given.posonlyargs, *given.args)]
    required = len(positional) - len(given.defaults)
    names = [name + "=" * (index >= required) for index, name in enumerate(positional)]
    keywords = [
        each.arg + "=" * bool(default)
        for each, default in zip(given.kwonlyargs, given.kw_defaults, strict=True)
    ]
    return [name for name in names if name not in ("self", "cls")] + (["*", *keywords] if keywords else [])


def _lines(body, prefix):
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            if node.name == "__init__" or not node.name.startswith("_"):
                yield " ".join([prefix + node.name, *_parameters(node)])
        elif isinstance(node, ast.ClassDef):
            if not node.name.startswith("_"):
                yield prefix + node.name
                yield from _lines(node.body, f"{prefix}{node.name}.")
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            for target in getattr(node, "targets", None) or [node.target]:
                for name in (each.id for each in ast.walk(target) if isinstance(each, ast.Name)):
                    if name == "__all__":
                        yield from (prefix + each for each in ast.literal_eval(node.value))
                    elif not name.startswith("_"):
                        yield prefix + name


def surface(root):
    for path in sorted([*root.glob("bot/**/*.py"), *root.glob("cogs/**/*.py")]):
        module = ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
        if "._" not in module:
            yield module
            yield from _lines(ast.parse(path.read_text(encoding="utf-8")).body, f"{module}:")


if __name__ == "__main__":
    print(*dict.fromkeys(surface(Path(sys.argv[1] if sys.argv[1:] else "."))), sep="\n")
