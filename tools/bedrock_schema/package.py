"""Reads the facts in @minecraft/bedrock-schemas: names, types, defaults, choices, limits and units."""
import json
import re
import tarfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from .fields import (ANY, BOOL, FLOAT, INT, NUMBER, TEXT, Field, block, either, enum, identifier, list_of,
                     marked, member, old, one_or_many, shape, use)
from .shapes import (AMOUNT, BLOCK_LIST, CAUSE, EFFECT, ENTITY, EVENT, FILTER, FOREIGN_EVENT, ITEM, ITEMS,
                     MOLANG, RANGE, SOUND, TABLE, TRIGGER, TRIGGERS)

Form = dict[str, Any]

BY_TYPE: dict[str, Field] = {
    "boolean": BOOL, "int": INT, "float": FLOAT, "number": NUMBER, "string": TEXT, "stringLookup": TEXT,
    "minecraftFilter": FILTER, "minecraftEventTrigger": TRIGGER, "minecraftEventTriggerArray": TRIGGERS,
    "minecraftEventReference": TRIGGER, "intRange": AMOUNT, "floatRange": AMOUNT, "percentRange": AMOUNT,
    "molang": MOLANG, "point3": use("point"), "point2": AMOUNT,
    "stringArray": one_or_many(TEXT), "numberArray": one_or_many(NUMBER),
}
# What a key means wherever it is not a number or a switch. The first match counts.
BY_KEY: list[tuple[str, Field]] = [
    ("name_filter", TEXT),
    (r"(.*_)?filters?|stuck_blocks|wake_mob_exceptions|can_(place|take)|celeberation_targets", FILTER),
    (r"entity_types|friend_types", use("entity_types")),
    (r"spawn_event|spawn_item_event",
     either(shape("Event name", FOREIGN_EVENT), shape("Trigger", ANY, False))),
    (r"(.*_)?sounds?(_event|_effect)?", SOUND),
    (r"(.*_)?blocks|(.*_)?block_(list|types)|.*_container_types", BLOCK_LIST),
    (r"((?!spawn_).*_)?items", ITEMS),
    (r"(replace_|spawn_|result_|transform_to_)?item|craft_into", use("item")),
    (r"(loot_|barter_|item_)?table", TABLE),
    (r"entity_type|egg_type|projectile_def|def|into|entity_to_spawn|spawn_entity|mingle_partner_type",
     ENTITY),
    (r"effect|effect_name|mob_effect", EFFECT),
    ("cause", CAUSE),
    ("damage_sources", one_or_many(CAUSE, "Add cause")),
    (r"family|family_types|broadcast_targets", one_or_many(identifier("family"), "Add family")),
    (r"event|on_block_broken", EVENT),
    ("target", use("subject")),
    (r"(.*_)?offset|.*search_area|target_range|dist_from_boundary", use("point")),
    (r"sound_interval|float_duration|.*_allele|allele_range", AMOUNT),
]
# The package calls some of these whole numbers, and the game takes fractions.
FRACTIONAL = r"(.*_)?(dist|distance|time|range_xz|range_y|height|cost|mod|annoyingness|attacked)"
NUMERIC = ("int", "float", "number")
SCALAR_KINDS: dict[type, tuple[str, ...]] = {bool: ("bool",), int: ("int", "float"), float: ("int", "float"),
                                             str: ("string", "id", "enum"), list: ("list",)}


def accepts(field: Field, value: object) -> bool:
    if field["type"] == "any":
        return True
    return field["type"] in SCALAR_KINDS.get(type(value), ("object", "map", "tagged"))


def tidy(value: object) -> object:
    """Without the noise of 32-bit floats."""
    if isinstance(value, float):
        rounded = float(f"{value:.6g}")
        return int(rounded) if rounded.is_integer() else rounded
    if isinstance(value, list):
        return [tidy(element) for element in value]
    return {key: tidy(inner) for key, inner in value.items()} if isinstance(value, dict) else value


def default_of(entry: Form, field: Field) -> object:
    value = tidy(entry.get("defaultValue"))
    if isinstance(value, dict):
        return value if field == RANGE and any(value.values()) else None
    if isinstance(value, list):
        return value if value and field.get("use") in ("point", "amount") else None
    if value in (None, "", "[]", "undefined", "unset") or isinstance(value, int) and abs(value) >= 2**31 - 1:
        return None
    if "use" in field:
        return value if field["use"] in ("amount", "range", "molang") and not isinstance(value, str) else None
    if "choices" in field and all(choice["value"] != value for choice in field["choices"]):
        return None
    return value if accepts(field, value) else None


def number_facts(entry: Form) -> Field:
    facts: Field = {}
    for rule in entry.get("validity", []):
        facts["max" if rule["comparison"].startswith("<") else "min"] = tidy(rule["value"])
    units = set(re.findall(r"\bin (seconds|ticks|blocks|degrees)\b", entry.get("description", "")))
    if len(units) == 1:
        facts["unit"] = units.pop()
    if facts.get("unit") in ("seconds", "ticks"):
        facts["reading"] = facts["unit"]
    elif entry["id"].endswith("speed_multiplier"):
        facts["reading"] = "speed"
    return facts


def inferred(key: str, value: object) -> Field:
    """The field for a key that only the game's own files show."""
    if isinstance(value, (bool, int, float)):
        return BOOL if isinstance(value, bool) else NUMBER
    for pattern, field in BY_KEY:
        if re.fullmatch(pattern, key):
            return field
    if isinstance(value, list):
        return one_or_many(inferred("", value[0]) if value else ANY)
    if isinstance(value, dict) and value:
        if "event" in value and set(value) <= {"event", "target", "filters"}:
            return TRIGGER
        return RANGE if set(value) <= {"min", "max", "range_min", "range_max"} else block()
    return TEXT if isinstance(value, str) else ANY


def widened(field: Field, value: object) -> Field:
    """`field`, made to take a value that the game is known to read. Shared definitions stay as they are."""
    if "use" in field or value is None:
        return field
    if field["type"] == "either":
        fitting = [one for one in field["fields"] if "use" in one or accepts(one, value)][:1]
        if not fitting:
            return field | {"fields": [*field["fields"], shape("Another form", ANY, False)]}
        return field | {"fields": [widened(one, value) if one in fitting else one for one in field["fields"]]}
    if not accepts(field, value):
        kept = {name: field[name] for name in ("key", "label", "help", "unit") if name in field}
        is_range = field["type"] in ("int", "float") and isinstance(value, (list, dict))
        if is_range or not isinstance(value, (list, dict)):
            return kept | (AMOUNT if is_range else MOLANG)
        usual = {name: inner for name, inner in field.items() if name != "key"}
        other = widened(inferred("", value), value)
        return kept | either(shape("Usual form", usual), shape("Another form", other))
    if isinstance(value, dict) and field["type"] == "object":
        members = {one["key"]: one for one in field["fields"]}
        for key, inner in value.items():
            if key not in members:
                members[key] = member(key, inferred(key, inner))
            members[key] = widened(members[key], inner)
        return field | {"fields": list(members.values())}
    if isinstance(value, list) and field["type"] == "list":
        for element in value:
            field = field | {"item": widened(field["item"], element)}
    if isinstance(value, (int, float)) and field["type"] in ("int", "float"):
        broken = {"min"} if value < field.get("min", value) else {"max"} if value > field.get("max",
                                                                                              value) else ()
        field = {name: inner for name, inner in field.items() if name not in broken}
        return field | NUMBER if field["type"] == "int" and value != int(value) else field
    return field


class Package:
    def __init__(self, archive: Path) -> None:
        with tarfile.open(archive) as tar:
            files = {entry.name: json.load(file) for entry in tar
                     if entry.name.endswith((".form.json",
                                             "/package.json")) and (file := tar.extractfile(entry))}
        self.version: str = files.pop("package/package.json")["version"]
        self.forms: dict[str, Form] = {name.removeprefix("package/forms/").removesuffix(".form.json"): form
                                       for name, form in sorted(files.items())}

    def under(self, prefix: str) -> Iterator[tuple[str, Form]]:
        return ((name.removeprefix(prefix), form) for name,
                form in self.forms.items() if name.startswith(prefix))

    def sounds(self) -> list[str]:
        goal = self.forms["entity/minecraft_behavior_celebrate"]
        entry = next(entry for entry in goal["fields"] if entry["id"] == "celebration_sound")
        return [choice["id"] for choice in entry["choices"]]

    def block_of(self, *forms: Form) -> Field:
        members: dict[str, Field] = {}
        for entry in (entry for form in forms for entry in form.get("fields", [])):
            key = entry.get("id", "")
            if re.fullmatch(r"\w+", key) and key not in members:
                members[key] = self.member_of(entry)
        return block(*members.values())

    def member_of(self, entry: Form) -> Field:
        field = self.shape_of(entry)
        if (default := default_of(entry, field)) is not None:
            field = field | {"default": default}
        if field.get("type") in ("int", "float"):
            field = widened(field | number_facts(entry), default)
        field = member(entry["id"], field)
        return old(field) if entry.get("isDeprecated") or "dataType" not in entry else field

    def shape_of(self, entry: Form) -> Field:
        variants = [entry, *entry.get("alternates", [])]
        kind, reference = entry.get("dataType", ""), entry.get("subFormId", "").lower()
        if reference.endswith(("floatrange", "intrange")):
            return RANGE
        if reference.endswith("actordefinitiontrigger"):
            return TRIGGERS if kind.endswith("Array") else TRIGGER
        if any(variant.get("subFormId", "").endswith("molang_expression") for variant in variants):
            return MOLANG
        forms = [variant.get("subForm") or self.forms.get(variant.get("subFormId", ""),
                                                          {}) for variant in variants]
        forms = [form for form in forms if form.get("fields")]
        is_plain = kind == "boolean" or kind in NUMERIC and len(variants) == 1
        for pattern, field in [] if is_plain else BY_KEY:
            # A list of items or blocks may have details of its own, such as the growth that each gives.
            if re.fullmatch(pattern, entry["id"]) and not (forms and field in (ITEMS, BLOCK_LIST, SOUND)):
                return field
        if kind in NUMERIC and len(variants) > 1:
            return AMOUNT
        if forms and kind not in ("minecraftFilter", "minecraftEventTrigger"):
            details = self.block_of(*forms)
            keys = {one["key"] for one in details["fields"]}
            if keys == {"name", "states", "tags"}:
                return BLOCK_LIST
            if keys <= {"min", "max", "range_min", "range_max"}:
                return AMOUNT
            if entry["id"].endswith("items") and "item" in keys:
                details = either(shape("Item with details", details), shape("Item", ITEM))
            is_list = any(variant.get("dataType", "").endswith("Array") for variant in variants)
            return one_or_many(details) if is_list else details
        if kind == "int" and re.fullmatch(FRACTIONAL, entry["id"]):
            return NUMBER
        if "choices" in entry and kind in ("string", "stringArray"):
            options = enum(*(choice["id"] for choice in entry["choices"]))
            return options if kind == "string" else list_of(options)
        if kind in ("object", "objectArray"):
            return marked(block(), "open") if kind == "object" else one_or_many(marked(block(), "open"))
        return BY_TYPE.get(kind, ANY)

    @staticmethod
    def examples(form: Form) -> Iterator[object]:
        """The component as the game's own entities have it. Only its keys and kinds of value are kept."""
        for source, samples in form.get("samples", {}).items():
            if source.startswith("/vanilla/behavior_pack/entities/"):
                yield from (sample["content"] for sample in samples if isinstance(sample["content"], dict))
