"""Writes meshes, skeletons and clips as binary glTF."""

import json
import struct
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from geometry import Array, Mesh, Vector, rgb

FRAMES_PER_SECOND = 30
TO_Y_UP = np.array([[1.0, 0, 0], [0, 0, 1], [0, -1, 0]])
COMPONENT_TYPES = {"uint8": 5121, "uint16": 5123, "float32": 5126}
ELEMENT_TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}


@dataclass(frozen=True)
class Material:
    """The maps are file names in textures/, which the models share."""

    name: str
    color_map: str = ""
    normal_map: str = ""
    roughness: float = 0.9
    metalness: float = 0
    glow: str = "000000"
    is_cut_out: bool = False


@dataclass(frozen=True)
class Bone:
    """At rest every bone has the model's own axes, so what rides on it points up by default."""

    parent: str | None
    position: Vector  # In the model.


@dataclass
class Pose:
    turns: dict[str, Vector] = field(default_factory=dict)  # Degrees, from the rest pose.
    shifts: dict[str, Vector] = field(default_factory=dict)


@dataclass(frozen=True)
class Clip:
    name: str
    seconds: float
    pose: Callable[[float], Pose]  # Of the phase, from 0 to 1.


@dataclass(frozen=True)
class Rig:
    """The first bone is the root. `weights` has a row per vertex and a column per bone."""

    bones: Mapping[str, Bone]
    weights: Array
    clips: Sequence[Clip]


Model = Mapping[Material, Mesh]


def to_linear(srgb: Array) -> Array:
    return np.where(srgb <= 0.04045, srgb / 12.92, ((np.abs(srgb) + 0.055) / 1.055) ** 2.4)


def quaternion(degrees: Vector) -> list[float]:
    half = np.radians(degrees) / 2
    (cx, cy, cz), (sx, sy, sz) = np.cos(half), np.sin(half)
    return [
        sx * cy * cz - cx * sy * sz,
        cx * sy * cz + sx * cy * sz,
        cx * cy * sz - sx * sy * cz,
        cx * cy * cz + sx * sy * sz,
    ]


class Writer:
    def __init__(self) -> None:
        self.document: dict[str, Any] = {"asset": {"version": "2.0"}, "scene": 0}
        self.buffer = bytearray()

    def add(self, kind: str, item: dict[str, Any]) -> int:
        self.document.setdefault(kind, []).append(item)
        return len(self.document[kind]) - 1

    def accessor(
        self, values: Array | Sequence[Vector], dtype: str = "float32", normalized: bool = False
    ) -> int:
        rows = np.asarray(values, dtype).reshape(len(values), -1)
        view = {"buffer": 0, "byteOffset": len(self.buffer), "byteLength": rows.nbytes}
        self.buffer += rows.tobytes() + bytes(-rows.nbytes % 4)
        accessor = {
            "bufferView": self.add("bufferViews", view),
            "componentType": COMPONENT_TYPES[dtype],
            "normalized": normalized,
            "count": len(rows),
            "type": ELEMENT_TYPES[rows.shape[1]],
            "min": rows.min(axis=0).tolist(),
            "max": rows.max(axis=0).tolist(),
        }
        return self.add("accessors", accessor)

    def texture(self, file: str) -> dict[str, int]:
        image = self.add("images", {"uri": f"../textures/{file}"})
        return {"index": self.add("textures", {"source": image})}

    def material(self, material: Material) -> int:
        surface: dict[str, Any] = {
            "roughnessFactor": material.roughness,
            "metallicFactor": material.metalness,
        }
        entry = {
            "name": material.name,
            "pbrMetallicRoughness": surface,
            "emissiveFactor": to_linear(rgb(material.glow)).tolist(),
            "alphaMode": "MASK" if material.is_cut_out else "OPAQUE",
        }
        if material.color_map:
            surface["baseColorTexture"] = self.texture(material.color_map)
        if material.normal_map:
            entry["normalTexture"] = self.texture(material.normal_map)
        return self.add("materials", entry)

    def primitive(self, material: Material, mesh: Mesh) -> dict[str, Any]:
        assert len(mesh.positions) < 0xFFFF, "indices are 16 bits"
        attributes = {
            "POSITION": self.accessor(mesh.positions @ TO_Y_UP.T),
            "NORMAL": self.accessor(mesh.normals @ TO_Y_UP.T),
        }
        if material.color_map:
            attributes["TEXCOORD_0"] = self.accessor(mesh.uvs)
        if (mesh.colors != 1).any():
            colors = np.insert(to_linear(np.clip(mesh.colors, 0, 1)), 3, 1, axis=1)
            attributes["COLOR_0"] = self.accessor(np.round(colors * 255), "uint8", normalized=True)
        indices = self.accessor(mesh.triangles.ravel(), "uint16")
        return {"attributes": attributes, "indices": indices, "material": self.material(material)}

    def skeleton(self, bones: Mapping[str, Bone]) -> int:
        """Adds the bones as the first nodes, and returns their skin."""
        names = list(bones)
        inverse_binds = np.tile(np.eye(4), (len(bones), 1, 1))
        for index, (name, bone) in enumerate(bones.items()):
            node: dict[str, Any] = {"name": name}
            if bone.parent:
                node["translation"] = np.subtract(
                    bone.position, bones[bone.parent].position
                ).tolist()
                self.document["nodes"][names.index(bone.parent)].setdefault("children", []).append(
                    index
                )
            else:
                node["rotation"] = quaternion((-90, 0, 0))
            self.add("nodes", node)
            inverse_binds[index, :3] = np.column_stack([TO_Y_UP.T, np.negative(bone.position)])
        matrices = self.accessor(inverse_binds.transpose(0, 2, 1))
        return self.add(
            "skins", {"joints": list(range(len(bones))), "inverseBindMatrices": matrices}
        )

    def skin_attributes(self, weights: Array) -> dict[str, int]:
        joints = np.argsort(-weights, axis=1, kind="stable")[:, :4]
        kept = np.take_along_axis(weights, joints, axis=1)
        shares = np.floor(255 * kept / kept.sum(axis=1, keepdims=True))
        shares[:, 0] += 255 - shares.sum(axis=1)
        return {
            "JOINTS_0": self.accessor(np.where(shares > 0, joints, 0), "uint8"),
            "WEIGHTS_0": self.accessor(shares, "uint8", normalized=True),
        }

    def animation(self, clip: Clip, names: Sequence[str]) -> None:
        phases = np.linspace(0, 1, round(clip.seconds * FRAMES_PER_SECOND) + 1)
        poses = [clip.pose(phase) for phase in phases]
        tracks: list[tuple[str, str, Sequence[Vector]]] = []
        for name in poses[0].turns:
            tracks.append((name, "rotation", [quaternion(pose.turns[name]) for pose in poses]))
        for name in poses[0].shifts:
            rest = self.document["nodes"][names.index(name)]["translation"]
            tracks.append(
                (name, "translation", [np.add(rest, pose.shifts[name]) for pose in poses])
            )
        times = self.accessor(phases * clip.seconds)
        samplers = [{"input": times, "output": self.accessor(keys)} for _, _, keys in tracks]
        channels = [
            {"sampler": index, "target": {"node": names.index(name), "path": path}}
            for index, (name, path, _) in enumerate(tracks)
        ]
        self.add("animations", {"name": clip.name, "samplers": samplers, "channels": channels})

    def save(self, path: Path) -> None:
        self.add("buffers", {"byteLength": len(self.buffer)})
        text = json.dumps(self.document, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        chunks = struct.pack("<I4s", len(text), b"JSON") + text
        chunks += struct.pack("<I4s", len(self.buffer), b"BIN\0") + self.buffer
        path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)


def write(path: Path, model: Model, rig: Rig | None = None) -> None:
    """A rig's weights are for the vertices of each material in turn."""
    writer = Writer()
    primitives = [writer.primitive(material, mesh) for material, mesh in model.items()]
    node = {"name": path.stem, "mesh": writer.add("meshes", {"primitives": primitives})}
    roots = []
    if rig:
        ends = np.cumsum([len(mesh.positions) for mesh in model.values()])
        for primitive, weights in zip(primitives, np.split(rig.weights, ends[:-1]), strict=True):
            primitive["attributes"] |= writer.skin_attributes(weights)
        node["skin"] = writer.skeleton(rig.bones)
        roots.append(0)
        for clip in rig.clips:
            writer.animation(clip, list(rig.bones))
    writer.add("scenes", {"nodes": [*roots, writer.add("nodes", node)]})
    writer.save(path)
