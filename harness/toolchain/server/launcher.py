"""`launcher.py SCRIPT ARGUMENTS...` runs a script as Python would, and marks an uncaught exception for flipcheck.

Asked to serve, it loads server.c, which copies or restores the whole interpreter for each case. So whatever a case
does to a module, a builtin or a stream is gone before the next.
"""
import atexit
import gc
import os
import sys

TYPE_CHECKING = False  # Importing typing would make every fork larger.
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any

# Standard modules whose import has no effect that a script could tell from its own import of them.
PRELOADABLE = set(
    """__future__ array bisect cmath collections copy dataclasses datetime decimal enum fractions functools heapq io
    itertools math numbers operator pprint queue random re statistics string struct threading time types
    typing""".split()
)
MAKERS_OF_FILES = "open", "fdopen", "FileIO", "BufferedWriter", "TextIOWrapper", "flipcheck_case"
# Run as a script of its own, this would reach the recursion limit exactly.
DEPTH_PROBE = """
def dive(depth):
    try:
        return dive(depth + 1)
    except RecursionError:
        return depth
depth = dive(2)
"""


def names_in(code: "CodeType") -> "set[str]":
    return set(code.co_names).union(*(names_in(each) for each in code.co_consts if isinstance(each, type(code))))


def preload_modules(code: "CodeType", local: "set[str]") -> None:
    """An import opens files, which a case can do only in a fork of its own."""
    # A site's start-up may have seeded it, and then every case would share that seed.
    sys.modules.pop("random", None)
    for name in PRELOADABLE.intersection(names_in(code)).difference(local):
        __import__(name)


def load_server(local: "set[str]") -> "Any":
    """Returns a function that starts to serve, and gives a case's arguments."""
    before = set(sys.modules)
    import ctypes

    # A module that ctypes has loaded must not hide the user's own of that name.
    for name in local.intersection(sys.modules).difference(before):
        del sys.modules[name]
    serve = ctypes.CDLL(os.path.join(os.path.dirname(__file__), "server", "server.so")).flipcheck_serve
    serve.restype, serve.argtypes = None, [ctypes.c_int, ctypes.POINTER(ctypes.c_char_p)]
    arguments = (ctypes.c_char_p * (len(sys.argv) - 2))()

    def start() -> "list[str]":
        serve(len(arguments), arguments)
        return [os.fsdecode(word or b"") for word in arguments]

    return start


def hide_own_frames(depth_reached: int) -> None:
    """The script starts a few calls deep, so the recursion limit is that much higher than it seems."""
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    hidden = get_limit() - depth_reached
    set_limit(get_limit() + hidden)
    sys.getrecursionlimit = lambda: get_limit() - hidden
    sys.setrecursionlimit = lambda limit: set_limit(limit + hidden if 0 < limit < 2**31 - hidden else limit)


def mark_exception(kind: type) -> None:
    flush_streams()
    os.write(2, f"\0flipcheck-exception:{kind.__name__}\0".encode())  # See process/watch.hpp.


def mark_exceptions_of_threads() -> None:
    """A script that recurses deeply often runs in a thread, whose death leaves the exit code at 0."""
    import threading

    report = threading.excepthook

    def report_and_mark(death: "threading.ExceptHookArgs") -> None:
        report(death)
        if not issubclass(death.exc_type, SystemExit):
            mark_exception(death.exc_type)

    threading.excepthook = report_and_mark


def exit_code_of(error: BaseException) -> int:
    if not isinstance(error, SystemExit):
        frames = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        mark_exception(type(error))
    elif error.code is None or isinstance(error.code, int):
        return (error.code or 0) & 0xFF
    else:
        print(error.code, file=sys.stderr)
    return 1


def is_large_table(value: "Any") -> bool:
    return type(value) in (list, tuple, set, dict, bytearray) and len(value) > 10_000


def wind_up(names: "dict[str, object]", collects: bool) -> None:
    """The steps of Python's own exit that a script can see. The rest would take longer than a case."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    flush_streams()
    # Files that the script left open are flushed as they are dropped, the latest first. A sieve is neither freed
    # nor searched for cycles, as that would take as long as it took to make.
    tables = [name for name, value in names.items() if is_large_table(value)]
    for name in reversed(list(names)):
        if name != "__builtins__" and name not in tables:
            names[name] = None
    if collects and not tables:
        gc.collect()
    flush_streams()


def flush_streams() -> None:
    for stream in (sys.stdout, sys.stderr, sys.__stdout__):
        if hasattr(stream, "flush") and not getattr(stream, "closed", False):
            stream.flush()


def launch(script: str, arguments: "list[str]") -> None:
    with open(script, "rb") as source:
        code = compile(source.read(), script, "exec")
    folder = os.path.dirname(os.path.realpath(script))
    start_serving = None
    if os.environ.pop("FLIPCHECK_SERVER", None):
        os.environ["TMPDIR"] = "/proc/self/cwd"
        places = filter(os.path.isdir, [folder, *os.environ.get("PYTHONPATH", "").split(":")])
        local = {name.split(".")[0] for place in places for name in os.listdir(place)}
        start_serving = load_server(local)
        preload_modules(code, local)
    sys.path[0] = folder
    sys.argv = [script, *arguments]
    if "threading" in names_in(code):
        mark_exceptions_of_threads()
    main = type(sys)("__main__")
    main.__dict__.update(__file__=script, __builtins__=sys.modules["builtins"])
    sys.modules["flipcheck_server"], sys.modules["__main__"] = sys.modules["__main__"], main

    if sys.implementation.name == "cpython":  # PyPy limits the stack's bytes, and not its calls.
        probe: "dict[str, Any]" = {}
        exec(DEPTH_PROBE, probe)
        hide_own_frames(probe["depth"])
    # flipcheck's own launcher for generators has no state until it is called.
    generator: "dict[str, Any]" = {"__name__": "flipcheck_launcher"}
    if "flipcheck_case" in code.co_names:
        exec(code, generator)

    if start_serving:
        # Once frozen, the interpreter's own objects cost a collection nothing. PyPy would visit them all.
        collects = hasattr(gc, "freeze") or not names_in(code).isdisjoint(MAKERS_OF_FILES)
        if hasattr(gc, "freeze"):
            gc.freeze()
        sys.argv[1:] = start_serving()
        if "random" in sys.modules and "flipcheck_case" not in generator:
            sys.modules["random"].seed()  # This looks outside, so it happens in each case.
    try:
        if "flipcheck_case" in generator:
            generator["flipcheck_case"]()
        else:
            exec(code, main.__dict__)
        status = 0
    except BaseException as error:
        status = exit_code_of(error)
    if not start_serving:
        sys.exit(status)
    try:
        wind_up(main.__dict__, collects)
        os._exit(status)
    finally:
        os._exit(120)


launch(sys.argv[1], sys.argv[2:])
