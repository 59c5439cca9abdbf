"""`check_source.py FILE...` exits with 65 at a syntax error. Otherwise it prints the interpreter's path, the modules
that the first file needs and this interpreter lacks, and the paths of the local modules. A zero byte ends each."""
import _ast
import os
import sys

SYNTAX_ERROR = 65


def parsed(path: str, flags: int = _ast.PyCF_ONLY_AST) -> object:
    with open(path, "rb") as source:
        return compile(source.read(), path, "exec", flags)


def imports_in(tree: object) -> "list[tuple[int, str]]":
    """How many leading dots each module's name has, and the rest of it. The ast module is slow to import."""
    found, nodes = [], [tree]
    while nodes:
        node = nodes.pop()
        if isinstance(node, _ast.Import):
            found += [(0, alias.name) for alias in node.names]
        elif isinstance(node, _ast.ImportFrom):
            found += [(node.level, f"{node.module or ''}.{alias.name}") for alias in node.names]
        for block in ("body", "orelse", "handlers", "finalbody", "cases"):
            nodes += getattr(node, block, [])
    return found


def files_imported_by(path: str, folders: "list[str]") -> "list[str]":
    try:
        imports = imports_in(parsed(path))
    except (SyntaxError, ValueError, OSError, RecursionError):
        return []  # The run will tell, if it gets that far.
    files: "list[str]" = []
    for dots, name in imports:
        for place in [os.path.join(path, *[".."] * dots)] if dots else folders:
            for part in name.strip(".").split("."):
                place = os.path.normpath(os.path.join(place, part))
                files += filter(os.path.isfile, (place + ".py", place + "/__init__.py"))
    return files


def missing_imports_of(path: str, folders: "list[str]") -> "list[str]":
    """Only those at the top level, as a script may do without any other."""
    sys.path[:1] = folders
    statements = [each for each in getattr(parsed(path), "body") if isinstance(each, (_ast.Import, _ast.ImportFrom))]
    names = {name.split(".")[0] for each in statements for _, name in imports_in(each)}.difference(sys.modules)
    return [name for name in names if not any(finder.find_spec(name, None) for finder in sys.meta_path)]


def main(files: "list[str]") -> None:
    try:
        for path in files:
            parsed(path, 0)
    except (SyntaxError, ValueError) as error:
        sys.excepthook(type(error), error.with_traceback(None), None)
        sys.exit(SYNTAX_ERROR)
    folders = [os.path.dirname(os.path.realpath(path)) for path in files]
    folders += filter(None, os.environ.get("PYTHONPATH", "").split(":"))
    for path in files:
        files += sorted(set(files_imported_by(path, folders)).difference(files))
    missing = " ".join(missing_imports_of(files[0], folders))
    sys.stdout.buffer.write(b"".join(os.fsencode(path) + b"\0" for path in [sys.executable, missing, *files]))


main(sys.argv[1:])
