"""Finds what would need supports."""

from math import radians, sin
from typing import Any

import numpy as np

LONGEST_BRIDGE = 10
_STEEPEST = sin(radians(45.1))
_SLIVER = 0.02  # mm: the rounding between two layers of one outline


def _bridged(mesh: Any, point: Any) -> bool:
    """Whether solid stands close by on two opposite sides, just under the point."""
    for way in np.array([(1, 0, 0), (0, 1, 0)]):
        hits, rays, _ = mesh.ray.intersects_location([point - (0, 0, 0.05)] * 2, [way, -way])
        if set(rays) == {0, 1}:
            distances = np.abs((hits - point) @ way)
            if distances[rays == 0].min() + distances[rays == 1].min() <= LONGEST_BRIDGE:
                return True
    return False


def unsupported(mesh: Any) -> list[tuple[float, ...]]:
    """The middles of faces that hang beyond 45 degrees, and are neither on the bed nor bridges."""
    down, middles = -mesh.face_normals[:, 2], mesh.triangles_center
    longest_edges = np.linalg.norm(mesh.triangles - np.roll(mesh.triangles, 1, 1), axis=2).max(1)
    wide = 2 * mesh.area_faces > _SLIVER * longest_edges
    hanging = (down > _STEEPEST) & (middles[:, 2] > mesh.bounds[0, 2] + 0.01) & wide
    return [
        tuple(middle.round(1).tolist())
        for middle, slope in zip(middles[hanging], down[hanging], strict=True)
        if slope < 0.999 or not _bridged(mesh, middle)
    ]
