"""`launcher.py GENERATOR ARGUMENTS...` runs a Python generator, with flipcheck as the source of its random numbers.

It is the twin of draws.c. draw_plan.hpp describes the plan that it reads and the record that it writes.
"""
import array
import atexit
import os
import random
import sys
from typing import Any, Dict, List

WIDEST = 2**64 - 1
Twister = random.Random

SCRIPT = sys.argv[1]
with open(SCRIPT, "rb") as file:
    SOURCE = file.read()
CODE = compile(SOURCE, SCRIPT, "exec")
FOLDER = os.path.dirname(os.path.realpath(SCRIPT))

SEED = CAP = BUDGET = RECORDED = 0
SIZE_SITES: Dict[int, List[int]] = {}
REPLAYED_SITES: List[int] = []
REPLAYED_VALUES: List[int] = []
streams: Dict[object, int] = {}
record: List[int] = []
made = capped = missed = cursor = 0


def stream_of(seed: object) -> int:
    """A seed may come from anywhere, so all that counts of it is whether it was used before."""
    return streams.setdefault(object() if seed is None else repr(seed), len(streams))


def site_of_draw() -> int:
    """A site takes in the callers, as many generators draw all their numbers in one helper."""
    site, callee = 0, sys._getframe(2)
    for _ in range(10):
        frame = callee.f_back
        if frame is None or frame.f_code is flipcheck_case.__code__:
            break
        # Which instruction resumes a generator expression changes as the interpreter warms up.
        where = frame.f_lineno if callee.f_code.co_name[0] == "<" else frame.f_lasti
        site, callee = hash((site, where, frame.f_code.co_firstlineno)), frame
    return site & WIDEST


def replay(site: int, plain: int, most: int) -> int:
    global missed, cursor
    try:
        cursor = REPLAYED_SITES.index(site, cursor) + 1
    except ValueError:
        missed += 1
        return plain % ((missed + 1) // 2)
    value: int = REPLAYED_VALUES[cursor - 1]
    return plain if value == WIDEST < most else min(value, most)  # The record is too narrow for some.


def cap(plain: int, most: int, lowest: int, unit: int) -> int:
    global capped
    span = (CAP + capped // 64) * unit
    capped += 1
    return plain if span > most else lowest + plain % max(span, 1)


def draw(plain: int, most: int, place: int) -> int:
    global made
    if BUDGET and made >= BUDGET:
        os._exit(1)
    made += 1
    if not (REPLAYED_SITES or SIZE_SITES or made <= RECORDED):
        return plain
    site, value = site_of_draw(), plain
    if REPLAYED_SITES:
        value = replay(site, plain, most)
    elif site in SIZE_SITES:
        value = cap(plain, most, *SIZE_SITES[site])
    if made <= RECORDED:
        record.extend((site, min(value, WIDEST), min(most, WIDEST), place))
    return value


def below(twister: Twister, n: int) -> int:
    """Takes as much of the stream for any usual n, so that a change to one draw leaves the next ones as they were."""
    return twister.getrandbits(128 if n <= WIDEST else 2 * n.bit_length()) % n if n else 0


class Seeded(Twister):
    """All that a plain case needs, at the speed of the real thing."""

    def seed(self, a: object = None, version: int = 2) -> None:
        super().seed(SEED + (stream_of(a) << 64))

    def _randbelow(self, n: int) -> int:
        return below(self, n)


class Overridden(Twister):
    """Left alone, it gives the same numbers as Seeded."""

    def seed(self, a: object = None, version: int = 2) -> None:
        stream = stream_of(a)
        self.plain, self.place, self.gauss_next = Twister(SEED + (stream << 64)), stream << 36, None

    def getstate(self) -> Any:
        return self.plain.getstate(), self.place

    def setstate(self, state: Any) -> None:
        self.plain.setstate(state[0])
        self.place = state[1]

    def _randbelow(self, n: int) -> int:
        self.place += 1
        return draw(below(self.plain, n), n - 1, self.place) if n else 0

    def getrandbits(self, k: int) -> int:
        self.place += 1
        return draw(self.plain.getrandbits(k), 2**k - 1, self.place)

    def random(self) -> float:
        self.place += 1
        return draw(int(self.plain.random() * 2**53), 2**53 - 1, self.place) / 2**53


def install_shims() -> None:
    kind = Overridden if RECORDED or SIZE_SITES or REPLAYED_SITES else Seeded
    shared = kind()
    vars(random).update({name: getattr(shared, name) for name in random.__all__ if hasattr(shared, name)})
    vars(random).update(Random=kind, SystemRandom=kind)


def seed_numpy() -> None:
    try:
        module = __import__("numpy.random").random
    except ImportError:
        return  # The generator's own import will say so.

    def reseeded(function: Any) -> Any:
        return lambda seed=None: function([SEED >> 32, SEED % 2**32, stream_of(seed)])

    module.seed, module.default_rng = reseeded(module.seed), reseeded(module.default_rng)
    module.seed()


def save_record(path: str) -> None:
    with open(path, "wb") as file:
        file.write(array.array("Q", record + [made]))


def read_plan() -> None:
    global SEED, CAP, BUDGET, RECORDED
    words = array.array("Q", sys.stdin.buffer.read()).tolist()
    SEED, CAP, BUDGET, RECORDED, size_count, replayed_count = words[:6]
    replayed = 6 + 3 * size_count
    SIZE_SITES.update((words[at], words[at + 1 : at + 3]) for at in range(6, replayed, 3))
    REPLAYED_SITES.extend(words[replayed : replayed + replayed_count])
    REPLAYED_VALUES.extend(words[replayed + replayed_count :])


def flipcheck_case() -> None:
    """A server knows this name. It runs the rest of this file once, and this in each fork."""
    read_plan()
    del sys.argv[0]
    sys.path[0] = FOLDER
    if b"numpy" in SOURCE:
        seed_numpy()
    install_shims()

    main = type(sys)("__main__")
    main.__file__ = SCRIPT
    sys.modules["flipcheck_launcher"], sys.modules["__main__"] = sys.modules["__main__"], main
    atexit.register(vars(main).clear)  # This flushes the files that the generator left open.
    if RECORDED:
        atexit.register(save_record, os.path.abspath(".draws"))
    try:
        exec(CODE, vars(main))
    except Exception as error:
        own_frames = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(own_frames), own_frames)
        sys.exit(1)


if __name__ == "__main__":
    flipcheck_case()
