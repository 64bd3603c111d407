#include "core/pack/snapshot.h"

#include "core/base/interruption.h"
#include "core/base/paths.h"
#include "core/json/footprint.h"
#include "core/pack/memo.h"
#include "core/pack/memory_budget.h"

#include <algorithm>

namespace bestiary {
namespace {

json::Document documentOf(const Snapshot &files, const QString &path) {
    const auto bytes = files.read(path);
    if (!bytes)
        return {.error = json::SyntaxMistake{"unreadable", bytes.failure().message}};
    if (auto tooLarge = json::whyTooLarge(*bytes))
        return {.error = std::move(tooLarge)};
    if (const auto room = reserveMemory(files, path, "tree", json::footprintOf(*bytes)); !room)
        return {.error = json::SyntaxMistake{"too-large", room.failure().message}};
    return json::Document::parse(*bytes);
}

/// The roots of those `sources` that `others` lack, or list otherwise.
QStringList rootsNotAlikeIn(const QList<Source> &sources, const QList<Source> &others) {
    QStringList roots;
    for (const Source &source : sources) {
        const auto twin = std::ranges::find(others, source.root(), &Source::root);
        if (twin == others.end() || !source.differences(*twin).isEmpty())
            roots << source.root();
    }
    return roots;
}

} // namespace

Snapshot::Snapshot() : m_memo(std::make_shared<Memo>()) {}

Snapshot Snapshot::with(const Source &source) const {
    Snapshot next = *this;
    const auto old = std::ranges::find(next.m_sources, source.root(), &Source::root);
    QStringList changed = source.differences(old == next.m_sources.end() ? Source() : *old);
    if (old != next.m_sources.end()) {
        *old = source;
    } else {
        next.m_sources << source;
        // It takes over from any source around it, which may list files that it does not.
        const Source *outer = sourceOf(source.root());
        for (const QString &path : outer ? outer->files(source.root()) : QStringList()) {
            if (!source.contains(path))
                changed << path;
        }
    }
    next.inheritResults(*this, changed);
    return next;
}

Snapshot Snapshot::without(const QString &root) const {
    Snapshot next;
    next.m_reads = m_reads;
    next.m_memo = std::make_shared<Memo>(m_reads != nullptr);
    next.m_sources = m_sources;
    next.m_sources.removeIf([&](const Source &source) { return source.root() == root; });
    next.m_overlay = m_overlay;
    next.m_overlay.removeIf([&](const Contents::iterator &file) { return !next.sourceOf(file.key()); });
    return next;
}

Snapshot Snapshot::overlaid(const Contents &contents) const {
    Snapshot next = *this;
    next.m_overlay.insert(contents);
    next.inheritResults(*this, contents.keys());
    return next;
}

Snapshot Snapshot::learningFrom(const Snapshot &other) const {
    QStringList unlike = m_overlay.keys() + other.m_overlay.keys();
    unlike.removeIf([&](const QString &path) {
        return m_overlay.contains(path) && other.m_overlay.contains(path) &&
               m_overlay[path] == other.m_overlay[path];
    });
    unlike += rootsNotAlikeIn(m_sources, other.m_sources) + rootsNotAlikeIn(other.m_sources, m_sources);
    Snapshot next = *this;
    next.m_memo = m_memo->joined(*other.m_memo, unlike);
    return next;
}

void Snapshot::inheritResults(const Snapshot &previous, const QStringList &changed) {
    if (m_reads || changed.size() > Memo::quickerToStartOver) {
        m_memo = std::make_shared<Memo>(m_reads != nullptr);
        return;
    }
    QStringList appearedOrVanished = changed;
    appearedOrVanished.removeIf([&](const QString &path) { return has(path) == previous.has(path); });
    m_memo = previous.m_memo->surviving(changed, appearedOrVanished);
}

const Source *Snapshot::sourceOf(const QString &path) const {
    const Source *innermost = nullptr;
    for (const Source &source : m_sources) {
        if (isWithin(path, source.root()) && (!innermost || source.root().size() > innermost->root().size()))
            innermost = &source;
    }
    return innermost;
}

bool Snapshot::isWritable(const QString &path) const {
    const Source *source = sourceOf(path);
    const auto leadsThere = [&](const QString &link) { return isWithin(path, link); };
    return source && !source->isReadOnly() && cleanPath(path) == path &&
           std::ranges::none_of(source->skippedLinks(), leadsThere);
}

const Source *Snapshot::holderOf(const QString &path) const {
    const Source *source = sourceOf(path);
    return source && source->contains(path) ? source : nullptr;
}

bool Snapshot::has(const QString &path) const {
    const auto overlaid = m_overlay.constFind(path);
    return overlaid == m_overlay.cend() ? holderOf(path) != nullptr : overlaid->has_value();
}

bool Snapshot::exists(const QString &path) const {
    if (m_reads)
        m_reads->note(m_reads->names, path);
    return has(path);
}

QStringList Snapshot::files(const QString &folder) const {
    if (folder.size() > 1 && folder.endsWith(u'/')) // The cache knows a folder by one spelling.
        return files(folder.chopped(1));
    if (m_reads)
        m_reads->note(m_reads->names, folder);
    QStringList paths;
    if (const Source *only = sourceOf(folder);
        only && m_overlay.isEmpty() && std::ranges::none_of(m_sources, [&](const Source &source) {
            return &source != only && isWithin(source.root(), folder);
        }))
        return only->files(folder);
    for (const Source &source : m_sources)
        paths += source.files(folder);
    for (auto file = m_overlay.lowerBound(folder + u'/');
         file != m_overlay.end() && isWithin(file.key(), folder); ++file)
        paths << file.key();
    paths.removeIf([&](const QString &path) { return !has(path); });
    paths.sort();
    paths.erase(std::unique(paths.begin(), paths.end()), paths.end());
    return paths;
}

Result<QByteArray> Snapshot::read(const QString &path) const {
    if (m_reads)
        m_reads->note(m_reads->contents, path);
    if (!has(path))
        return Failure{Text::tr("The pack has no file %1.").arg(fileNameOf(path))};
    const auto overlaid = m_overlay.constFind(path);
    if (overlaid == m_overlay.cend())
        return holderOf(path)->read(path);
    stopIfSlow((*overlaid)->size()); // It is about to be parsed.
    return **overlaid;
}

std::shared_ptr<const json::Document> Snapshot::json(const QString &path, json::Dialect dialect) const {
    auto standard =
        remembered<json::Document>(path, [&](const Snapshot &files) { return documentOf(files, path); });
    if (!standard->error || standard->text.isEmpty() || dialect == json::Dialect::Standard)
        return standard;
    return remembered<json::Document>(QString::number(int(dialect)) + path, [&](const Snapshot &files) {
        return json::Document::parse(files.json(path)->text, dialect);
    });
}

std::shared_ptr<const void>
Snapshot::recall(const std::type_info *type, const QString &key,
                 const std::function<std::shared_ptr<const void>(const Snapshot &)> &compute) const {
    const Memo::Key full(type, key);
    if (m_reads)
        m_reads->results.push_back(full.hash);
    if (auto known = m_memo->find(full))
        return known;
    Memo::Entry entry;
    Snapshot recording = *this;
    recording.m_reads = &entry.reads;
    entry.value = compute(recording);
    if (m_reads && m_memo->isDraft())
        m_reads->add(entry.reads);
    return m_memo->insert(full, std::move(entry));
}

} // namespace bestiary
