"""The package's components, with its gaps and mistakes mended and with help of our own."""
import re

from .fields import (ANY, BLOCKS, BOOL, CHANCE, FLOAT, INT, NUMBER, SECONDS, TEXT, Field, block, either, enum,
                     identifier, map_of, marked, member, old, one_or_many, shape, use)
from .help import HELP, LABELS
from .package import Package, widened
from .shapes import (AMOUNT, BLOCK_LIST, CAUSE, EFFECT, ENTITY, FILTER, FOREIGN_EVENT, ITEM, ITEMS, MOLANG,
                     NUMBER_SHAPE, RANGE, RANGE_MIN_SHAPE, SOUND, TABLE, TRIGGER, TRIGGERS, items_with)

# The game has these, and the package has no form for them.
WITHOUT_FORM = """balloon bucketable memory_behavior.flee_threat memory_behavior.follow_target
    memory_sensor.game_event memory_sensor.in_range_of_entity not_pickable_from_inside npc
    uses_uniform_air_drag""".split()
# Found in packs for older versions.
FORMER = """behavior.peek behavior.follow_target_captain behavior.move_towards_restriction dash foot_size
    lookat body_rotation_axis_aligned body_rotation_locked_to_vehicle scaffolding_climber""".split()
NOT_COMPONENTS = ("apply_knockback_rules_instance",)
ATTRIBUTES = """absorption attack_damage follow_range health horse.jump_strength knockback_resistance
    lava_movement luck movement player.exhaustion player.experience player.hunger player.level
    player.saturation underwater_movement""".split()

ROLLED = either(NUMBER_SHAPE, RANGE_MIN_SHAPE, shape("Range", AMOUNT, False))
RESULT = member("result_item", ITEM, "Turns into")
BIRTH = block(member("mate_type", ENTITY, "Mate"), member("baby_type", ENTITY, "Baby"),
              member("breed_event", either(shape("Trigger", block(
                  member("event", FOREIGN_EVENT), member("target", use("subject")),
                  member("filters", FILTER))),
                                           shape("Event name", FOREIGN_EVENT))))
SEAT = block(member("position", use("point"), default=[0, 0, 0], help="In blocks from its feet."),
             member("min_rider_count", INT, default=0), member("max_rider_count", INT),
             member("lock_rider_rotation", MOLANG, help="How many degrees the rider may turn."),
             member("rotate_rider_by", MOLANG, default=0), member("third_person_camera_radius", FLOAT),
             member("camera_relax_distance_smoothing", FLOAT))
HARM = enum("yes", "no", "no_but_side_effects_apply", "no_but_entity_effects_apply")
DAMAGE_TRIGGER = block(
    member("cause", CAUSE, default="none"), member("on_damage", TRIGGER, "When it happens"),
    member("deals_damage", either(shape("Choice", HARM), shape("Yes or no, in older formats", BOOL)),
           default="yes"),
    member("damage_multiplier", FLOAT, default=1),
    member("damage_modifier", FLOAT, "Added damage", default=0),
    member("on_damage_sound_event", SOUND, "Sound"), old(member("filters", FILTER)),
    old(member("event", TEXT)))
INTERACTION = block(
    member("on_interact", TRIGGER), member("interact_text", TEXT, "Button text"),
    *(member(key, BOOL) for key in ("use_item", "swing", "admire", "barter", "give_item", "take_item")),
    *(member(key, NUMBER) for key in ("cooldown", "cooldown_after_being_attacked", "hurt_item",
                                      "health_amount",
                                      "drop_item_y_offset")),
    member("play_sounds", one_or_many(SOUND, "Add sound")), member("transform_to_item", ITEM),
    member("spawn_entities", one_or_many(ENTITY, "Add entity")), member("vibration", TEXT),
    *(member(key, block(member("table", TABLE), member("y_offset", NUMBER))) for key in ("add_items",
                                                                                         "spawn_items")),
    *(member(key, either(shape("Name", TEXT), shape("Number", INT))) for key in ("equip_item_slot",
                                                                                 "drop_item_slot")),
    member("repair_entity_item", block(member("amount", INT), member("slot", ANY))),
    member("particle_on_start", one_or_many(block(
        member("particle_type", TEXT), member("particle_y_offset", FLOAT),
        member("particle_offset_towards_interactor", BOOL)))))
SPAWNED = block(
    member("spawn_entity", ENTITY), member("spawn_item", ITEM), member("spawn_event", FOREIGN_EVENT),
    member("spawn_item_event", TRIGGER), member("filters", FILTER), member("spawn_sound", SOUND),
    member("min_wait_time", SECONDS, default=300), member("max_wait_time", SECONDS, default=600),
    member("num_to_spawn", INT, "Number to spawn", default=1), member("spawn_method", TEXT, default="born"),
    member("single_use", BOOL, default=False), member("should_leash", BOOL, default=False))
LEGACY_OFFSPRING: dict[str, Field] = {
    "blend_attributes": BOOL, "inherit_tamed": BOOL, "mutation_strategy": TEXT, "combine_parent_colors": BOOL,
    "parent_centric_attribute_blending": ANY, "property_inheritance": ANY,
    "random_variant_mutation_interval": AMOUNT, "random_extra_variant_mutation_interval": AMOUNT,
    "mutation_factor": block(*(member(key, AMOUNT) for key in ("variant", "extra_variant", "color"))),
    "deny_parents_variant": block(*(member(key, NUMBER) for key in ("chance", "min_variant", "max_variant")))}


def former(*keys: str, field: Field = NUMBER) -> dict[str, Field]:
    return {key: old(field) for key in keys}


# Members to add or replace, for each component whose name matches.
MENDS: dict[str, dict[str, Field]] = {
    r"behavior\..*": {"priority": INT | {"default": 0}},
    "|".join(ATTRIBUTES): {"value": ROLLED, "max": NUMBER, "min": old(NUMBER)},
    "air_drag_modifier|bounciness|foot_size": {"value": FLOAT},
    "health": {"value": ROLLED | {"reading": "hearts"}, "max": NUMBER | {"reading": "hearts", "min": 0}},
    "movement|underwater_movement|lava_movement": {"value": ROLLED | {"step": 0.01}},
    "collision_box": {side: BLOCKS | {"default": 1, "min": 0, "clamped": True, "reading": "scaled"}
                      for side in ("width", "height")},
    "scale": {"value": FLOAT | {"default": 1, "min": 0, "step": 0.05, "reading": "percent"}},
    "attack": {"damage": AMOUNT | {"reading": "hearts"}, "effect_name": EFFECT, "effect_amplifier": INT,
               "effect_duration": either(shape("Seconds", SECONDS), shape("Without end", enum("infinite")))},
    "ageable": {"duration": SECONDS | {"default": 1200}, "transform_to_item": old(ITEM),
                "feed_items": items_with(member("growth", FLOAT, reading="percent"), RESULT)},
    "breedable": {"breed_items": items_with(RESULT), "transform_to_item": old(ITEM),
                  "breeds_with": either(shape("By mate", map_of(ENTITY, marked(block(), "open"), "Add mate")),
                                        shape("Pair, in older formats", BIRTH),
                                        shape("Pairs, in older formats", one_or_many(BIRTH)["fields"][0]))
                  } | {key: old(field) for key, field in LEGACY_OFFSPRING.items()},
    "offspring": LEGACY_OFFSPRING | {"offspring_pairs": map_of(ENTITY, ENTITY, "Add mate"),
                                     "blend_attributes": BOOL | {"default": True},
                                     "inherit_tamed": BOOL | {"default": True}},
    "tameable": {"tame_items": items_with(RESULT), "probability": CHANCE | {"default": 1}},
    "healable": {"items": items_with(
        member("heal_amount", NUMBER, default=1, reading="hearts"), RESULT, member("filters", FILTER),
        member("effects", one_or_many(block(member("name", EFFECT, "Effect"), member("chance", CHANCE),
                                            member("duration", MOLANG), member("amplifier", INT)),
                                      "Add effect")))},
    "rideable": {"seats": one_or_many(SEAT, "Add seat")},
    "damage_sensor": {"triggers": one_or_many(DAMAGE_TRIGGER, "Add trigger"), "deals_damage": old(ANY)},
    "environment_sensor": {"triggers": TRIGGERS, "on_environment": old(TRIGGERS)},
    "interact": {"interactions": one_or_many(INTERACTION, "Add interaction")},
    "spawn_entity": {"entities": one_or_many(SPAWNED)},
    "scheduler": {"scheduled_events": TRIGGERS},
    "timer": {"random_time_choices": one_or_many(block(member("weight", INT), member("value", NUMBER)))},
    "leashable": former("soft_distance", "hard_distance", "max_distance"),
    "nameable": {"default_trigger": TRIGGER},
    "projectile": {"filter": TEXT, "on_hit": map_of(TEXT, ANY, "Add effect")},
    "equipment": {"slot_drop_chance": one_or_many(block(member("slot", TEXT),
                                                        member("drop_chance", CHANCE)))},
    "spell_effects": {"remove_effects": one_or_many(EFFECT, "Add effect")},
    "mob_effect_immunity": {"mob_effects": one_or_many(EFFECT, "Add effect")},
    "(economy_)?trade_table": {"table": TEXT},
    "anger_level": {"calm_event": TRIGGER},
    "type_family": {"family": one_or_many(identifier("family"), "Add family")},
    "block_sensor": {"sources": FILTER},
    "trail": {"block_type": identifier("block")},
    r"navigation\..*": {"using_door_annotation": BOOL, "blocks_to_avoid": BLOCK_LIST},
    r"behavior\.look_at_.*": former("min_look_time", "max_look_time", "target_distance"),
    r"behavior\.random_look_around": {"look_time": RANGE} | former("look_distance"),
    r"behavior\.(melee_attack|melee_box_attack|delayed_attack|stomp_attack)":
        former("target_dist", "max_dist", "reach_multiplier"),
    r"behavior\.(float_)?tempt": {"items": ITEMS},
    r"behavior\.panic": {"panic_sound": SOUND, "sound_interval": AMOUNT},
    r"behavior\.nearest_(prioritized_)?attackable_target": {
        "attack_interval": AMOUNT} | former("attack_interval_min"),
}


def mended(name: str, component: Field) -> Field:
    members = {one["key"]: one for one in component["fields"]}
    for pattern, changes in MENDS.items():
        if re.fullmatch(pattern, name):
            members |= {key: member(key, field) for key, field in changes.items()}
    return component | {"fields": list(members.values())}


def described(name: str, component: Field) -> Field:
    """With help, and with the members that have some first."""
    family = name.split(".")[0] + ".*"
    texts = HELP.get(family, {}) | HELP.get(name, {})
    order = list(texts)
    keys = {one["key"] for one in component["fields"]}
    members = []
    for one in sorted(component["fields"], key=lambda one: (order + [one["key"]]).index(one["key"])):
        snake = re.sub("[A-Z]", lambda capital: "_" + capital[0].lower(), one["key"])
        if one["key"] == "control_flags" or snake != one["key"] and snake in keys:
            one = old(one)
        if one["key"] in texts:
            one = one | {"help": texts[one["key"]]}
        members.append(one | {"label": LABELS.get(f"{name}/{one['key']}", one["label"])})
    if len(members) == 1 and members[0].get("fields", [{}])[0].get("type") == "list":
        members = [marked(members[0], "flat")]
    field = component | {"fields": members} | ({"help": texts[""]} if "" in texts else {})
    if name in ATTRIBUTES or name == "fire_immune":
        bare = BOOL if name == "fire_immune" else NUMBER
        outer = {"help": field["help"]} if "help" in field else {}
        field = either(shape("Settings", field), shape("Bare value", bare, False)) | outer
    field = member("minecraft:" + name, field, LABELS.get(name, ""))
    return old(field) if name in FORMER else field


def components(package: Package) -> list[Field]:
    found: dict[str, Field] = {name: marked(block(), "open") for name in WITHOUT_FORM + FORMER}
    found |= {name: block() for name in [*ATTRIBUTES, "air_drag_modifier", "bounciness"]}
    forms = {}
    for file, form in package.under("entity/minecraft_"):
        name = form.get("id", re.sub("^movement_", "movement.", file)).removeprefix("minecraft:")
        if name not in NOT_COMPONENTS:
            forms[name], found[name] = form, package.block_of(form)
    result = []
    for name, component in sorted(found.items()):
        component = mended(name, component)
        for example in package.examples(forms.get(name, {})):
            component = widened(component, example)
        result.append(described(name, component))
    return result
