#!/usr/bin/env python3
"""Writes Cobblemon's abilities and moves, which are Pokémon Showdown's: showdown_ids.py PACKAGE

PACKAGE is the unpacked npm package @pkmn/dex. Reading it needs Node.
"""
import json
import subprocess
import sys
from pathlib import Path

TARGET = Path(__file__).resolve().parent.parent / "resources/ids/cobblemon"
QUERY = """const { Dex } = require(process.argv[1]);
const names = (table) => Object.fromEntries(table.all().reverse().map((entry) => [entry.id, entry.name]));
console.log(JSON.stringify({ ability: names(Dex.abilities), move: names(Dex.moves) }));"""


def main(package: Path) -> None:
    lists: dict[str, dict[str, str]] = json.loads(subprocess.check_output(["node", "-e", QUERY, package]))
    for registry, names in lists.items():
        ids = sorted(names)
        (TARGET / f"{registry}.txt").write_text("".join(f"{one}\n" for one in ids), encoding="utf-8")
        # Apart from the ids, which every check reads.
        named = "".join(f"{one} {names[one]}\n" for one in ids)
        (TARGET / f"{registry}_name.txt").write_text(named, encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]).resolve())
