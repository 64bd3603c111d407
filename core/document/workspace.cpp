#include "core/document/workspace.h"

#include "core/document/outcome.h"

#include <algorithm>

namespace bestiary {
namespace {

Content contentFrom(const Result<QByteArray> &bytes) {
    return bytes ? Content(*bytes) : std::nullopt;
}

} // namespace

Gesture newGesture() {
    static quint64 last = 0;
    return Gesture{++last};
}

/// Holds whole files before and after. Unchanged bytes are shared, and creature files are small.
class Workspace::Step final : public QUndoCommand {
public:
    Step(Workspace &workspace, const Text &label, Contents before, Contents after, Gesture gesture)
        : QUndoCommand(label.toString()),
          m_workspace(workspace),
          m_before(std::move(before)),
          m_after(std::move(after)),
          m_gesture(gesture) {}

    static const Step &at(const QUndoStack &history, int index) {
        return *static_cast<const Step *>(history.command(index));
    }

    const Contents &before() const { return m_before; }
    Gesture gesture() const { return m_gesture; }

    void redo() override {
        m_workspace.write(m_after);
        if (std::exchange(m_done, true))
            emit m_workspace.replayed(m_before);
    }

    void undo() override {
        m_workspace.write(m_before);
        emit m_workspace.replayed(m_after);
    }

    int id() const override { return m_gesture == Gesture::None ? -1 : 1; }

    bool mergeWith(const QUndoCommand *command) override {
        const auto &next = *static_cast<const Step *>(command);
        if (next.m_gesture != m_gesture)
            return false;
        Contents before = next.m_before;
        before.insert(m_before);
        m_before = before;
        m_after.insert(next.m_after);
        setObsolete(m_before == m_after);
        return true;
    }

private:
    Workspace &m_workspace;
    Contents m_before;
    Contents m_after;
    Gesture m_gesture;
    bool m_done = false;
};

Workspace::Workspace(Snapshot files, QObject *parent) : QObject(parent), m_snapshot(std::move(files)) {}

Workspace::~Workspace() {
    m_history.disconnect(); // It signals as it clears itself, to receivers that may be half destroyed.
}

void Workspace::mount(const Source &source) {
    m_snapshot = m_snapshot.with(source);
    Contents reloaded;
    for (const QString &file : m_saved.keys()) {
        if (!isWithin(file, source.root()))
            continue;
        const Content onDisk = contentFrom(readFile(file));
        if (onDisk != m_saved[file] && (!isModified(file) || onDisk == contentOf(file)))
            reloaded[file] = m_saved[file] = onDisk;
    }
    push(Text::tr("Reload"), reloaded, Gesture::None);
    emit changed();
}

void Workspace::unmount(const QString &root) {
    m_snapshot = m_snapshot.without(root);
    if (m_saved.removeIf([&](const Contents::iterator &file) { return !m_snapshot.sourceOf(file.key()); }) >
        0)
        m_history.clear();
    emit changed();
}

Result<> Workspace::apply(const ChangeSet &changes, Gesture gesture) {
    const auto after = outcomeOf(changes, m_snapshot);
    if (!after)
        return after.failure();
    for (const QString &file : after->keys()) {
        // Undo could not bring back what cannot be read.
        if (const auto bytes = m_snapshot.read(file); !bytes && m_snapshot.exists(file))
            return bytes.failure();
    }
    push(changes.label, *after, gesture);
    return {};
}

void Workspace::push(const Text &label, const Contents &after, Gesture gesture) {
    Contents before;
    for (const QString &file : after.keys())
        before.insert(file, contentOf(file));
    if (before == after)
        return;
    Contents saved = before;
    saved.insert(m_saved);
    m_saved = saved;
    m_history.push(new Step(*this, label, before, after, gesture));
}

void Workspace::cancel(Gesture gesture) {
    if (gesture == Gesture::None || !m_history.canUndo())
        return;
    if (const Step &last = Step::at(m_history, m_history.index() - 1); last.gesture() == gesture)
        push({}, Contents(last.before()), gesture);
}

void Workspace::write(const Contents &contents) {
    m_snapshot = m_snapshot.overlaid(contents);
    emit changed();
}

Content Workspace::contentOf(const QString &file) const {
    return contentFrom(m_snapshot.read(file));
}

void Workspace::discard(const QStringList &files) {
    Contents onDisk;
    for (const QString &file : files) {
        if (isModified(file))
            onDisk[file] = m_saved[file] = contentFrom(readFile(file));
    }
    push(Text::tr("Discard changes"), onDisk, Gesture::None);
}

bool Workspace::isModified(const QString &file) const {
    return m_saved.contains(file) && m_saved[file] != contentOf(file);
}

QStringList Workspace::modifiedFiles() const {
    QStringList files = m_saved.keys();
    files.removeIf([&](const QString &file) { return !isModified(file); });
    return files;
}

QStringList Workspace::withCompanions(const QStringList &files) const {
    const QStringList modified = modifiedFiles();
    const QSet<QString> unsaved(modified.begin(), modified.end());
    QSet<QString> group = QSet<QString>(files.begin(), files.end()) & unsaved;
    for (qsizetype before = 0; group.size() > before;) {
        before = group.size();
        for (int index = 0; index < m_history.count(); ++index) {
            const Contents &step = Step::at(m_history, index).before();
            if (const QSet<QString> touched(step.keyBegin(), step.keyEnd()); touched.intersects(group))
                group |= touched & unsaved;
        }
    }
    QStringList sorted = group.values();
    sorted.sort();
    return sorted;
}

QStringList Workspace::changedOnDisk(const QStringList &files) const {
    QStringList changedFiles = files;
    changedFiles.removeIf([&](const QString &file) {
        const Content onDisk = contentFrom(readFile(file));
        return !isModified(file) || !onDisk || onDisk == m_saved.value(file);
    });
    return changedFiles;
}

Result<> Workspace::save(const QStringList &files) {
    Contents contents;
    for (const QString &file : files) {
        if (isModified(file))
            contents.insert(file, contentOf(file));
    }
    auto written = writeFiles(contents);
    if (written) {
        m_saved.insert(contents);
        emit changed();
    }
    return written;
}

} // namespace bestiary
