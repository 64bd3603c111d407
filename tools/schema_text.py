#!/usr/bin/env python3
"""Prints the text of every schema as C++, which is the form in which lupdate finds it."""
import json
from collections.abc import Iterator
from pathlib import Path

SCHEMAS = Path(__file__).resolve().parent.parent / "resources/schemas"
TEXT_KEYS = ("label", "help", "unit", "add")
VALUE_KEYS = ("default", "example")


def texts_in(node: object) -> Iterator[str]:
    if isinstance(node, list):
        for element in node:
            yield from texts_in(element)
    elif isinstance(node, dict):
        for key, value in node.items():
            if key in TEXT_KEYS and isinstance(value, str):
                yield value
            elif key not in VALUE_KEYS:
                yield from texts_in(value)


def main() -> None:
    schemas = [json.loads(file.read_text(encoding="utf-8")) for file in sorted(SCHEMAS.rglob("*.json"))]
    for text in dict.fromkeys(texts_in(schemas)):
        print(f'QT_TRANSLATE_NOOP("Schema", {json.dumps(text, ensure_ascii=False)});')


if __name__ == "__main__":
    main()
