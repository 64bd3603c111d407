#!/usr/bin/env python3
"""Finds globals that are made from an inline variable of another file: init_order.py [ROOT]

Built for Windows with Clang, such a global can be made first, and then reads an empty value.
"""
import re
import sys
from collections.abc import Iterator
from pathlib import Path

INLINE = re.compile(r"^ *(?:static )?inline const [\w:<>, ]+ (\w+)(?= =|\{)", re.MULTILINE)
GLOBAL = re.compile(r"^(?: *static inline |inline |static )?const [\w:<>, ]+ \w+((?: =|\{)[^;]*);",
                    re.MULTILINE)
STRING = re.compile(r'"(?:[^"\\\n]|\\.)*"')


def faults_in(texts: dict[str, str]) -> Iterator[str]:
    names = {name for text in texts.values() for name in INLINE.findall(text)}
    for path, text in texts.items():
        code = STRING.sub('""', text)
        foreign = names - set(INLINE.findall(code))
        for found in GLOBAL.finditer(code):
            line = code.count("\n", 0, found.start()) + 1
            for name in sorted(foreign.intersection(re.findall(r"(?<![.\w])\w+\b(?!\()", found[1]))):
                yield f"{path}:{line}: “{name}” may not be made yet; use it in a function"


def main(root: Path) -> int:
    texts = {file.relative_to(root).as_posix(): file.read_text(encoding="utf-8")
             for top in ("core", "widgets", "app", "tests") for file in sorted((root / top).rglob("*"))
             if file.suffix in (".cpp", ".h")}
    faults = list(faults_in(texts))
    print(*faults, f"init order: {len(texts)} files, {len(faults)} faults", sep="\n")
    return 1 if faults or not texts else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).resolve().parent.parent))
