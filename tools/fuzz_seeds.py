#!/usr/bin/env python3
"""Fills a folder with inputs for a fuzz target to start from: fuzz_seeds.py TARGET FOLDER SOURCE...

Each source is a folder, and may be absent. Files are cut down, since small inputs are tried far more often.
"""
import hashlib
import json
import re
import sys
from pathlib import Path
from typing import Any, Iterator

PATTERNS = {
    "json": ["*.json", "*.mcmeta"],
    "molang": ["*.animation.json", "*controller*.json"],
    "model": ["*.geo.json", "*.bbmodel", "*.blockymodel"],
    "animation": ["*.animation.json", "*.bbmodel", "*.blockyanim"],
}
SEEDS_PER_PATTERN = 60
LARGEST = 12_000


def shortened(value: Any, keep: int) -> Any:
    """Keeps the first few entries of each long list, and of each map whose values are all maps."""
    if isinstance(value, list):
        nested = any(isinstance(item, dict) for item in value)
        return [shortened(item, keep) for item in (value[:keep] if nested else value)]
    if isinstance(value, dict):
        items = list(value.items())
        if len(items) > 6 and all(isinstance(item, (dict, list)) for item in value.values()):
            items = items[:keep]
        return {key: shortened(item, keep) for key, item in items}
    return "" if isinstance(value, str) and len(value) > 1000 else value


def seeds_of(target: str, data: bytes) -> Iterator[bytes]:
    if target == "molang":
        yield from re.findall(rb'"([^"\n]*\b(?:q|query|math|v|variable|array)\.[^"\n]*)"', data, re.I)[:10]
    elif target == "json":
        yield from [data] if len(data) < 1500 else []
    else:
        try:
            value = json.loads(data)
        except ValueError:
            return
        forms = (json.dumps(shortened(value, keep), separators=(",", ":")).encode() for keep in (3, 2, 1))
        yield from [form for form in forms if len(form) < LARGEST][:1]


def main(target: str, folder: Path, sources: list[Path]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for source in sources:
        for pattern in PATTERNS[target]:
            files = sorted(source.rglob(pattern))
            for file in files[::len(files) // SEEDS_PER_PATTERN + 1]:
                for seed in seeds_of(target, file.read_bytes()):
                    (folder / hashlib.sha1(seed).hexdigest()).write_bytes(seed)


if __name__ == "__main__":
    if len(sys.argv) < 4 or sys.argv[1] not in PATTERNS:
        sys.exit(__doc__)
    main(sys.argv[1], Path(sys.argv[2]), [Path(source) for source in sys.argv[3:]])
