"""Our own words for components. The key "" is the component itself, and "x.*" stands for a family of them."""

LABELS = {
    "collision_box": "Collision box", "custom_hit_test": "Hit boxes", "type_family": "Families",
    "movement": "Movement speed", "underwater_movement": "Swimming speed", "lava_movement": "Speed in lava",
    "variable_max_auto_step": "Step height", "health/value": "Health", "health/max": "Most health",
    "movement/value": "Speed", "follow_range/value": "Follow range", "scale/value": "Scale",
    "attack/effect_name": "Effect", "loot/table": "Loot table", "timer/time_down_event": "When time is up",
    "ambient_sound_interval/value": "Shortest wait", "ambient_sound_interval/range": "Random extra wait",
    "behavior.random_stroll/xz_dist": "Distance across",
    "behavior.random_stroll/y_dist": "Distance up or down",
}

HELP: dict[str, dict[str, str]] = {
    "collision_box": {
        "": "The box that bumps into blocks and takes hits. It stands on the feet, and Scale multiplies it.",
        "width": "The side of its square footprint.", "height": "From the feet up."},
    "scale": {"": "Resizes the model and the collision box together.", "value": "Babies mostly have 0.5."},
    "scale_by_age": {"": "Makes a baby grow little by little.", "start_scale": "Its scale at birth.",
                     "end_scale": "Its scale when grown."},
    "custom_hit_test": {"": "Boxes that attacks hit, in place of the collision box.",
                        "hitboxes": "Each has a size and a centre, in blocks from the feet."},
    "health": {"": "How much damage it survives. Two points are one heart.",
               "value": "What it spawns with. A range is rolled once.",
               "max": "What healing can bring it to."},
    "movement": {"": "How fast it walks. It also needs a kind of movement and of navigation.",
                 "value": "A cow has 0.25.", "max": "The most that effects can raise it to."},
    "underwater_movement": {"": "How fast it moves in water."},
    "flying_speed": {"": "How fast it flies."},
    "attack": {"": "What its melee hits do. It attacks only if a goal makes it.",
               "damage": "Two points are one heart. A negative amount heals.",
               "effect_name": "An effect that each hit gives.",
               "effect_duration": "How long the effect lasts.",
               "effect_amplifier": "The effect's level, counted from 0."},
    "follow_range": {"": "How far, in blocks, it keeps after a target."},
    "knockback_resistance": {"": "How little hits push it back.", "value": "At 1 it is not moved at all."},
    "type_family": {"": "Words that filters know it by, such as “mob” or “monster”. Any word will do."},
    "loot": {"": "What it drops when it dies.", "table": "A path from the pack's root, with .json."},
    "experience_reward": {"": "The experience that it gives.", "on_death": "A number, or Molang.",
                          "on_bred": "For breeding it. A number, or Molang."},
    "physics": {"": "Makes it fall and collide. Without this it hangs in the air.",
                "has_gravity": "Whether it falls.", "has_collision": "Whether blocks stop it.",
                "push_towards_closest_space": "Whether it slides out of a block that it is stuck in."},
    "pushable": {"": "Lets entities and pistons push it. Formats from 1.26.10 have two components for this.",
                 "is_pushable": "By other entities.", "is_pushable_by_piston": "By pistons."},
    "pushable_by_entity": {"": "Lets other entities push it. Needs format 1.26.10."},
    "pushable_by_block": {"": "Lets pistons push it. Needs format 1.26.10."},
    "breathable": {"": "Where it can breathe, and how long it lasts elsewhere.",
                   "total_supply": "How long it can hold its breath.",
                   "suffocate_time": "Sets the time between hurts once its breath is gone.",
                   "inhale_time": "How long it takes to get its breath back.",
                   "breathes_air": "Off for fish.", "breathes_water": "On for fish and amphibians.",
                   "breathes_lava": "Whether it can breathe in lava.",
                   "breathes_solids": "Whether it is safe inside blocks.",
                   "generates_bubbles": "Whether it blows bubbles under water.",
                   "breathe_blocks": "Further blocks that it can breathe in.",
                   "non_breathe_blocks": "Blocks that it cannot breathe in."},
    "navigation.*": {"can_walk": "Whether paths may cross land.",
                     "can_swim": "Whether paths may go through water.",
                     "can_jump": "Whether paths may go up a block.", "can_sink": "Whether it sinks in water.",
                     "is_amphibious": "Whether it may walk along the bottom.",
                     "avoid_water": "Keeps paths out of water.", "avoid_sun": "Keeps paths in the shade.",
                     "avoid_damage_blocks": "Keeps paths off blocks that hurt.",
                     "avoid_portals": "Keeps paths out of portals.",
                     "can_path_over_water": "Whether paths may run along the water's surface.",
                     "can_path_over_lava": "Whether paths may run along lava.",
                     "can_path_from_air": "Whether it may start a path in mid-air.",
                     "can_pass_doors": "Whether paths may go through open doors.",
                     "can_open_doors": "Whether paths may go through doors that it has to open.",
                     "can_break_doors": "Whether paths may go through doors that it has to break.",
                     "can_breach": "Whether it may leap out of the water.",
                     "blocks_to_avoid": "Blocks that paths go around."},
    "navigation.walk": {"": "Finds paths over the ground. An entity needs one kind of navigation."},
    "navigation.generic": {"": "Finds paths by walking, swimming or both, as fish and drowned do."},
    "navigation.swim": {"": "Finds paths through water."},
    "navigation.fly": {"": "Finds paths through the air, as a parrot does."},
    "navigation.hover": {"": "Finds paths a little above the ground, as a bee does."},
    "navigation.float": {"": "Drifts through the air, as a ghast does."},
    "navigation.climb": {"": "Finds paths that go up walls, as a spider does."},
    "movement.*": {"max_turn": "The most that it turns in one tick."},
    "movement.basic": {"": "Moves as a land animal does. An entity needs one kind of movement."},
    "movement.generic": {"": "Moves by walking, swimming or climbing, as needed."},
    "movement.amphibious": {"": "Swims in water and walks on land."},
    "movement.sway": {"": "Swims with a sideways sway, as a fish does."},
    "movement.fly": {"": "Moves by flying."}, "movement.hover": {"": "Moves by hovering."},
    "movement.glide": {"": "Moves by gliding, as a phantom does."},
    "movement.jump": {"": "Moves in jumps with a pause between them, as a slime does."},
    "movement.skip": {"": "Moves in hops, as a rabbit does."},
    "jump.static": {"": "Lets it jump.", "jump_power": "Its upward speed. 0.42 clears one block."},
    "variable_max_auto_step": {"": "How high a ledge it takes without jumping.", "base_value": "In blocks.",
                               "controlled_value": "While a player steers it.",
                               "jump_prevented_value": "On blocks that prevent jumping, such as honey."},
    "ageable": {"": "Makes a baby grow up. It belongs in the baby's group.",
                "duration": "How long it is a baby.",
                "grow_up": "Fired when it has grown. That event should swap its groups.",
                "feed_items": "Food that makes it grow sooner.", "drop_items": "What it drops on growing up.",
                "pause_growth_items": "Food that keeps it a baby.",
                "reset_growth_items": "Food that starts its growth anew."},
    "breedable": {"": "Lets players breed it. It also needs the Breed goal.",
                  "breed_items": "Food that makes it look for a mate.",
                  "breeds_with": "What it can mate with.",
                  "require_tame": "Turn this off for an animal that cannot be tamed.",
                  "breed_cooldown": "The wait before it can breed again.",
                  "require_full_health": "Whether it must be unhurt.",
                  "allow_sitting": "Whether it may be sitting.",
                  "causes_pregnancy": "Makes it pregnant instead of giving a baby at once.",
                  "extra_baby_chance": "The chance of each further baby.",
                  "love_filters": "What must hold for feeding to work."},
    "offspring": {"": "What its babies are, and what they inherit. Needs format 1.26.0.",
                  "offspring_pairs": "The baby that it has with each mate.",
                  "property_inheritance": "The properties that a baby takes from a parent.",
                  "blend_attributes": "Whether a baby's health and speed lie between its parents'.",
                  "inherit_tamed": "Whether tame parents have a tame baby.",
                  "mutation_factor": "The chance that a baby looks like neither parent."},
    "tameable": {"": "Lets players tame it with items.", "tame_items": "What tames it.",
                 "probability": "The chance for each item.", "tame_event": "Fired when it is tamed."},
    "healable": {"": "Lets players heal it with food.", "items": "The food, and how much each heals.",
                 "force_use": "Whether it eats when it is unhurt.",
                 "filters": "What must hold for it to eat."},
    "rideable": {"": "Lets entities ride it.", "seat_count": "How many can ride at once.",
                 "seats": "Where they sit.",
                 "family_types": "Who may ride, such as “player”. Empty is anyone.",
                 "controlling_seat": "The seat that steers, counted from 0.",
                 "interact_text": "The button's text on touch screens.",
                 "crouching_skip_interact": "Whether a sneaking player does not mount.",
                 "pull_in_entities": "Whether it picks up what it touches, as a boat does."},
    "leashable": {"": "Lets players put a lead on it.", "can_be_cut": "Whether shears cut the lead.",
                  "can_be_stolen": "Whether another player can take the lead over.",
                  "on_leash": "Fired when a lead is put on.", "on_unleash": "Fired when it comes off.",
                  "presets": "The distances at which the lead pulls, stiffens and breaks."},
    "nameable": {"": "Lets it have a name.", "allow_name_tag_renaming": "Whether name tags work on it.",
                 "always_show": "Whether the name shows when nobody looks at it."},
    "despawn": {"": "Lets the game remove it when no player is near.",
                "despawn_from_distance": "It may go beyond the nearer distance, and does beyond the farther.",
                "despawn_from_chance": "Whether it may go at random.",
                "despawn_from_inactivity": "Whether it may go after standing idle.",
                "despawn_from_simulation_edge": "Whether it goes at the edge of the simulated area.",
                "filters": "A condition of your own for removing it."},
    "variant": {"": "A number that picks its look. Resource packs read it as query.variant."},
    "mark_variant": {"": "A second number for its look, read as query.mark_variant."},
    "damage_sensor": {"": "Changes, cancels or reacts to the damage that it takes."},
    "hurt_on_condition": {"": "Hurts it for as long as something holds. This is how lava burns it."},
    "environment_sensor": {"": "Fires events whenever their filters hold, checked every tick."},
    "timer": {"": "Fires an event after a while. Adding its group again starts it anew.",
              "time": "In seconds.", "time_down_event": "The event to fire.",
              "looping": "Whether it repeats.",
              "randomInterval": "Whether the time is drawn from the range."},
    "ambient_sound_interval": {"": "How often it makes its idle sound.",
                               "value": "The least time between sounds.",
                               "range": "Up to this much is added.",
                               "event_name": "The sound event to play."},
    "behavior.*": {"priority": "A lower number goes first, and interrupts goals with a higher one.",
                   "speed_multiplier": "Its speed during this goal, beside its usual one."},
    "behavior.float": {"": "Keeps its head above water.",
                       "sink_with_passengers": "Whether it stops floating while ridden."},
    "behavior.panic": {"": "Runs about when hurt.", "damage_sources": "The kinds of damage that frighten it.",
                       "force": "Whether nothing can interrupt it.",
                       "prefer_water": "Whether it runs for water."},
    "behavior.random_stroll": {"": "Wanders about.", "interval": "It sets off in one tick out of this many.",
                               "xz_dist": "How far it may go.", "y_dist": "How far it may climb or descend."},
    "behavior.look_at_player": {"": "Turns its head towards a nearby player.",
                                "look_distance": "How near the player must be.",
                                "probability": "The chance in each tick.", "look_time": "In seconds."},
    "behavior.random_look_around": {"": "Looks about when idle."},
    "behavior.breed": {"": "Walks to a mate and breeds. It needs Breedable."},
    "behavior.follow_parent": {"": "Makes a baby stay near an adult of its kind."},
    "behavior.tempt": {"": "Follows a player who holds one of some items.", "items": "What it follows.",
                       "within_radius": "How far off it notices them.", "stop_distance": "How near it comes.",
                       "can_get_scared": "Whether sudden moves frighten it off.",
                       "can_tempt_vertically": "Whether it also follows up and down."},
    "behavior.hurt_by_target": {"": "Targets whoever hurts it.",
                                "entity_types": "Whom it may strike back at.",
                                "alert_same_type": "Whether others of its kind join in.",
                                "hurt_owner": "Whether it turns on its owner."},
    "behavior.nearest_attackable_target": {
        "": "Picks a target nearby. An attack goal then goes after it.", "entity_types": "What it hunts.",
        "must_see": "Whether it needs a line of sight.", "must_reach": "Whether it needs a path there.",
        "reselect_targets": "Whether it switches to a nearer one.",
        "within_radius": "How far it looks. At 0, as far as its follow range.",
        "scan_interval": "The ticks between searches."},
    "behavior.melee_box_attack": {
        "": "Chases its target and hits it. The damage comes from Attack.",
        "cooldown_time": "The wait between hits.", "horizontal_reach": "How far beyond its box it reaches.",
        "track_target": "Whether it follows a target that it cannot sense.",
        "attack_once": "Whether it hits only once in its life.",
        "melee_fov": "The angle in which it can hit.",
        "on_attack": "Fired on each hit.", "on_kill": "Fired when the target dies."},
    "behavior.melee_attack": {"": "Chases its target and hits it, with a reach that grows with its width."},
    "behavior.avoid_mob_type": {
        "": "Keeps away from some entities.", "entity_types": "What it fears.",
        "max_dist": "How near they may come.", "max_flee": "How far it runs.",
        "walk_speed_multiplier": "Its speed while they are some way off.",
        "sprint_speed_multiplier": "Its speed while they are close."},
}

# Components that need only a line.
HELP |= {name: {"": text} for name, text in (line.strip().split(" ", 1) for line in """
    is_baby Marks it as a baby.
    can_climb Lets it climb ladders.
    can_fly Lets its paths leave the ground.
    fire_immune Keeps fire from hurting it.
    persistent Keeps it in the world when players leave.
    is_tamed Marks it as tame.
    is_saddled Marks it as wearing a saddle.
    burns_in_daylight Sets it on fire in the sun.
    addrider Spawns it with a rider.
    angry Keeps it angry for a while, and can rouse its neighbours.
    area_attack Hurts whatever comes near.
    boss Shows a boss bar.
    break_blocks Breaks certain blocks that it touches.
    buoyant Makes it float on liquids, as a boat does.
    color Its dye colour, as of a sheep's wool or a wolf's collar.
    conditional_bandwidth_optimization Sends fewer updates about it to distant players.
    damage_over_time Hurts it at a steady rate.
    dash_action Lets its rider make it lunge.
    entity_sensor Fires events when other entities are near.
    equipment What it spawns holding and wearing.
    equippable Slots that players can fill, such as a saddle's.
    explode Makes it explode.
    flocking Makes it swim in a school.
    home Remembers the place where it spawned.
    horse.jump_strength How high it jumps when ridden.
    input_ground_controlled Lets its rider steer it with the movement keys.
    instant_despawn Removes it at once, without drops.
    interact What happens when a player uses an item on it.
    inventory Gives it slots for items.
    is_hidden_when_invisible Keeps hostile mobs from noticing it while it is invisible.
    item_controllable Lets its rider steer it with an item.
    mob_effect Gives an effect to entities around it.
    on_death Fires an event when it dies.
    on_hurt Fires an event when it is hurt.
    on_hurt_by_player Fires an event when a player hurts it.
    on_target_acquired Fires an event when it picks a target.
    on_target_escape Fires an event when it loses its target.
    projectile Makes it fly and hit as an arrow does.
    scheduler Fires events by the time of day.
    shareables The items that it wants to pick up or share.
    shooter The projectile for its ranged attack.
    sittable Lets its owner make it sit.
    skin_id A third number for its look, read as query.skin_id.
    spawn_entity Lays items or spawns entities now and then.
    spell_effects Gives it effects, or takes them away.
    tamemount Lets players tame it by riding it.
    target_nearby_sensor Fires events as its target comes near or leaves.
    teleport Makes it teleport, as an enderman does.
    tick_world Keeps the chunks around it running.
    trade_table What it trades.
    transformation Turns it into another entity.
    behavior.beg Tilts its head at a player who holds food.
    behavior.charge_attack Rushes at its target through the air, as a vex does.
    behavior.circle_around_anchor Flies in circles, as a phantom does.
    behavior.delayed_attack Winds up before it hits, to match an animation.
    behavior.eat_block Grazes, turning one block into another.
    behavior.flee_sun Looks for shade when the sun burns it.
    behavior.follow_owner Follows the player who tamed it.
    behavior.go_home Returns to its home.
    behavior.knockback_roar Roars, hurting and pushing back what is near.
    behavior.lay_egg Lays egg blocks when pregnant.
    behavior.leap_at_target Pounces on its target.
    behavior.mount_pathing Carries its rider towards the rider's target.
    behavior.move_to_block Walks to certain blocks, and fires events there.
    behavior.move_to_water Returns to water from land.
    behavior.nap Dozes now and then, as a fox does.
    behavior.owner_hurt_by_target Targets whatever hurts its owner.
    behavior.owner_hurt_target Targets whatever its owner attacks.
    behavior.pickup_items Collects items from the ground.
    behavior.ram_attack Takes a run at its target, as a goat does.
    behavior.random_fly Flies about.
    behavior.random_hover Hovers about, as a bee does.
    behavior.random_swim Swims about.
    behavior.ranged_attack Shoots at its target. The projectile comes from Shooter.
    behavior.stay_while_sitting Stays put while it is told to sit.
    behavior.summon_entity Calls up other entities, as an evoker does.
    behavior.swoop_attack Dives at its target, as a phantom does.
""".strip().splitlines())}
