"""Times the workloads that draw nothing: on Linux at one size and ten times that, and under Wine.

Run it through `./dev bench`, which builds both programs and sets Wine up.
"""

import json
import os
import subprocess
import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
LINUX = [str(ROOT / "build/linux/bin/skene")]
WINDOWS = ["wine", str(ROOT / "build/windows/bin/skene.exe")]
FOX = ROOT / "projects/lantern/models/fox.glb"
ROUNDS = 5

Run = tuple[Sequence[str], Path]  # A program and its scene.


def block(target: str, key: str, *parameters: str) -> str:
    lines = [f'{key} = skGen("{target}")', f'skBind("{target}", {key})']
    lines += [f'skParameter("{target}", {parameter})' for parameter in parameters]
    return "\n".join(lines) + "\n"


def walls(count: int) -> Iterator[str]:
    for index in range(count):
        position = f'"position", {index % 100 * 4}, {index // 100 * 4}, 1.5'
        yield block("shape", f"wall{index}", position, '"scale", 2, 0.1, 1.5', '"is_dummy", true')


def moving_nodes(count: int) -> Iterator[str]:
    for root in range(0, count, 10):
        yield block("actor", f"node{root}")
        for index in range(root + 1, root + 10):
            yield block(
                "actor", f"node{index}", f'"parent", node{index - 1}', '"position", 1, 0, 0'
            )
        keys = ['"key", 0, 0, "linear"', '"key", 10, 360, "linear"', '"post", "cycle"']
        yield block("curve", f"turn{root}", f'"drives", node{root}, "rotation", 3', *keys)


def particles(count: int) -> Iterator[str]:
    spray = ['"max_particles", 1000', '"lifetime", 2', '"emitting_rate", 500', '"random_angle", 30']
    for index in range(count // 1000):
        yield block("emitter", f"jet{index}", *spray, '"gravity", 0, 0, -9.8')


def foxes(count: int) -> Iterator[str]:
    for index in range(count):
        speed = f'"clip_speed", {1 + index / count}'
        yield block("mesh", f"fox{index}", f'"file", {json.dumps(str(FOX))}', '"clip", 1', speed)


def boxes(count: int) -> Iterator[str]:
    yield block("shape", "ground", '"position", 0, 0, -1', '"scale", 200, 200, 1')
    for index in range(count):
        position = f"{index // 10 % 10 * 1.5}, {index // 100 * 1.5}, {2 + index % 10 * 1.5}"
        yield block("actor", f"box{index}", f'"position", {position}')
        yield block("shape", f"cube{index}", f'"parent", box{index}', '"scale", 0.5, 0.5, 0.5')


class Workload(NamedTuple):
    make: Callable[[int], Iterator[str]]
    size: int
    frames: int
    figure: str


WORKLOADS = [
    Workload(walls, 10_000, 1, "load_ms"),
    Workload(moving_nodes, 100_000, 100, "step_ms"),
    Workload(particles, 100_000, 1000, "step_ms"),
    Workload(foxes, 200, 1000, "step_ms"),
    Workload(boxes, 1000, 300, "step_ms"),
]


def run_once(program: Sequence[str], scene: Path, workload: Workload) -> tuple[float, float]:
    """Milliseconds, and the peak of resident memory in MB."""
    command = [*program, "bench", scene.name, "--frames", str(workload.frames), "--no-render"]
    command += ["--threads", "1"]  # Which core a second one lands on would swamp the differences.
    with subprocess.Popen(command, cwd=scene.parent, stdout=subprocess.PIPE) as process:
        assert process.stdout
        figures = json.loads(process.stdout.readline())
        usage = os.wait4(process.pid, 0)[2]
    return figures[workload.figure], usage.ru_maxrss / 1024


def best(runs: Sequence[Run], workload: Workload) -> list[tuple[float, float]]:
    """They take turns, so that a slow spell of the machine is no one run's."""
    rounds = [[run_once(*run, workload) for run in runs] for _ in range(ROUNDS)]
    return [min(results) for results in zip(*rounds, strict=True)]


def write_scene(scene: Path, workload: Workload, size: int) -> None:
    with scene.open("w", encoding="utf-8") as file:
        file.writelines(workload.make(size))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        scene, tenfold = Path(folder) / "scene.lua", Path(folder) / "tenfold.lua"
        runs = [(LINUX, scene), (WINDOWS, scene), (LINUX, tenfold)]
        for workload in WORKLOADS:
            write_scene(scene, workload, workload.size)
            write_scene(tenfold, workload, 10 * workload.size)
            (time, memory), (wine_time, _), (tenfold_time, tenfold_memory) = best(runs, workload)
            print(
                f"{workload.size:7} {workload.make.__name__:13}{workload.figure}: "
                f"{time:7.3f}, {memory:4.0f} MB; Windows {wine_time / time:4.2f}x; "
                f"tenfold {tenfold_time / time:4.1f}x, {tenfold_memory:4.0f} MB",
                flush=True,
            )


if __name__ == "__main__":
    main()
