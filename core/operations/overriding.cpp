#include "core/operations/overriding.h"

namespace bestiary {
namespace {

using json::Node;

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
                ? Text::tr("In the library, “%1” is %2.").arg(name).arg(QString::fromUtf8(original))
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

} // namespace

ChangeSet overriding(const Subject &inLibrary, const Pack &pack) {
    const QString target =
        pack.roots.first() + u'/' + inLibrary.creature.pack.relativePath(inLibrary.creature.file);
    if (inLibrary.files.exists(target))
        return ChangeSet::refused(Text::tr("The pack already overrides %1.").arg(inLibrary.creature.id));
    return {Text::tr("Override %1").arg(inLibrary.creature.id),
            {{target, WriteFile{inLibrary.document->text}}}};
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
