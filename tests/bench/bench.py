#!/usr/bin/env python3
"""Measures Bestiary's speed, each figure beside its floor: bench.py BUILD_DIR CORPUS_DIR

It needs a display. docs/performance.md explains the figures.
"""
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

SAMPLE = Path(__file__).resolve().parents[2] / "resources/sample/valley"
ROUNDS = 7
CUBES = 100_000
FRAME = 1000 / 60
Command = list[str | Path]


class Run(NamedTuple):
    milliseconds: float
    mebibytes: float


def run_once(command: Command) -> Run:
    start = time.perf_counter()
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status != 0:
        sys.exit(f"bench: {command[0]} {command[1]} failed")
    return Run((time.perf_counter() - start) * 1000, usage.ru_maxrss / 1024)


def best_of(*commands: Command) -> list[Run]:
    """The commands take turns, so that a busy moment hits them all alike."""
    rounds = [[run_once(command) for command in commands] for _ in range(ROUNDS)]
    return [min(runs) for runs in zip(*rounds)]


def figures_of(*command: str | Path) -> dict[str, float]:
    lines = subprocess.check_output(command, text=True, stderr=subprocess.DEVNULL).splitlines()
    return {name: float(value) for name, value in map(str.split, lines)}


def row(work: str, ours: float, floor: float, unit: str, goal: float) -> None:
    verdict = "holds" if ours <= floor * goal else "MISSED"
    print(f"| {work} | {ours:.1f} {unit} | {floor:.1f} {unit} | {ours / floor:.2f}x | {goal:g}x, {verdict} |")


def herd(folder: Path, count: int) -> Path:
    shutil.copytree(SAMPLE, folder)
    species = folder / "data/valley/ancientcreature/species"
    for index in range(count):
        shutil.copy(species / "hornback.json", species / f"hornback_{index}.json")
    return folder


def with_large_model(folder: Path) -> Path:
    shutil.copytree(SAMPLE, folder)
    file = folder / "assets/valley/ancientcreature/geo/hornback.geo.json"
    model = json.loads(file.read_text(encoding="utf-8"))
    cubes = [{"origin": [index % 50 / 4 - 6, index // 50 % 50 / 4 + 12, index // 2500 / 2 - 10],
              "size": [0.25, 0.25, 0.5], "uv": [0, 0]} for index in range(CUBES)]
    model["minecraft:geometry"][0]["bones"].append({"name": "crust", "cubes": cubes})
    file.write_text(json.dumps(model), encoding="utf-8")
    return folder


def multiplied(add_on: Path, folder: Path, times: int) -> Path:
    shutil.copytree(add_on, folder, copy_function=shutil.copyfile)
    # Each copy gets a client entity too, as the creatures of a real pack have.
    for entities in (folder / "behavior_pack/entities", folder / "resource_pack/entity"):
        entities.chmod(0o755)
        for file in sorted(entities.glob("*.json")):
            for copy in range(1, times):
                text = file.read_text(encoding="utf-8").replace('"identifier": "', f'"identifier": "c{copy}')
                (entities / f"c{copy}_{file.name}").write_text(text, encoding="utf-8")
    return folder


def main(build: Path, corpus: Path, scratch: Path) -> None:
    os.environ.update(HOME=str(scratch), XDG_CONFIG_HOME=str(scratch), XDG_DATA_HOME=str(scratch))
    program, tools = build / "bestiary", build / "tests"
    species, entities = corpus / "cobblemon/base", corpus / "bedrock/vanilla"
    print("| Work | Bestiary | Floor | Ratio | Goal |\n|---|---|---|---|---|")

    first, picture = species / "data/cobblemon/species/generation1/charizard.json", scratch / "window.png"
    ours, floor = best_of([program, first, "--screenshot", picture], [tools / "bench_empty_window", picture])
    row("Start, time", ours.milliseconds, floor.milliseconds, "ms", 1.5)
    row("Start, memory", ours.mebibytes, floor.mebibytes, "MiB", 1.4)

    files = [*species.rglob("*.json"), *entities.rglob("*.json")]
    ours, floor = best_of([program, "check", entities, species], [tools / "bench_parse", *files])
    row("Check", ours.milliseconds, floor.milliseconds, "ms", 1.2)

    grazers = [SAMPLE / "data/valley/ancientcreature/species/hornback.json"] * 15
    hunters = [SAMPLE / "data/valley/ancientcreature/species/dune_strider.json"] * 5
    ours, floor = best_of([program, "trial", *grazers, *hunters, "--pen", "40x40", "--minutes", "60"],
                          [tools / "bench_parse", *files])
    row("An hour's trial of 20 creatures", ours.milliseconds, floor.milliseconds, "ms", 4)
    frames = figures_of(tools / "bench_editing", "trial", hunters[0])
    row("Drawing 20 animated creatures", frames["frame_of_twenty"], frames["frame_of_one"], "ms", 4)

    large, small = herd(scratch / "large", 5000), herd(scratch / "small", 500)
    ours, floor = best_of([program, "check", large], [program, "check", small])
    row("Ten times the creatures", ours.milliseconds, floor.milliseconds, "ms", 11)

    largest = max(entities.glob("behavior_pack/entities/*.json"), key=lambda file: file.stat().st_size)
    usual, tenfold = (
        figures_of(tools / "bench_editing", "keystroke",
                   multiplied(entities, scratch / f"add-on{times}", times) / largest.relative_to(entities),
                   "/minecraft:entity/components/minecraft:collision_box/width")
        for times in (1, 10))
    row("Keystroke in the form", usual["keystroke"], FRAME, "ms", 1)
    row("Keystroke in the JSON", usual["keystroke_in_json"], FRAME, "ms", 1)
    row("Keystroke, ten times the pack", tenfold["keystroke"], usual["keystroke"], "ms", 1.1)

    table = figures_of(tools / "bench_editing", "table", small)
    row("Table of 500, opening", table["table_opens"], 200, "ms", 1)
    row("Table of 500, after an edit", table["table_refreshes"], 100, "ms", 1)

    seen = figures_of(tools / "bench_editing", "browse", species, entities, corpus / "hytale")
    row("Switching, median", seen["switch"], FRAME, "ms", 2)
    row("Switching, 95th percentile", seen["switch_slow"], FRAME, "ms", 3)
    row("Memory after 500 creatures", seen["memory_at_end"], seen["memory_halfway"], "MiB", 1.1)
    print(f"\nIdle for 3 s: {seen['idle_paints']:.0f} paints, {seen['idle_cpu']:.1f} ms of CPU.")
    print(f"The slowest twentieth of keystrokes in the form take {usual['keystroke_slow']:.1f} ms or more.")
    giant = figures_of(tools / "bench_editing", "large", hunters[0], "/physical/width",
                       with_large_model(scratch / "giant") / grazers[0].relative_to(SAMPLE))
    print(f"The window's thread was held for at most {usual['typing_holds']:.0f} ms while typing, "
          f"{seen['switch_holds']:.0f} ms while switching, and {giant['large_holds']:.0f} ms "
          f"during the {giant['large_shows']:.0f} ms that a model of {CUBES:,} cubes took to show.")


if __name__ == "__main__":
    if len(sys.argv) != 3 or not Path(sys.argv[2], "cobblemon").is_dir():
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve(), Path(temporary))
