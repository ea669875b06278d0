"""Evaluates piecewise linear functions."""

from collections.abc import Sequence

Curve = Sequence[tuple[float, float]]  # Points, from left to right, joined by straight lines.


def along(curve: Curve, x: float) -> float:
    """The curve is constant beyond its end points."""
    if x <= curve[0][0]:
        return curve[0][1]
    for (left, low), (right, high) in zip(curve, curve[1:]):
        if x <= right:
            return low + (high - low) * (x - left) / (right - left)
    return curve[-1][1]
