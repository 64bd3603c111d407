#!/usr/bin/env python3
"""Keeps translations/*.ts in step with the text in the sources and the resources.

  translations.py update [LANGUAGE]...   add new text and drop old; each LANGUAGE, such as fr, gets a file
  translations.py check                  fail if a file is stale or unfinished, or has lost a placeholder
"""
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as ElementTree
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TEXT_KEYS = ("label", "help", "unit", "add")
VALUE_KEYS = ("default", "example")
Key = tuple[str, str, str]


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


def resources_as_code() -> str:
    """The text of the schemas, in the form in which lupdate finds it."""
    files = sorted((ROOT / "resources/schemas").rglob("*.json"))
    texts = dict.fromkeys(texts_in([json.loads(file.read_text(encoding="utf-8")) for file in files]))
    literals = [[json.dumps(part, ensure_ascii=False) for part in text.partition("|#")] for text in texts]
    return "".join(f'QT_TRANSLATE_NOOP3("Schema", {text}, {sense});\n' for text, _, sense in literals)


def update(files: list[Path]) -> list[str]:
    """Returns lupdate's complaints. Each is about text that it files where the program will not look."""
    lupdate = shutil.which("lupdate", path=os.pathsep.join(["/usr/lib/qt6/bin", *os.get_exec_path()]))
    with tempfile.TemporaryDirectory() as folder:
        generated = Path(folder, "resources.cpp")
        generated.write_text(resources_as_code(), encoding="utf-8")
        done = subprocess.run(
            [lupdate or "lupdate", "-silent", "-I", ".", "app", "core", "widgets", generated, "-no-obsolete",
             "-locations", "none", "-source-language", "en", "-ts", *files],
            cwd=ROOT, check=True, stderr=subprocess.PIPE, text=True)
    return done.stderr.splitlines()


def messages_in(file: Path) -> dict[Key, ElementTree.Element]:
    return {(context.findtext("name", ""), message.findtext("source", ""), message.findtext("comment", "")):
            translation
            for context in ElementTree.parse(file).iter("context") for message in context.iter("message")
            for translation in message.iter("translation")}


def faults_of(source: str, translation: ElementTree.Element) -> Iterator[str]:
    forms = [form.text or "" for form in translation.findall("numerusform") or [translation]]
    if translation.get("type") or not all(forms):
        yield "is unfinished"
    elif any(set(re.findall(r"%\d", form)) != set(re.findall(r"%\d", source)) for form in forms):
        yield "has other placeholders"
    elif "%n" in source and "%n" not in forms[-1]:
        yield "has lost its count"


def check(files: list[Path]) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        template = Path(folder, "bestiary_en.ts")
        faults = update([template])
        current = messages_in(template).keys()
    for file in files:
        messages = messages_in(file)
        faults += [f"{file.name}: “{key[1]}” is missing" for key in current - messages.keys()]
        faults += [f"{file.name}: “{key[1]}” is no longer used" for key in messages.keys() - current]
        faults += [f"{file.name}: “{key[1]}” {fault}"
                   for key, translation in messages.items() for fault in faults_of(key[1], translation)]
    return faults


def main(command: str, languages: list[str]) -> int:
    folder = ROOT / "translations"
    files = sorted({*folder.glob("*.ts"), *(folder / f"bestiary_{code}.ts" for code in languages)})
    faults = update(files) if command == "update" else check(files)
    print(*faults[:40], f"translations: {len(files)} files, {len(faults)} faults", sep="\n")
    return 1 if faults or not files else 0


if __name__ == "__main__":
    if sys.argv[1:2] not in (["update"], ["check"]):
        sys.exit(__doc__)
    sys.exit(main(sys.argv[1], sys.argv[2:]))
