#!/usr/bin/env python3
"""Writes Cobblemon's lists of abilities and moves, which are Pokémon Showdown's: showdown_ids.py PACKAGE

PACKAGE is the unpacked npm package @pkmn/dex. Reading it needs Node.
"""
import json
import subprocess
import sys
from pathlib import Path

TARGET = Path(__file__).resolve().parent.parent / "resources/ids/cobblemon"
QUERY = """const { Dex } = require(process.argv[1]);
const ids = (table) => table.all().map((entry) => entry.id);
console.log(JSON.stringify({ ability: ids(Dex.abilities), move: ids(Dex.moves) }));"""


def main(package: Path) -> None:
    lists: dict[str, list[str]] = json.loads(subprocess.check_output(["node", "-e", QUERY, package]))
    for name, ids in lists.items():
        text = "".join(f"{one}\n" for one in sorted(set(ids)))
        (TARGET / f"{name}.txt").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]).resolve())
