"""Checks the committed STL files. Each kind of check also has a control that must trip it."""

import sys
from collections.abc import Iterator
from itertools import combinations
from typing import Any

import numpy as np
import trimesh
from manifold3d import Manifold, Mesh

from hardware.case.build import PARTS, stl
from hardware.case.inputs import positions
from hardware.case.keep_outs import keep_outs
from hardware.case.overhangs import unsupported

BED = 220
TRAVEL = 0.5  # twice that of a 12 mm tactile switch
_TOUCHING = 0.05  # cubic mm: faces that rest on each other, in single precision

Result = tuple[str, bool]


def _solid(mesh: Any) -> Any:
    return Manifold(Mesh(mesh.vertices.astype(np.float32), mesh.faces.astype(np.uint32)))


def _mesh(solid: Any) -> Any:
    mesh = solid.to_mesh()
    return trimesh.Trimesh(mesh.vert_properties, mesh.tri_verts)


def _hits(solid: Any, others: dict[str, Any]) -> list[str]:
    return [name for name, other in others.items() if (solid ^ other).volume() > _TOUCHING]


def _printing(meshes: dict[str, Any], at: Any) -> Iterator[Result]:
    counts = {"caps": len(at["buttons"]), "spacers": len(at["mounting_holes"])}
    for name, mesh in meshes.items():
        size = " x ".join(f"{length:.0f}" for length in mesh.extents)
        yield f"{name} is watertight", mesh.is_watertight and mesh.is_volume
        yield f"{name} has {mesh.body_count} piece(s)", mesh.body_count == counts.get(name, 1)
        yield (
            f"{name} fits the bed: {size} mm, {mesh.volume / 1000:.0f} ml",
            max(mesh.extents) < BED,
        )
        hanging = unsupported(mesh)
        yield f"{name} needs no supports {hanging[:4] or ''}", not hanging
    torn = trimesh.Trimesh(meshes["walls"].vertices, meshes["walls"].faces[1:])
    yield "control: a torn solid is not watertight", not torn.is_watertight
    wall = Manifold.cube((40, 3, 10))
    for name, left, width in (("long bridge", 5, 30), ("short ledge", 37, 5)):
        cut = wall - Manifold.cube((width, 3, 5)).translate((left, 0, 0))
        yield f"control: a {name} needs supports", bool(unsupported(_mesh(cut)))
    leaning = Manifold.cylinder(5, 2, 8)
    yield "control: a 50 degree slope needs supports", bool(unsupported(_mesh(leaning)))


def _fitting(meshes: dict[str, Any], at: Any) -> Iterator[Result]:
    solids = {name: _solid(mesh) for name, mesh in meshes.items()}
    # The board lies under the spacers.
    rooms = keep_outs(at, meshes["spacers"].bounds[0, 2] - at["board"]["thickness"])
    empty = [name for name, solid in (solids | rooms).items() if solid.is_empty()]
    yield f"there is something to intersect {empty or ''}", not empty
    for name, solid in solids.items():
        hits = _hits(solid, rooms)
        yield f"{name} clears all {len(rooms)} keep-outs {hits or ''}", not hits
    clashes = [(a, b) for a, b in combinations(solids, 2) if _hits(solids[a], {b: solids[b]})]
    yield f"the parts clear each other {clashes or ''}", not clashes
    fixed = {name: solid for name, solid in solids.items() if name != "caps"}
    fixed |= {name: room for name, room in rooms.items() if not name.endswith("switch")}
    hits = _hits(solids["caps"].translate((0, 0, -TRAVEL)), fixed)
    yield f"pressed caps touch only their switches {hits or ''}", not hits
    for part, shift, room in (
        ("crown", (0, 0, 0.2), "board"),
        ("caps", (0, 0, -0.2), "roll switch"),
        ("front", (1, 0, 0), "LED 1"),
        ("walls", (5, 5, 0), "power plug"),
        ("walls", (-5, 5, 0), "SD card"),
        ("caps", (0, 0, 1), "front"),
    ):
        met = room in _hits(solids[part].translate(shift), rooms | fixed)
        yield f"control: {part} moved by {shift} meets {room}", met


def main() -> int:
    meshes, at = {part: trimesh.load_mesh(stl(part)) for part in PARTS}, positions()
    results = [*_printing(meshes, at), *_fitting(meshes, at)]
    for claim, holds in results:
        print("ok  " if holds else "FAIL", claim)
    return 0 if all(holds for _, holds in results) else 1


if __name__ == "__main__":
    sys.exit(main())
