"""Builds fields as docs/architecture.md describes them."""
import re
from typing import Any

Field = dict[str, Any]

WORDS = {
    "dist": "distance", "xz": "horizontal", "fov": "field of view", "poi": "point of interest", "id": "ID",
    "def": "entity", "pos": "position", "mod": "modifier", "secs": "seconds", "sec": "seconds", "x": "X",
    "y": "Y", "z": "Z", "num": "number of", "addrider": "add rider", "tamemount": "tame by riding",
    "npc": "NPC",
    "ocelotattack": "ocelot attack", "color2": "second colour", "color": "colour", "hud": "HUD", "xp": "XP",
    "celeberation": "celebration", "noteblock": "note block", "nametag": "name tag", "aux": "data",
    "dragonchargeplayer": "dragon charge player", "dragondeath": "dragon death",
    "dragonflaming": "dragon flaming", "dragonholdingpattern": "dragon holding pattern",
    "dragonlanding": "dragon landing", "dragonscanning": "dragon scanning",
    "dragontakeoff": "dragon take-off",
    "dragonstrafeplayer": "dragon strafe player", "behavior": "goal", "bool": "yes/no", "int": "whole-number",
    "pct": "share", "mul": "multiplier", "val": "value", "aoe": "area effect", "lookat": "looked at",
    "mayfly": "may fly", "yd": "upward speed", "visibilty": "visibility", "innner": "inner",
    "armor": "armour", "center": "centre", "colors": "colours", "instabuild": "instant build",
    "worldbuilder": "world builder", "mainhand": "main hand", "laydown": "lie down", "jobsite": "job site",
    "noclip": "no clipping", "eval": "evaluation", "json": "JSON", "uuid": "UUID",
}


def label_of(key: str) -> str:
    """`max_dist` and `maxDist` give "Max distance"; `minecraft:behavior.panic` gives "Goal: Panic"."""
    parts = []
    for part in key.removeprefix("minecraft:").split("."):
        words = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", part).lower().split("_")
        text = " ".join(WORDS.get(word, word) for word in words).replace("number of to", "number to")
        parts.append(text[:1].upper() + text[1:])
    return ": ".join(parts)


def member(key: str, field: Field, label: str = "", **attributes: Any) -> Field:
    """`field` under `key`. The label comes from the key unless one is given."""
    return {"key": key} | field | {"key": key, "label": label or label_of(key)} | attributes


def marked(field: Field, *traits: str) -> Field:
    return field | {"traits": sorted({*field.get("traits", []), *traits})}


def old(field: Field) -> Field:
    """Accepted, but shown only in a file that has it."""
    return marked(field, "old")


def use(name: str) -> Field:
    return {"use": name}


def identifier(registry: str) -> Field:
    return {"type": "id", "registry": registry, "traits": ["anyCase"]}


def choices(*values: str | tuple[str, str]) -> list[Field]:
    pairs = [(value, label_of(value)) if isinstance(value, str) else value for value in values]
    return [{"value": value, "label": label} for value, label in pairs]


def enum(*values: str | tuple[str, str]) -> Field:
    return {"type": "enum", "traits": ["anyCase"], "choices": choices(*values)}


def block(*members: Field) -> Field:
    return {"type": "object", "editor": "branch", "fields": list(members)}


def list_of(item: Field, add: str = "Add entry") -> Field:
    return {"type": "list", "editor": "branch", "add": add, "item": item}


def map_of(selector: Field, item: Field, add: str, *known: Field) -> Field:
    field = {"type": "map", "editor": "branch", "add": add, "selector": selector, "item": item}
    return field | {"fields": list(known)} if known else field


def tagged(tag: Field, *cases: Field) -> Field:
    selector = marked(tag, "anyCase", "switchable")
    return {"type": "tagged", "editor": "branch", "selector": selector, "fields": list(cases)}


def shape(label: str, field: Field, offered: bool = True) -> Field:
    """One alternative of either(). One that is not offered is still accepted."""
    return field | {"label": label} | ({} if offered else {"hidden": True})


def either(*alternatives: Field) -> Field:
    return {"type": "either", "editor": "branch", "fields": list(alternatives)}


def one_or_many(item: Field, add: str = "Add entry") -> Field:
    """A list, which the game also takes as its one entry alone."""
    return either(shape("List", list_of(item, add)), shape("Single entry", item))


def vector(size: int, number: Field) -> Field:
    return {"type": "list", "editor": "branch", "traits": ["inline"], "min": size, "max": size,
            "item": number}


BOOL: Field = {"type": "bool"}
INT: Field = {"type": "int"}
FLOAT: Field = {"type": "float", "step": 0.1}
NUMBER: Field = {"type": "float", "traits": ["plainWholes"]}
TEXT: Field = {"type": "string"}
ANY: Field = {"type": "any", "editor": "branch"}
CHANCE: Field = {"type": "float", "min": 0, "max": 1, "step": 0.05, "reading": "percent"}
SECONDS: Field = {"type": "float", "unit": "seconds", "reading": "seconds"}
BLOCKS: Field = {"type": "float", "unit": "blocks", "step": 0.05}
