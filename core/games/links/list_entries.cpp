#include "core/games/links/list_entries.h"

#include <algorithm>

namespace bestiary {
namespace {

bool isInList(const Snapshot &files, const Link &link) {
    if (!link.isEntry())
        return false;
    const auto document = link.kind->document(files, link.file);
    const json::Node *holder = document->root.find(link.within.parent());
    return holder && holder->isArray();
}

QByteArrayList textsOf(const Snapshot &files, const Links &entries) {
    QByteArrayList texts;
    for (const Link &link : entries)
        texts << link.kind->entry(files, link.file, link.within).value_or(QByteArray());
    return texts;
}

/// Puts an entry back as near as can be to where it stood. A file that has gone comes back without the rest.
Change reinserting(const Link &link, const Snapshot &saved) {
    const auto insert = [link, saved](const Snapshot &files) {
        const json::Pointer list = link.within.parent();
        const Field *style = &link.kind->root();
        const auto document = link.kind->document(files, link.file);
        const json::Node *present = document->root.find(list);
        ChangeSet result;
        if (!files.exists(link.file))
            result.changes << Change{link.file, WriteFile{saved.read(link.file).valueOr({})}};
        if (!present)
            result.changes << Change{link.file, json::Set{list, "[]"}, style};
        const qsizetype count = present ? qsizetype(present->children.size()) : 0;
        const qsizetype index = std::min<qsizetype>(link.within.last().toInt(), count);
        result.changes << Change{link.file, json::Insert{list / index, textsOf(saved, {link}).first()},
                                 style};
        return result;
    };
    return {link.file, Deferred{insert}};
}

} // namespace

Links inListOrder(Links links) {
    std::ranges::stable_sort(links, {}, [](const Link &link) { return link.within.last().toInt(); });
    return links;
}

Change droppingIfEmptied(const FileKind &kind, const QString &file, const json::Pointer &list) {
    const auto drop = [kind = &kind, file, list](const Snapshot &files) {
        const auto document = kind->document(files, file);
        const json::Node *entries = document->root.find(list);
        const bool goes = kind->goesWithLastEntry && entries && entries->isArray() &&
                          entries->children.empty() && document->comments.empty();
        return goes ? ChangeSet{{}, {{file, DeleteFile{}}}} : ChangeSet();
    };
    return {file, Deferred{drop}};
}

QList<ListEntries> ListEntries::takeFrom(Links &then, const Snapshot &saved, Links &now,
                                         const Snapshot &files) {
    QList<ListEntries> lists;
    const auto take = [&](Links &links, const Snapshot &snapshot, Links ListEntries::*moment) {
        Links rest;
        for (const Link &link : inListOrder(links)) {
            if (!isInList(snapshot, link)) {
                rest << link;
                continue;
            }
            auto found = std::ranges::find_if(lists, [&](const ListEntries &one) {
                return one.file == link.file && one.list == link.within.parent();
            });
            if (found == lists.end())
                found = lists.insert(found, ListEntries{link.kind, link.file, link.within.parent()});
            (*found).*moment << link;
        }
        links = rest;
    };
    take(then, saved, &ListEntries::then);
    take(now, files, &ListEntries::now);
    return lists;
}

bool ListEntries::differ(const Snapshot &saved, const Snapshot &files) const {
    return textsOf(saved, then) != textsOf(files, now);
}

QList<Change> ListEntries::restoring(const Snapshot &saved) const {
    const QByteArrayList texts = textsOf(saved, then);
    QList<Change> changes;
    // From the last, so that the positions of the earlier ones hold.
    for (qsizetype index = now.size() - 1; index >= 0; --index)
        changes << kind->settingEntry(file, now[index].within,
                                      index < texts.size() ? Content(texts[index]) : std::nullopt);
    for (const Link &link : then.mid(now.size()))
        changes << reinserting(link, saved);
    if (!saved.exists(file))
        changes << droppingIfEmptied(*kind, file, list);
    return changes;
}

} // namespace bestiary
