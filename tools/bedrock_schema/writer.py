"""Writes a schema compactly: a field that occurs twice is defined once and named where it is used."""
import json
from collections import Counter
from collections.abc import Callable
from typing import Any

from .fields import Field


def dumps(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def with_parts(field: Field, change: Callable[[Field], object]) -> Field:
    parts = {name: change(field[name]) for name in ("selector", "item") if name in field}
    return field | parts | ({"fields": [change(one) for one in field["fields"]]} if "fields" in field else {})


def schema_text(schema: dict[str, Any], shared: dict[str, Field], version: str) -> str:
    shared = shared | schema.get("definitions", {})
    counts: Counter[str] = Counter()
    used: dict[str, Field] = {}

    def count(field: Field) -> None:
        counts[dumps(field)] += 1
        if counts[dumps(field)] > 1:
            return
        if "use" in field and field["use"] not in used:
            used[field["use"]] = shared[field["use"]]
            with_parts(shared[field["use"]], count)
        with_parts(field, count)

    count(schema["root"])
    names: dict[str, str] = {}
    definitions: dict[str, object] = {}

    def compact(field: Field) -> object:
        text = dumps(field)
        if set(field) == {"use"}:
            return field["use"]
        if counts[text] < 2 and not field.get("key", "").startswith("minecraft:"):
            return with_parts(field, compact)
        if text not in names:
            stem = field.get("key", field.get("use", field.get("type"))).removeprefix("minecraft:")
            candidates = (stem + (f"-{number}" if number > 1 else "") for number in range(1, len(counts) + 2))
            names[text] = next(name for name in candidates if name not in definitions and name not in used)
            definitions[names[text]] = None
            definitions[names[text]] = with_parts(field, compact)
        return names[text]

    root = with_parts(schema["root"], compact)
    for name, field in used.items():
        definitions[name] = with_parts(field, compact)
    head = {"about": f"Written by tools/bedrock_schema, with facts from @minecraft/bedrock-schemas {version}"
                     " (MIT, copyright Microsoft Corporation). Change the script, not this file."}
    lines = [f"{dumps(key)}:{dumps(value)}," for key, value in (head | schema | {"root": root}).items()
             if key != "definitions"]
    body = ",\n".join(f"{dumps(name)}:{dumps(field)}" for name, field in sorted(definitions.items()))
    return "{\n" + "\n".join(lines) + '\n"definitions":{\n' + body + "\n}}\n"
