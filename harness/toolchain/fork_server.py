"""Runs `SCRIPT ARGUMENTS...` once for each case, as a fork of one interpreter that has already started.

None of the script's code runs before the fork. process/supervisor.cpp has the protocol.
"""
import atexit
import gc
import os
import sys

TYPE_CHECKING = False  # Importing typing would make every fork larger.
if TYPE_CHECKING:
    from typing import Any

SOCKET = 198
# Standard modules whose import has no effect that a script could tell from its own import of them.
PRELOADABLE = set(
    "array bisect cmath collections copy dataclasses datetime decimal fractions functools heapq io itertools "
    "math operator queue random re statistics string struct threading time types typing".split()
)
# Run as a script of its own, this would reach the recursion limit exactly.
DEPTH_PROBE = """
def dive(depth):
    try:
        return dive(depth + 1)
    except RecursionError:
        return depth
depth = dive(2)
"""


def next_case(script: str) -> None:
    """Returns in the child. The parent does what it can first, as each page that a child touches is a fault."""
    cores = hasattr(os, "sched_getaffinity") and os.sched_getaffinity(0)  # Not in PyPy, so no script there asks.
    os.write(SOCKET, b"\0")
    while request := os.read(SOCKET, 1 << 16):
        variable, *arguments = request.split(b"\0")[:-1]
        os.environb[b"TMPDIR"] = folder = variable[len("TMPDIR=") :]
        os.chdir(folder)
        sys.argv = [script, *map(os.fsdecode, arguments)]
        child = os.fork()
        if child == 0:
            if cores:
                os.sched_setaffinity(0, cores)
            return
        _, status, usage = os.wait4(child, 0)
        figures = status, int((usage.ru_utime + usage.ru_stime) * 1e6), usage.ru_maxrss
        os.write(SOCKET, b"".join(figure.to_bytes(8, sys.byteorder) for figure in figures))
    os._exit(0)


def exit_code_of(error: BaseException) -> int:
    if not isinstance(error, SystemExit):
        frames = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        flush_streams()
        os.write(2, f"\0flipcheck-exception:{type(error).__name__}\0".encode())
    elif error.code is None or isinstance(error.code, int):
        return (error.code or 0) & 0xFF
    else:
        print(error.code, file=sys.stderr)
    return 1


def wind_up(names: dict[str, object]) -> None:
    """The steps of Python's own exit that a script can see. The rest would take longer than a case."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    # Files that the script left open are flushed as they are dropped, the latest first.
    flush_streams()
    for name in reversed(list(names)):
        if name != "__builtins__":
            names[name] = None
    gc.collect()
    flush_streams()


def flush_streams() -> None:
    for stream in (sys.stdout, sys.stderr, sys.__stdout__):
        if hasattr(stream, "flush") and not getattr(stream, "closed", False):
            stream.flush()


def hide_own_frames(depth_reached: int) -> None:
    """The script starts a few calls deep, so the recursion limit is that much higher than it seems."""
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    hidden = get_limit() - depth_reached
    set_limit(get_limit() + hidden)
    sys.getrecursionlimit = lambda: get_limit() - hidden
    sys.setrecursionlimit = lambda limit: set_limit(limit + hidden if 0 < limit < 2**31 - hidden else limit)


def serve(script: str, arguments: "list[str]") -> None:
    folder = os.path.dirname(os.path.realpath(script))
    with open(script, "rb") as source:
        code = compile(source.read(), script, "exec")
    sys.path.pop(0)
    for name in PRELOADABLE.intersection(code.co_names).difference(name.split(".")[0] for name in os.listdir(folder)):
        __import__(name)
    sys.path.insert(0, folder)
    main = type(sys)("__main__")
    main.__dict__.update(__file__=script, __builtins__=sys.modules["builtins"])
    sys.modules["flipcheck_server"], sys.modules["__main__"] = sys.modules["__main__"], main
    serving = os.environ.pop("FLIPCHECK_SERVER", None)
    if sys.implementation.name == "cpython":  # PyPy limits the stack's bytes, and not its calls.
        probe: "dict[str, Any]" = {}
        exec(DEPTH_PROBE, probe)
        hide_own_frames(probe["depth"])
    # flipcheck's own launcher for generators has no state until it is called.
    launcher: "dict[str, Any]" = {"__name__": "flipcheck_launcher"}
    if "flipcheck_case" in code.co_names:
        del sys.argv[0]
        exec(code, launcher)
    if hasattr(gc, "freeze"):
        gc.freeze()  # A collection then leaves the shared pages alone.

    if serving:
        next_case(script)
        os.close(SOCKET)
        os.setpgid(0, 0)  # PDEATHSIG would need ctypes. If the server dies, the supervisor adopts and ends this.
    else:
        sys.argv = [script, *arguments]
    try:
        try:
            if "flipcheck_case" in launcher:
                launcher["flipcheck_case"]()
            else:
                exec(code, main.__dict__)
            status = 0
        except BaseException as error:
            status = exit_code_of(error)
        wind_up(main.__dict__)
        os._exit(status)
    finally:
        os._exit(120)


serve(sys.argv[1], sys.argv[2:])
