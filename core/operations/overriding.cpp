#include "core/operations/overriding.h"

#include "core/games/links/index.h"

namespace bestiary {
namespace {

using json::Node;

/// A scalar as the form shows it: a number without trailing zeros, and a choice by its name.
Text readingOf(const Field *field, const Node &value, const QByteArray &source) {
    constexpr int decimals = 8;
    if (value.isNumber())
        return Text::verbatim(formatNumber(value.number, decimals));
    const Field::Choice *choice = field && value.isString() ? field->choice(value.string) : nullptr;
    if (choice && !choice->label.isEmpty())
        return choice->label;
    return Text::verbatim(QString::fromUtf8(source));
}

class Comparer {
public:
    Comparer(const Subject &subject, const json::Document &theirs)
        : m_subject(subject),
          m_theirs(theirs),
          m_report(subject.creature.file, *subject.document, &subject.game().schema().root()) {}

    void compare(const Node &ours, const Node &theirs, const json::Pointer &pointer) {
        const auto isBlock = [](const Node &node) {
            return node.isObject() || node.kind == json::Kind::Null;
        };
        if (!json::firstDifference(ours, theirs) || m_report.isFull(Severity::Hint))
            return;
        if (isBlock(ours) && isBlock(theirs)) {
            QStringList keys;
            for (const Node *object : {&ours, &theirs}) {
                for (const Node &member : object->children)
                    keys << member.key;
            }
            keys.removeDuplicates();
            for (const QString &key : std::as_const(keys))
                compare(ours[key], theirs[key], pointer / key);
            return;
        }
        const Field *field = m_subject.game().schema().fieldAt(m_subject.document->root, pointer);
        const Text name = field && !field->label.isEmpty() ? field->label : Text::verbatim(pointer.last());
        const QByteArray original = m_theirs.source(theirs.span);
        const Text message =
            theirs.kind == json::Kind::Null ? Text::tr("The library does not set “%1”.").arg(name)
            : theirs.isScalar()
                ? Text::tr("In the library, “%1” is %2.").arg(name).arg(readingOf(field, theirs, original))
                : Text::tr("The library's “%1” differs.").arg(name);
        m_report.hint({}, pointer, message)
            .fix(Text::tr("Revert"), theirs.kind == json::Kind::Null ? json::Edit(json::Remove{pointer, true})
                                                                     : json::Set{pointer, original});
    }

    Diagnostics finish() { return m_report.finish(); }

private:
    const Subject &m_subject;
    const json::Document &m_theirs;
    Report m_report;
};

/// Files of different sorts may share an id, as a species and an addition to it do.
bool definesTheSame(const Snapshot &files, const Creature &one, const Creature &other) {
    const auto registryOf = [&](const Creature &creature) {
        return Index(files, creature.pack).definitionsIn(creature.file).value(0).registry;
    };
    return one.pack.relativePath(one.file) == other.pack.relativePath(other.file) ||
           registryOf(one) == registryOf(other);
}

/// asOverride(), unless one of `own`, the pack's creatures, already overrides it from another file.
Creature overrideAmong(const Snapshot &files, const QList<Creature> &own, const Creature &original,
                       const Pack &pack) {
    Creature result = asOverride(original, pack);
    for (const Creature &creature : own) {
        if (creature.id == original.id && files.exists(creature.file) &&
            definesTheSame(files, creature, original))
            result.file = creature.file;
    }
    return result;
}

} // namespace

bool isReadOnly(const Snapshot &files, const Pack &pack) {
    return !files.isWritable(pack.roots.first());
}

Creature asOverride(const Creature &original, const Pack &pack) {
    Creature result{pack, pack.roots.first() + u'/' + original.pack.relativePath(original.file), original.id};
    for (const QString &root : original.pack.roots) {
        if (!result.pack.libraries.contains(root))
            result.pack.libraries << root;
    }
    return result;
}

ChangeSet overriding(const Subject &original, const Pack &pack) {
    const QList<Change> changes = madeEditable(original.files, {original.creature}, pack).first.first();
    if (changes.isEmpty())
        return ChangeSet::refused(Text::tr("The pack already overrides %1.").arg(original.creature.id));
    return {Text::tr("Override %1").arg(original.creature.id), changes};
}

ChangeSet overriding(const Snapshot &files, const QList<Creature> &originals, const Pack &pack) {
    ChangeSet result;
    const Editable editable = madeEditable(files, originals, pack);
    for (const QList<Change> &changes : editable.first)
        result.changes += changes;
    result.label = Text::tr("Override %n creature(s)", nullptr, result.changes.size());
    return result;
}

Editable madeEditable(const Snapshot &files, const QList<Creature> &creatures,
                      const std::optional<Pack> &pack) {
    Editable result{files, creatures, QList<QList<Change>>(creatures.size())};
    if (!pack)
        return result;
    const QList<Creature> own = pack->game->layout().creatures(files, *pack);
    Contents copies;
    for (qsizetype index = 0; index < creatures.size(); ++index) {
        const Creature &original = creatures[index];
        if (!isReadOnly(files, original.pack))
            continue;
        const auto text = files.read(original.file);
        const Creature mine = overrideAmong(files, own, original, *pack);
        // Two libraries may have a file at one path, and only one of them can be copied there.
        if (!text || copies.contains(mine.file))
            continue;
        result.creatures[index] = mine;
        if (!files.exists(mine.file)) {
            copies.insert(mine.file, *text);
            result.first[index] << Change{mine.file, WriteFile{*text}};
        }
    }
    result.files = copies.isEmpty() ? files : files.overlaid(copies);
    return result;
}

Result<ChangeSet> duplicatingInto(const Subject &original, const Pack &pack, const NewCreature &copy) {
    const Authoring &authoring = original.game().authoring();
    if (original.creature.pack.roots == pack.roots)
        return authoring.duplicate(original, copy);
    // A copy of an override is a copy of the original. The override itself is never written.
    const Creature standIn = asOverride(original.creature, pack);
    return authoring.duplicate({original.files.overlaid({{standIn.file, original.document->text}}), standIn},
                               copy);
}

QHash<QString, Creature> originalsIn(const Snapshot &files, const QList<PackStatus> &packs) {
    QHash<QString, Creature> originals;
    QMultiHash<QString, const Creature *> readOnly;
    for (const PackStatus &status : packs) {
        if (!isReadOnly(files, status.pack))
            continue;
        for (const CreatureStatus &one : status.creatures)
            readOnly.insert(one.creature.id, &one.creature);
    }
    for (const PackStatus &status : packs) {
        if (readOnly.isEmpty() || status.pack.isLoose || isReadOnly(files, status.pack))
            continue;
        for (const CreatureStatus &one : status.creatures) {
            // The latest come first, so the first library has the last word, as it has in look-ups.
            for (const Creature *original : readOnly.values(one.creature.id)) {
                if (original->pack.game == status.pack.game && files.exists(one.creature.file) &&
                    definesTheSame(files, one.creature, *original))
                    originals.insert(one.creature.file, *original);
            }
        }
    }
    return originals;
}

Diagnostics differencesFromLibrary(const Subject &subject) {
    const Pack &pack = subject.creature.pack;
    for (const QString &library :
         pack.isLibrary || subject.document->error ? QStringList() : pack.libraries) {
        if (const auto theirs =
                pack.document(subject.files, library + u'/' + pack.relativePath(subject.creature.file));
            !theirs->error) {
            Comparer comparer(subject, *theirs);
            comparer.compare(subject.document->root, theirs->root, {});
            return comparer.finish();
        }
    }
    return {};
}

} // namespace bestiary
