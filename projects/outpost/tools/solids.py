"""Hard-edged solids of few triangles, and models made of rigid parts on bones."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import gltf
import numpy as np
from geometry import Mesh, Vector, grid_triangles, merge, unit
from gltf import Bone, Clip, Material

ARMOUR = Material("armour", roughness=0.55)
BOTH = (-1, 1)
DARK, GUNMETAL, STEEL = "24272d", "4a505a", "9aa2ad"


def lamp(color: str) -> Material:
    return Material(f"lamp {color}", glow=color)


def loft(sections: Sequence[Vector], color: str, chamfer: float = 0.35) -> Mesh:
    """Rises through rectangles with cut corners: (z, half width, half depth, y of the middle)."""
    flat = 1 - chamfer
    corner = np.array([(1, -flat), (1, flat)])
    outline = np.concatenate(
        [corner @ np.linalg.matrix_power([[0, 1], [-1, 0]], i) for i in range(5)]
    )[:9]
    closed = [(sections[0][0], 0, 0, sections[0][3]), *sections]
    closed.append((sections[-1][0], 0, 0, sections[-1][3]))
    points = np.array(
        [(x * width, y * depth + shift, z) for z, width, depth, shift in closed for x, y in outline]
    )
    triangles = grid_triangles(8, len(closed) - 1)
    return Mesh(points, points, triangles, points[:, :2]).faceted().painted(color)


def plate(centre: Vector, size: Vector, color: str, turn: Vector = (0, 0, 0)) -> Mesh:
    """A box whose upright edges are cut."""
    x, y, z = np.array(size) / 2
    return loft([(-z, x, y, 0), (z, x, y, 0)], color, 0.14).placed(centre, turn)


def limb(start: Vector, end: Vector, girths: Sequence[Vector], color: str) -> Mesh:
    """Between two points. Each girth is a share of the way, and the half thickness there."""
    way = np.subtract(end, start)
    length = float(np.linalg.norm(way))
    mesh = loft([(share * length, half, half, 0) for share, half in girths], color, 0.45)
    x, y, z = unit(way)
    return mesh.placed(start, np.degrees([-np.arcsin(y), np.arctan2(x, z), 0]))


def strut(start: Vector, end: Vector, half: float, color: str) -> Mesh:
    return limb(start, end, [(0, half), (1, half)], color)


def welded(mesh: Mesh) -> Mesh:
    """With each vertex once. It is for models with no texture."""
    rows = np.round(np.hstack([mesh.positions, mesh.normals, mesh.colors]), 3) + 0.0
    _, kept, new_index = np.unique(rows, axis=0, return_index=True, return_inverse=True)
    return replace(
        mesh,
        positions=mesh.positions[kept],
        normals=mesh.normals[kept],
        uvs=mesh.uvs[kept],
        colors=mesh.colors[kept],
        triangles=new_index.ravel()[mesh.triangles],
    )


@dataclass(frozen=True)
class Part:
    bone: str
    mesh: Mesh
    material: Material = ARMOUR


def on_bone(bone: str, meshes: Iterable[Mesh], material: Material = ARMOUR) -> Part:
    return Part(bone, welded(merge(meshes)), material)


def write_jointed(
    path: Path, parts: Sequence[Part], bones: Mapping[str, Bone], clips: Sequence[Clip]
) -> None:
    """Each part follows its one bone."""
    groups: dict[Material, list[Part]] = {}
    for part in parts:
        groups.setdefault(part.material, []).append(part)
    owners = [
        np.full(len(part.mesh.positions), list(bones).index(part.bone))
        for group in groups.values()
        for part in group
    ]
    model = {material: merge(part.mesh for part in group) for material, group in groups.items()}
    gltf.write(path, model, gltf.Rig(bones, np.eye(len(bones))[np.concatenate(owners)], clips))
