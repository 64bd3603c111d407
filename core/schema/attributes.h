#pragma once

#include <QObject>

// The words that a schema may use in a field's `traits`, `editor` and `reading`. A schema spells them in
// lower case, as `anyCase` or `weighted-list`, and fails to load with any other word.
namespace bestiary {
Q_NAMESPACE

/// Marks that checks, editors and games read.
enum class Trait : quint8 {
    Open,         ///< An object's unknown keys, or other mods' ids, are not reported.
    AnyCase,      ///< A choice may be written in any case.
    Advisory,     ///< The game loads a value outside the range or the choices: only a warning.
    Unchecked,    ///< The game's rules judge the value themselves.
    Ignored,      ///< The game skips it, so it is never suggested.
    Old,          ///< Accepted, but not offered.
    Rare,         ///< Shown only when it is written or picked.
    Nullable,     ///< Null differs from absent, and a button switches between them.
    PlainWholes,  ///< A float field writes `1`, not `1.0`.
    OrText,       ///< A number that may be a word instead.
    OrTag,        ///< An id that may be a `#tag` instead.
    Weight,       ///< The share that an entry of a list has in a draw by lot.
    Point,        ///< A pair that is no range.
    Inline,       ///< Its parts share a line.
    Flat,         ///< It has no heading.
    Unfolded,     ///< It starts open.
    Removable,    ///< An imported file that a creature can do without.
    Renamable,    ///< On a map's selector: the author names the entries.
    Switchable,   ///< A tag that the form lets the author change.
    CopiedOnEdit, ///< Inherited entries can be removed.
    SpeciesOnly,  ///< A form of a species cannot set it.
    Once,         ///< An animation state that does not loop.
    TakenWhole,   ///< It moves other things, so it is written on Enter or on leaving, not key by key.
    Version,
    Filter,   ///< A test, or a tree of tests.
    Junction, ///< All, any or none of a list of tests.
    Step,     ///< One step of an event.
    Table,    ///< A loot table.
};
Q_ENUM_NS(Trait)

/// A shape of editor other than that of the field's type.
enum class EditorKind : quint8 {
    OfItsType,
    Group,        ///< An object that folds, with the game's reading as its summary.
    Branch,       ///< A part of a deep or recursive tree, in whichever shape the file gave it.
    Vector,       ///< Numbers side by side.
    Bars,         ///< Numbers, each with a bar.
    WeightedList, ///< Entries with their odds.
    Timeline,     ///< Times of day that are written as text, on a bar.
    RangeBar,     ///< Whole numbers that are written as text, on a bar.
    SpanBar,      ///< The least of two whole numbers, on one bar with the field after it, which is the most.
    Rows,         ///< Small objects as a table, which takes a pasted list.
    Family,       ///< The creatures that it grows from and into, as a tree of pictures.
    Shares,       ///< Its share among what else the game may draw, as a bar.
    Paragraph,    ///< Text that wraps.
    Path,         ///< A file of the pack.
    Color,
    Hours,       ///< Two hours of the day, on a bar that runs on through midnight.
    Varying,     ///< An object whose members differ from one creature to the next.
    Files,       ///< A command that takes files from disk. The field's `group` is their suffix.
    Folder,      ///< The same for a folder.
    Pick,        ///< A command that takes one choice.
    ModelFile,   ///< A model from disk that is brought into the pack.
    PictureFile, ///< The same for a picture.
    Sound,       ///< The id of a sound event, with a button that plays it.
    Recipes,     ///< Ready-made abilities, each added in one step.
    Voices,      ///< A creature's own sounds.
    SpawnEgg,    ///< Two colours or a picture, beside the egg that they make.
    Option,      ///< None, or one of the names that its view offers.
};
Q_ENUM_NS(EditorKind)

/// What a raw value stands for, so that a game can put it in the player's terms.
enum class Reading : quint8 {
    None,
    Ticks,
    Seconds,
    Duration,
    PerCheck,
    PerSecond,
    OneIn,
    Percent,
    OfMeter,
    Hearts,
    Speed,
    Scale,
    Scaled,
    Length,
    Eye,
    Posture,
    Pen,
    Decimetres,
    Hectograms,
    Gender,
    Stats,
    Range,
    Times,
    Creature,
    Move,
    Lesson,
    Ability,
    Preset,
    Operator,
    Subject,
    Difficulty,
};
Q_ENUM_NS(Reading)

} // namespace bestiary
