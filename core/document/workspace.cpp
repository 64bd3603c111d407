#include "core/document/workspace.h"

#include "core/document/apply_changes.h"
#include "core/pack/transaction.h"

#include <QDir>
#include <QScopedValueRollback>

#include <algorithm>

namespace bestiary {
namespace {

Content contentFrom(const Result<QByteArray> &bytes) {
    return bytes ? Content(*bytes) : std::nullopt;
}

/// As contentOnDisk(), but where the disk ignores case, `Dodo.json` does not answer for `dodo.json`.
Content contentAsSpelt(const Snapshot &files, const QString &file) {
    const Source *source = files.sourceOf(file);
    const bool mayBeTwin = source && !source->contains(file) && QFileInfo::exists(file);
    return mayBeTwin && !spellingOnDisk(file).endsWith(pathWithin(file, source->root()))
               ? std::nullopt
               : contentOnDisk(file);
}

} // namespace

Content contentOnDisk(const QString &file) {
    return contentFrom(readFile(file));
}

Gesture newGesture() {
    static quint64 last = 0;
    return Gesture{++last};
}

/// Holds whole files before and after. Unchanged bytes are shared, and creature files are small.
class Workspace::Step final : public QUndoCommand {
public:
    struct Record {
        QString label;
        Versions before;
        Versions after;
        Gesture gesture;

        bool changesNothing() const {
            return std::ranges::equal(before, after, {}, &Version::content, &Version::content);
        }
    };

    Step(Workspace &workspace, Record record)
        : QUndoCommand(record.label), m_workspace(workspace), m_record(std::move(record)) {}

    static Record &at(const QUndoStack &history, int index) {
        return static_cast<const Step *>(history.command(index))->m_record;
    }

    void redo() override {
        if (std::exchange(m_done, true))
            m_workspace.replay(m_record.after);
        else if (!m_workspace.m_isRebuilding)
            m_workspace.write(m_record.after);
    }

    void undo() override { m_workspace.replay(m_record.before); }

    int id() const override { return m_record.gesture == Gesture::None ? -1 : 1; }

    bool mergeWith(const QUndoCommand *command) override {
        const Record &next = static_cast<const Step *>(command)->m_record;
        const auto reloadedInBetween = [&](const QString &file) {
            return next.before.contains(file) && next.before[file].basis != m_record.after[file].basis;
        };
        if (next.gesture != m_record.gesture || std::ranges::any_of(m_record.after.keys(), reloadedInBetween))
            return false;
        Versions before = next.before;
        before.insert(m_record.before);
        m_record.before = before;
        m_record.after.insert(next.after);
        setObsolete(m_record.changesNothing());
        return true;
    }

private:
    Workspace &m_workspace;
    mutable Record m_record; ///< The stack hands out only const steps.
    bool m_done = false;
};

Workspace::Workspace(Snapshot files, QObject *parent) : QObject(parent), m_snapshot(std::move(files)) {}

Workspace::~Workspace() {
    m_history.disconnect(); // It signals as it clears itself, to receivers that may be half destroyed.
}

Snapshot Workspace::saved() const {
    Contents contents;
    for (const QString &file : modifiedFiles())
        contents.insert(file, onDisk(file));
    return contents.isEmpty() ? m_snapshot : m_snapshot.overlaid(contents);
}

void Workspace::mount(const Source &source) {
    m_snapshot = m_snapshot.with(source);
    QStringList inside = m_tracked.keys();
    inside.removeIf([&](const QString &file) { return !isWithin(file, source.root()); });
    noticeChanges(inside);
    emit changed();
}

void Workspace::mountFrom(const Snapshot &opened, const QStringList &roots) {
    {
        const QSignalBlocker oneSignalForAll(this);
        for (const QString &root : roots)
            mount(*opened.sourceOf(root));
    }
    m_snapshot = m_snapshot.learningFrom(opened);
    emit changed();
}

void Workspace::unmount(const QString &root) {
    m_snapshot = m_snapshot.without(root);
    const auto isClosed = [&](const auto &file) { return !m_snapshot.sourceOf(file.key()); };
    if (m_tracked.removeIf([&](const QMap<QString, Tracked>::iterator &file) { return isClosed(file); }) >
        0) {
        // A QUndoStack cannot drop steps from its middle, so it is filled again with those that remain.
        QList<Step::Record> remaining;
        int done = 0;
        for (int index = 0; index < m_history.count(); ++index) {
            Step::Record step = Step::at(m_history, index);
            for (Versions *side : {&step.before, &step.after})
                side->removeIf([&](const Versions::iterator &file) { return isClosed(file); });
            if (step.changesNothing())
                continue;
            step.gesture = Gesture::None;
            remaining << step;
            done += index < m_history.index() ? 1 : 0;
        }
        const QScopedValueRollback rebuilding(m_isRebuilding, true);
        m_history.clear();
        for (const Step::Record &step : std::as_const(remaining))
            m_history.push(new Step(*this, step));
        m_history.setIndex(done);
    }
    emit changed();
}

Result<> Workspace::apply(const ChangeSet &changes, Gesture gesture) {
    if (auto current = refreshStaleTargets(changes); !current)
        return current;
    const auto after = applyChanges(changes, m_snapshot);
    if (!after)
        return after.failure();
    for (const QString &file : after->keys()) {
        // Undo could not bring back what cannot be read.
        if (const auto bytes = m_snapshot.read(file); !bytes && m_snapshot.exists(file))
            return bytes.failure();
    }
    Versions versions = edits(*after);
    for (auto [file, version] : versions.asKeyValueRange()) {
        if (version.content.has_value() != m_snapshot.exists(file))
            version.identity = newIdentity();
    }
    for (const Change &change : changes.changes) {
        if (const auto *move = std::get_if<MoveFile>(&change.action))
            versions[move->target].identity = identityOf(change.file);
    }
    push(changes.label, versions, gesture);
    keepPermissions(changes, *after);
    return {};
}

/// A file's new content, or its deletion, may have been decided on from what it held before another program,
/// as yet unnoticed, changed it. Saving could not tell, since the first edit takes the disk for its basis.
Result<> Workspace::refreshStaleTargets(const ChangeSet &changes) {
    for (const Change &change : changes.changes) {
        const bool isWhole = std::holds_alternative<WriteFile>(change.action) ||
                             std::holds_alternative<DeleteFile>(change.action);
        if (!isWhole || m_tracked.contains(change.file))
            continue;
        const Source *source = m_snapshot.sourceOf(change.file);
        if (!source || source->isReadOnly() || !source->contains(change.file) ||
            source->isCurrent(change.file))
            continue;
        if (const auto fresh = source->rescanned())
            mount(*fresh);
        return Failure{Text::tr("Another program has just changed %1. Look at it, and try again.")
                           .arg(fileNameOf(change.file))};
    }
    return {};
}

QString Workspace::identityOf(const QString &file) const {
    const auto tracked = m_tracked.constFind(file);
    return tracked == m_tracked.cend() ? file : tracked->identity;
}

void Workspace::keepPermissions(const ChangeSet &changes, const Contents &after) {
    for (const auto &[file, content] : after.asKeyValueRange()) {
        if (m_tracked.contains(file) && !content && QFileInfo::exists(file))
            m_tracked[file].permissions = QFile::permissions(file);
    }
    for (const Change &change : changes.changes) {
        const auto *move = std::get_if<MoveFile>(&change.action);
        if (move && m_tracked.contains(move->target))
            m_tracked[move->target].permissions = m_tracked.value(change.file).permissions;
    }
}

Workspace::Versions Workspace::edits(const Contents &contents) const {
    Versions versions;
    for (const auto &[file, content] : contents.asKeyValueRange()) {
        const Tracked tracked = m_tracked.value(file);
        // A file that equals the disk holds all that other programs did, however it came to.
        versions.insert(file, {content,
                               isModified(file) ? tracked.basis : std::max(tracked.basis, tracked.latest()),
                               identityOf(file)});
    }
    return versions;
}

void Workspace::push(const Text &label, const Versions &after, Gesture gesture) {
    Contents present;
    for (const QString &file : after.keys())
        present.insert(file, contentOf(file));
    const Step::Record step{label.toString(), edits(present), after, gesture};
    if (step.changesNothing())
        return;
    for (const auto &[file, content] : present.asKeyValueRange()) {
        if (!m_tracked.contains(file))
            m_tracked.insert(file, {.onDisk = content, .identity = file, .savedIdentity = file});
    }
    m_history.push(new Step(*this, step));
}

void Workspace::cancel(Gesture gesture) {
    if (gesture == Gesture::None || !m_history.canUndo())
        return;
    if (const Step::Record &last = Step::at(m_history, m_history.index() - 1); last.gesture == gesture)
        push({}, Versions(last.before), gesture);
}

void Workspace::write(const Versions &versions) {
    Contents contents;
    for (const auto &[file, version] : versions.asKeyValueRange()) {
        contents.insert(file, version.content);
        m_tracked[file].basis = version.basis;
        m_tracked[file].identity = version.identity;
    }
    m_snapshot = m_snapshot.overlaid(contents);
    emit changed();
}

void Workspace::replay(const Versions &versions) {
    if (m_isRebuilding)
        return;
    Contents before;
    for (const QString &file : versions.keys())
        before.insert(file, contentOf(file));
    const Versions replaced = edits(before);
    const QStringList known = conflicts();
    write(versions);
    bool conflicted = false;
    for (const QString &file : versions.keys()) {
        if (!conflicts(file)) {
            m_tracked[file].beforeReplay.reset();
        } else if (!known.contains(file)) {
            m_tracked[file].beforeReplay = replaced[file];
            conflicted = true;
        }
    }
    emit replayed(before);
    if (conflicted)
        emit replayConflicted();
}

Content Workspace::contentOf(const QString &file) const {
    return contentFrom(m_snapshot.read(file));
}

void Workspace::discardAll() {
    Versions versions;
    for (const QString &file : modifiedFiles())
        versions.insert(file, {onDisk(file), m_tracked[file].latest(), m_tracked[file].savedIdentity});
    push(Text::tr("Discard changes"), versions, Gesture::None);
}

void Workspace::lookAtDisk() {
    QStringList files = m_tracked.keys();
    // Where the whole pack has gone there is no version to choose, and save() says so.
    files.removeIf([&](const QString &file) { return !checkDestination(file); });
    if (noticeChanges(files))
        emit changed();
}

bool Workspace::noticeChanges(const QStringList &files) {
    Contents reloaded;
    bool found = false;
    for (const QString &file : files) {
        const Content now = contentAsSpelt(m_snapshot, file);
        Tracked &tracked = m_tracked[file];
        if (now == tracked.onDisk)
            continue;
        found = true;
        const bool hadEdits = isModified(file);
        if (hadEdits && tracked.basis < tracked.latest() && now == tracked.outside.last().replaced)
            tracked.outside.removeLast(); // It has been changed back.
        else
            tracked.outside << OutsideChange{++m_lastOutsideId, tracked.onDisk};
        tracked.onDisk = now;
        tracked.beforeReplay.reset();
        if (!hadEdits) {
            reloaded.insert(file, now);
            tracked.basis = tracked.latest();
            tracked.savedIdentity = tracked.identity;
        }
    }
    if (!reloaded.isEmpty())
        m_snapshot = m_snapshot.overlaid(reloaded);
    return found;
}

bool Workspace::conflicts(const QString &file) const {
    const auto tracked = m_tracked.constFind(file);
    return tracked->basis < tracked->latest() && isModified(file);
}

QStringList Workspace::conflicts() const {
    QStringList files = m_tracked.keys();
    files.removeIf([&](const QString &file) { return !conflicts(file); });
    return files;
}

Content Workspace::theirs(const QString &file) const {
    const Tracked tracked = m_tracked.value(file);
    return tracked.beforeReplay ? tracked.beforeReplay->content : tracked.onDisk;
}

void Workspace::keepMine(const QString &file) {
    Tracked &tracked = m_tracked[file];
    tracked.outside.removeIf([&](const OutsideChange &change) { return change.id > tracked.basis; });
    tracked.beforeReplay.reset();
    emit changed();
}

void Workspace::takeTheirs(const QString &file) {
    // If it was moved away here, it now comes back as a second file.
    const bool comesBack = !m_snapshot.exists(file);
    Tracked &tracked = m_tracked[file];
    if (comesBack)
        tracked.savedIdentity = newIdentity();
    if (auto version = std::exchange(tracked.beforeReplay, std::nullopt)) {
        if (comesBack)
            version->identity = tracked.savedIdentity;
        write({{file, *version}});
    } else {
        push(Text::tr("Discard changes"), {{file, {tracked.onDisk, tracked.latest(), tracked.savedIdentity}}},
             Gesture::None);
    }
}

Result<> Workspace::restore(const QList<UnsavedFile> &files) {
    Contents contents;
    for (const UnsavedFile &file : files) {
        if (!m_snapshot.isWritable(file.path))
            return Failure{Text::tr("The pack that held %1 is gone, or cannot be changed.")
                               .arg(QDir::toNativeSeparators(file.path))};
        contents.insert(file.path, file.content);
    }
    Versions versions = edits(contents);
    for (const UnsavedFile &file : files) {
        if (versions.contains(file.movedFrom))
            versions[file.movedFrom].identity = newIdentity();
    }
    for (const UnsavedFile &file : files) {
        if (versions.contains(file.movedFrom))
            versions[file.path].identity = identityOf(file.movedFrom);
    }
    push(Text::tr("Restore unsaved edits"), versions, Gesture::None);
    for (const UnsavedFile &file : files) {
        if (m_tracked.contains(file.path) && onDisk(file.path) != file.basis)
            m_tracked[file.path].outside << OutsideChange{++m_lastOutsideId, file.basis};
    }
    emit changed();
    return {};
}

QList<UnsavedFile> Workspace::unsaved() const {
    QList<UnsavedFile> files;
    for (const QString &file : modifiedFiles()) {
        const Tracked tracked = m_tracked.value(file);
        const auto unseen = std::ranges::upper_bound(tracked.outside, tracked.basis, {}, &OutsideChange::id);
        files << UnsavedFile{file, unseen == tracked.outside.end() ? tracked.onDisk : unseen->replaced,
                             contentOf(file),
                             tracked.identity == tracked.savedIdentity ? QString() : savedPlaceOf(file)};
    }
    return files;
}

bool Workspace::isModified(const QString &file) const {
    const auto tracked = m_tracked.constFind(file);
    return tracked != m_tracked.cend() && tracked->onDisk != contentOf(file);
}

QStringList Workspace::modifiedFiles() const {
    QStringList files = m_tracked.keys();
    files.removeIf([&](const QString &file) { return !isModified(file); });
    return files;
}

QString Workspace::savedPlaceOf(const QString &file) const {
    if (!isModified(file))
        return m_snapshot.exists(file) ? file : QString();
    const QString identity = identityOf(file);
    for (const auto &[place, tracked] : m_tracked.asKeyValueRange()) {
        if (tracked.onDisk && tracked.savedIdentity == identity)
            return place;
    }
    return {};
}

Result<> Workspace::checkDestination(const QString &file) const {
    const Source *source = m_snapshot.sourceOf(file);
    const QString root = source && source->root() != file ? source->root() : folderOf(file);
    if (!QFileInfo(root).isDir())
        return Failure{
            Text::tr("The folder %1 is gone. It may have been moved or deleted, or its drive taken out.")
                .arg(QDir::toNativeSeparators(root))};
    // A link may have appeared since the folder was listed. A file that was opened alone may be one.
    if (source && source->root() != file && !isWithin(realPath(file), realPath(root)))
        return Failure{Text::tr("%1 leads out of the pack through a link, so it is not written.")
                           .arg(QDir::toNativeSeparators(file))};
    return {};
}

Result<> Workspace::save(const Contents &reformatted) {
    Contents contents;
    for (const QString &file : modifiedFiles())
        contents.insert(file, reformatted.value(file, contentOf(file)));
    Transaction transaction;
    for (const auto &[file, content] : contents.asKeyValueRange()) {
        auto staged = checkDestination(file);
        if (staged && content)
            staged = transaction.write(file, *content, m_tracked[file].permissions);
        else if (staged)
            transaction.remove(file);
        if (!staged)
            return staged;
    }
    lookAtDisk(); // As late as can be: getting the new content onto the disk may have taken a while.
    if (const QStringList newer = conflicts(); !newer.isEmpty())
        return Failure{Text::tr("Another program has changed %1 in the meantime, so it is not overwritten.")
                           .arg(fileNameOf(newer.first()))};
    if (auto written = transaction.commit(); !written)
        return written;
    for (const auto &[file, content] : contents.asKeyValueRange()) {
        replaceInHistory(file, contentOf(file), content);
        m_tracked[file].onDisk = content;
        if (const Source *source = m_snapshot.sourceOf(file); source && !content)
            removeEmptyFolders(file, source->root());
    }
    for (Tracked &tracked : m_tracked)
        tracked.savedIdentity = tracked.identity;
    m_snapshot = m_snapshot.overlaid(contents);
    emit changed();
    return {};
}

/// So that undo and then redo, or the reverse, come back to what is on disk.
void Workspace::replaceInHistory(const QString &file, const Content &old, const Content &fresh) {
    for (int index = 0; old != fresh && index < m_history.count(); ++index) {
        Step::Record &step = Step::at(m_history, index);
        Versions &side = index < m_history.index() ? step.after : step.before;
        if (const auto version = side.find(file); version != side.end() && version->content == old)
            version->content = fresh;
    }
}

} // namespace bestiary
