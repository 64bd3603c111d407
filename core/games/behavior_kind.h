#pragma once

namespace bestiary {

/// Something that a creature does by itself, or a way in which it picks a target.
enum class BehaviorKind {
    // Actions.
    Float,
    FindWater,
    Panic,
    Flee,
    Wander,
    Swimming,
    Fly,
    LookAtPlayer,
    RandomLook,
    Breed,
    Tempt,
    FollowParent,
    Herding,
    Graze,
    BrowseLeaves,
    MeleeAttack,
    ChargeAttack,
    RoarAttack,
    CircleTarget,
    Rampage, ///< In distress. No file asks for it.
    // Targets.
    DefensiveRetaliation,
    Territorial,
    AquaticPredator,
    HuntAnimals,
    HuntHostiles,
};

inline bool picksTarget(BehaviorKind kind) {
    return kind >= BehaviorKind::DefensiveRetaliation;
}

} // namespace bestiary
