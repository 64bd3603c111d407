"""Values that many components share. The package describes each of them in several ways, none complete."""
from .fields import (ANY, BOOL, FLOAT, INT, NUMBER, TEXT, Field, block, either, enum, identifier, list_of,
                     map_of, marked, member, old, one_or_many, shape, use, vector)

SUBJECTS = (("self", "Itself"), ("other", "The other entity"), ("target", "Its target"),
            ("player", "The player"), ("parent", "Its parent"), ("baby", "Its baby"),
            ("damager", "Whoever hurt it"), ("block", "The block"), ("holder", "The holder"),
            ("item", "The item"))
DAMAGE_CAUSES = """all none anvil attack block_explosion campfire charging contact dehydration drowning
    entity_attack entity_explosion fall falling_block fatal fire fire_tick fireworks fly_into_wall freezing
    lava lightning mace_smash magic magma override piston projectile ram_attack self_destruct sonic_boom
    soul_campfire stalactite stalagmite starve suffocation suicide temperature thorns void wither""".split()
DIFFICULTIES = ("peaceful", "easy", "normal", "hard")

FILTER = use("filter")
TRIGGER = use("trigger")
TRIGGERS = use("triggers")
RANGE = use("range")
AMOUNT = use("amount")
MOLANG = use("molang")
CAUSE = use("cause")
ITEMS = use("items")
BLOCK_LIST = use("blocks")
EVENT = identifier("event")
FOREIGN_EVENT = TEXT  # Of another entity, so this one's events say nothing about it.
ITEM = identifier("item")
ENTITY = identifier("entity")
TABLE = identifier("loot_table")
SOUND = identifier("sound")
EFFECT = identifier("effect")


def bounds(low: str, high: str, number: Field = NUMBER) -> Field:
    return marked(block(member(low, number, "From"), member(high, number, "To")), "inline")


def items_with(*extras: Field) -> Field:
    """Items, each as its id or as a block that says more."""
    details = block(member("item", use("item"), "Item"), *extras, old(member("name", ITEM)),
                    old(member("item_tag", TEXT)),
                    member("tags", TEXT, "Tag query", help="Molang that picks items by their tags."))
    return one_or_many(either(shape("Item", ITEM), shape("Item with details", details)), "Add item")


def trigger_fields() -> list[Field]:
    return [member("event", EVENT, help="The event to fire."),
            member("target", use("subject"), "Fire it on", default="self"),
            member("filters", FILTER, "Only if"), old(member("filter", ANY))]


def descriptor(label: str, name: Field, *extras: Field) -> Field:
    details = block(member("name", name, label), *extras, member("tags", TEXT, "Tag query"))
    return either(shape(label, name), shape(f"{label} with details", details, label != "Item"))


NUMBER_SHAPE = shape("One number", NUMBER)
PAIR_SHAPE = shape("Range as [from, to]", vector(2, NUMBER))
MIN_MAX_SHAPE = shape("Range as min and max", bounds("min", "max"))
RANGE_MIN_SHAPE = shape("Range as range_min and range_max", bounds("range_min", "range_max"))

DEFINITIONS: dict[str, Field] = {
    # Files that Mojang's tools wrote have numbers in place of some words.
    "subject": either(shape("Name", enum(*SUBJECTS)), shape("Code", INT | {"reading": "subject"}, False)),
    "cause": enum(*DAMAGE_CAUSES),
    "trigger": either(shape("Event with target and filter", block(*trigger_fields())),
                      shape("Event name", EVENT), shape("List", list_of(TRIGGER, "Add trigger"), False)),
    "triggers": one_or_many(either(shape("Event with target and filter", block(*trigger_fields())),
                                   shape("Event name", EVENT, False)), "Add trigger"),
    "range": either(MIN_MAX_SHAPE, NUMBER_SHAPE, PAIR_SHAPE, RANGE_MIN_SHAPE),
    "amount": either(NUMBER_SHAPE, PAIR_SHAPE, RANGE_MIN_SHAPE, MIN_MAX_SHAPE),
    "molang": either(shape("Number", NUMBER), shape("Molang", TEXT), shape("Yes or no", BOOL, False),
                     shape("Versioned Molang", block(member("expression", TEXT), member("version", INT)),
                           False)),
    "point": either(shape("X, Y and Z", vector(3, NUMBER)), shape("Named axes", marked(block(
        *(member(axis, NUMBER) for axis in "xyz")), "inline"), False)),
    "item": descriptor("Item", ITEM, old(member("item", ITEM)), old(member("item_tag", TEXT))),
    "items": items_with(),
    "block": descriptor("Block", identifier("block"), member("states", map_of(TEXT, ANY, "Add state"))),
    "blocks": one_or_many(use("block"), "Add block"),
    "entity_types": one_or_many(block(
        member("filters", FILTER, "Which entities"),
        member("max_dist", FLOAT, default=16, unit="blocks", help="How near such an entity has to be."),
        member("must_see", BOOL, default=False, help="Whether it needs a clear line of sight."),
        member("must_see_forget_duration", FLOAT, "Forget after", default=3, unit="seconds"),
        member("priority", NUMBER), member("cooldown", NUMBER, default=0, unit="seconds"),
        member("walk_speed_multiplier", FLOAT, default=1, reading="speed"),
        member("sprint_speed_multiplier", FLOAT, default=1, reading="speed"),
        member("max_flee", FLOAT, "Flee distance", default=10, unit="blocks"), member("max_height", FLOAT),
        member("check_if_outnumbered", BOOL, default=False),
        member("reevaluate_description", BOOL, "Keep testing the filter", default=False),
        old(member("within_default", NUMBER))), "Add kind of entity"),
}
