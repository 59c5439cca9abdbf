"""Draws the ladder's times on the empty board against the judge's limit."""
import math
from html import escape

from bench_results import Results, as_time

LIMIT_SECONDS = 3.0
LEAST_POWER, MOST_POWER = -6, 2
WIDTH, LEFT, TOP, ROW = 760, 150, 62, 34


def x_of(seconds: float) -> float:
    return LEFT + (WIDTH - LEFT - 30) * (math.log10(seconds) - LEAST_POWER) / (MOST_POWER - LEAST_POWER)


def text(x: float, y: float, words: str, anchor: str = "start", fill: str = "#222") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}" fill="{fill}">{escape(words)}</text>'


def chart(results: Results) -> str:
    bars = [(solver, results.seconds(f"ladder/{solver}/16")) for solver in results.solvers()]
    bars.append(("judge, as a process", results.seconds("judge/yinyang")))
    bottom = TOP + ROW * len(bars)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{bottom + 36}" '
        'font-family="sans-serif" font-size="14" role="img">',
        '<rect width="100%" height="100%" fill="#fff"/>',
        text(12, 24, "4×4 Yin-Yang from the empty board, cold (logarithmic scale)"),
    ]
    for power in range(LEAST_POWER, MOST_POWER + 1):
        x = x_of(10.0**power)
        parts += [
            f'<path d="M{x:.0f} {TOP}V{bottom}" stroke="#ddd"/>',
            text(x, bottom + 20, as_time(10.0**power), "middle", "#666"),
        ]
    for row, (name, seconds) in enumerate(bars):
        y = TOP + ROW * row
        colour = "#2e7d4f" if seconds < LIMIT_SECONDS else "#999"
        parts += [
            f'<rect x="{LEFT}" y="{y + 6}" width="{max(1.0, x_of(seconds) - LEFT):.0f}" height="22" fill="{colour}"/>',
            text(LEFT - 8, y + 22, name, "end"),
            text(x_of(seconds) + 6, y + 22, as_time(seconds)),
        ]
    limit = x_of(LIMIT_SECONDS)
    parts += [
        f'<path d="M{limit:.0f} {TOP - 6}V{bottom}" stroke="#d33" stroke-width="2" stroke-dasharray="6 4"/>',
        text(limit, TOP - 12, "the 3 s limit", "middle", "#d33"),
        "</svg>\n",
    ]
    return "\n".join(parts)
