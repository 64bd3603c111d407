"""Writes the Bedrock entity, spawn rule and loot table schemas, and the id lists.

    npm pack @minecraft/bedrock-schemas@1.26.40-beta.26
    python3 -m tools.bedrock_schema minecraft-bedrock-schemas-1.26.40-beta.26.tgz [IDS.json]

IDS.json maps "items", "blocks", "entities", "effects", "biome_tags" and "families" to the game's ids.
"""
import json
import sys
from pathlib import Path

from . import documents, shapes
from .components import components
from .package import Package
from .writer import schema_text

RESOURCES = Path(__file__).resolve().parents[2] / "resources"
REGISTRIES = {"items": "item", "blocks": "block", "entities": "entity", "effects": "effect",
              "biome_tags": "biome_tag", "families": "family"}


def write(path: str, text: str) -> None:
    (RESOURCES / path).parent.mkdir(parents=True, exist_ok=True)
    (RESOURCES / path).write_text(text, encoding="utf-8")


def write_ids(registry: str, ids: list[str]) -> None:
    names = sorted({full_id.removeprefix("minecraft:") for full_id in ids})
    write(f"ids/bedrock/{registry}.txt", "".join(f"{name}\n" for name in names))


def main(archive: str, ids: str = "") -> None:
    package = Package(Path(archive))
    shared = shapes.DEFINITIONS | documents.filters(package)
    for name, schema in (("entity", documents.entity(components(package))),
                         ("spawn-rules", documents.spawn_rules()), ("loot-table", documents.loot_table())):
        write(f"schemas/bedrock/{name}.json", schema_text(schema, shared, package.version))
    write_ids("sound", package.sounds())
    if ids:
        dump = json.loads(Path(ids).read_text(encoding="utf-8"))
        for key, registry in REGISTRIES.items():
            write_ids(registry, dump[key])


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    main(*sys.argv[1:])
