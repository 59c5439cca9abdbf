"""Runs the benchmark program, and reads Google Benchmark's JSON."""
import json
import re
import statistics
import subprocess
from pathlib import Path
from typing import Any

SECONDS_IN = {"ns": 1e-9, "us": 1e-6, "ms": 1e-3, "s": 1.0}


class Results:
    """Each benchmark's median over its repetitions."""

    def __init__(self, *paths: Path) -> None:
        self.runs: dict[str, list[dict[str, Any]]] = {}
        for path in paths:
            for run in json.loads(path.read_text())["benchmarks"]:
                if run.get("error_occurred"):
                    raise SystemExit(f"{run['name']}: {run['error_message']}")
                if run["run_type"] == "iteration":
                    self.runs.setdefault(re.sub(r"/repeats:\d+|/real_time", "", run["name"]), []).append(run)

    def has(self, *names: str) -> bool:
        return all(name in self.runs for name in names)

    def seconds(self, name: str) -> float:
        return statistics.median(float(run["real_time"]) * SECONDS_IN[run["time_unit"]] for run in self.runs[name])

    def counter(self, name: str, counter: str) -> float:
        return statistics.median(float(run[counter]) for run in self.runs[name])

    def rate(self, name: str) -> float:
        """Items a second if the benchmark counts any, else iterations a second."""
        for counter in ("items_per_second", "bytes_per_second"):
            if counter in self.runs[name][0]:
                return self.counter(name, counter)
        return 1 / self.seconds(name)

    def solvers(self) -> list[str]:
        """Slowest first."""
        names = [name.split("/")[1] for name in self.runs if name.startswith("ladder/") and name.endswith("/16")]
        return sorted(names, key=lambda solver: -self.seconds(f"ladder/{solver}/16"))


def measure(build: Path, saved_as: Path, pattern: str, repetitions: int, least_seconds: float) -> Path:
    saved_as.parent.mkdir(parents=True, exist_ok=True)
    draft = saved_as.with_suffix(".draft")
    subprocess.run(
        [
            str(build / "bench" / "flipcheck_bench"),
            f"--benchmark_filter={pattern}",
            f"--benchmark_repetitions={repetitions}",
            f"--benchmark_min_time={least_seconds}",
            "--benchmark_enable_random_interleaving=true",
            f"--benchmark_out={draft}",
        ],
        check=True,
        capture_output=True,
    )
    return draft.replace(saved_as)


def as_time(seconds: float) -> str:
    for unit, size in (("s", 1.0), ("ms", 1e-3), ("µs", 1e-6)):
        if seconds >= size * 0.9995:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds * 1e9:.3g} ns"


def as_memory(size: float) -> str:
    for unit, scale in (("GiB", 2**30), ("MiB", 2**20)):
        if size >= scale:
            return f"{size / scale:.3g} {unit}"
    return f"{size / 1024:.0f} KiB"


def as_ratio(ratio: float) -> str:
    return f"{ratio:,.0f}×" if ratio >= 20 else f"{ratio:.2f}×"
