#include "core/games/links/view.h"

#include "core/json/compose.h"
#include "core/schema/attributes.h"

#include <algorithm>
#include <cmath>

namespace bestiary {
namespace {

using json::Pointer;
using Origin = Effective::Origin;

std::shared_ptr<const json::Document> documentOrBlank(const Snapshot &files, const Link &link) {
    if (files.exists(link.file))
        return link.kind->document(files, link.file);
    return std::make_shared<const json::Document>(
        json::Document::parse(link.blank.isEmpty() ? link.kind->blank : link.blank));
}

const Field &fieldOf(const Snapshot &files, const Link &link, const Pointer &part) {
    const Field *field = link.kind->schema().fieldAt(documentOrBlank(files, link)->root, part);
    return field ? *field : link.kind->root();
}

/// Why `value` cannot stand at `at`, which `declared` describes; empty when it can.
Text misfit(const Field *declared, const json::Node &value, const Pointer &at) {
    if (!declared)
        return noSuchField(at.last()).refusal;
    const Field &field = declared->resolved(value);
    if (!field.accepts(value.kind) ||
        (field.type == Field::Type::Int && value.number != std::trunc(value.number)))
        return wrongSortOfValue(field.label.isEmpty() ? Text::verbatim(at.last()) : field.label).refusal;
    for (const Field *member :
         field.type == Field::Type::Object ? field.fields : std::vector<const Field *>()) {
        if (member->required && !value.child(member->key))
            return Text::tr("It needs “%1”.").arg(member->key);
    }
    for (qsizetype index = 0; const json::Node &child :
                              field.type == Field::Type::Any ? std::vector<json::Node>() : value.children) {
        const QString token = value.isObject() ? child.key : QString::number(index++);
        if (Text why = misfit(field.inner(value, token), child, at / token); !why.isEmpty())
            return why;
    }
    return {};
}

/// Why a file that `view` shows as it is has no place for a value; empty when it has. What the file holds
/// already can be changed, whether or not its schema knows it.
Text whyNoPlace(const View &view, const json::Set &set) {
    const Pointer &inside = set.pointer;
    for (qsizetype depth = 1; depth <= inside.depth(); ++depth) {
        const QString token = inside.first(depth).last();
        const Effective holder = view.at(inside.first(depth - 1));
        if (!holder.field || holder.field->resolved(holder.node()).type == Field::Type::Any)
            return {};
        if (holder.node().child(token))
            continue;
        if (!holder.field->inner(holder.node(), token))
            return noSuchField(token).refusal;
        const bool isList = holder.node().isArray() || holder.field->type == Field::Type::List;
        if (isList && (token != u"-" || depth < inside.depth()))
            return noSuchEntry(token).refusal;
    }
    const Field *field = view.at(inside).field;
    const json::Document value = json::Document::parse(set.value);
    const bool fits = !field || value.error || field->accepts(value.root.kind) || field->has(Trait::OrText) ||
                      field->has(Trait::Unchecked) ||
                      (value.root.kind == json::Kind::Null && !inside.isRoot());
    return fits ? Text() : misfit(field, value.root, inside);
}

} // namespace

Pointer targetOf(const json::Edit &edit) {
    return std::visit(
        [](const auto &one) {
            if constexpr (requires { one.pointer; })
                return one.pointer;
            else
                return one.first;
        },
        edit);
}

json::Edit moved(json::Edit edit, const std::function<Pointer(const Pointer &)> &move) {
    std::visit(
        [&](auto &one) {
            if constexpr (requires { one.pointer; })
                one.pointer = move(one.pointer);
            else
                one = {move(one.first), move(one.second)};
        },
        edit);
    return edit;
}

qsizetype entryIndex(const Pointer &inside, qsizetype count) {
    bool isNumber = false;
    const qsizetype index = inside.tokens().value(0).toLongLong(&isNumber);
    return isNumber && index < count ? index : -1;
}

ChangeSet noSuchEntry(const QString &token) {
    return ChangeSet::refused(Text::tr("There is no entry “%1” here.").arg(token));
}

ChangeSet noSuchField(const QString &key) {
    return ChangeSet::refused(Text::tr("There is no field “%1” here.").arg(key));
}

ChangeSet wrongSortOfValue(const Text &field) {
    return ChangeSet::refused(Text::tr("“%1” cannot take a value of that sort.").arg(field));
}

ChangeSet onlyInParts() {
    return ChangeSet::refused(Text::tr("This cannot be set as a whole. Set its parts one by one."));
}

ChangeSet View::changing(const Link &link, const QList<json::Edit> &edits) const {
    return editing(m_subject, link, edits,
                   m_values.editsForAll(link.file) ? EditFor::All : EditFor::ThisCreature);
}

FileView::FileView(const Values &values, Link link, const Pointer &part, const Field *field)
    : View(values, field ? *field : fieldOf(values.subject().files, link, link.within / part)),
      m_link(std::move(link)),
      m_part(m_link.within / part),
      m_document(documentOrBlank(m_subject.files, m_link)) {}

Effective FileView::at(const Pointer &inside) const {
    const json::Node *node = m_document->error ? nullptr : m_document->root.find(m_part);
    const Origin origin = !node                                 ? Origin::Unset
                          : m_subject.files.exists(m_link.file) ? Origin::Written
                                                                : Origin::Default;
    return Values::descend({origin, &field(), m_document.get(), node}, inside.tokens());
}

ChangeSet FileView::edit(const json::Edit &edit) const {
    const auto *set = std::get_if<json::Set>(&edit);
    if (const Text why = set && !m_document->error ? whyNoPlace(*this, *set) : Text(); !why.isEmpty())
        return ChangeSet::refused(why);
    return changing(m_link, {moved(edit, [&](const Pointer &inside) { return m_part / inside; })});
}

std::optional<Pointer> FileView::placeOf(const Diagnostic &problem) const {
    if (problem.file != m_link.file || !m_part.contains(problem.pointer))
        return std::nullopt;
    Pointer inside = problem.pointer;
    for (qsizetype depth = 0; depth < m_part.depth(); ++depth)
        inside = inside.rest();
    const Field *top = at(inside.first(1)).field;
    return top && top->hidden ? std::nullopt : std::optional(inside);
}

FileListView::FileListView(const Values &values, const Field &list, const Links &links) : View(values, list) {
    for (const Link &link : links)
        m_files.push_back(std::make_unique<FileView>(values, link, Pointer(), list.item));
}

const FileView *FileListView::fileAt(const Pointer &inside) const {
    const qsizetype index = entryIndex(inside, std::ssize(m_files));
    return index < 0 ? nullptr : m_files[size_t(index)].get();
}

Effective FileListView::at(const Pointer &inside) const {
    const FileView *file = fileAt(inside);
    return file ? file->at(inside.rest()) : Values::descend({Origin::Unset, &field()}, inside.tokens());
}

void FileListView::describe(const Pointer &inside, QList<Item> &items) const {
    for (size_t index = 0; inside.isRoot() && index < m_files.size(); ++index)
        items << Item{QString::number(index)};
}

ChangeSet FileListView::edit(const json::Edit &edit) const {
    const FileView *file = fileAt(targetOf(edit));
    return file ? file->edit(moved(edit, &Pointer::rest)) : noSuchEntry(targetOf(edit).tokens().value(0));
}

const Link *FileListView::linkAt(const Pointer &inside) const {
    return fileAt(inside) ? fileAt(inside)->linkAt(inside.rest()) : nullptr;
}

std::optional<Pointer> FileListView::placeOf(const Diagnostic &problem) const {
    for (size_t index = 0; index < m_files.size(); ++index) {
        if (const auto inside = m_files[index]->placeOf(problem))
            return Pointer() / qsizetype(index) / *inside;
    }
    return std::nullopt;
}

const json::Document &DerivedView::shown() const {
    if (!m_shown)
        m_shown = json::Document::parse(text());
    return *m_shown;
}

Effective DerivedView::at(const Pointer &inside) const {
    return Values::descend({Origin::Written, &field(), &shown(), &shown().root}, inside.tokens());
}

ChangeSet DerivedView::edit(const json::Edit &edit) const {
    const Pointer inside = targetOf(edit);
    const auto *setting = std::get_if<json::Set>(&edit);
    if (!setting && !std::holds_alternative<json::Remove>(edit))
        return rearrange(edit);
    for (qsizetype depth = 1; depth <= inside.depth(); ++depth) {
        const QString token = inside.first(depth).last();
        const Effective holder = at(inside.first(depth - 1));
        const bool appends = setting && depth == inside.depth() && token == u"-";
        const bool isList = holder.field && holder.field->resolved(holder.node()).type == Field::Type::List;
        if (isList && !appends && !holder.node().child(token))
            return noSuchEntry(token);
        if (!at(inside.first(depth)).field)
            return noSuchField(token);
    }
    if (!setting)
        return remove(inside);
    const auto value = json::Document::parse(setting->value);
    const Text why = value.error ? value.error->message : misfit(at(inside).field, value.root, inside);
    return why.isEmpty() ? set(inside, value) : ChangeSet::refused(why);
}

ChangeSet DerivedView::remove(const Pointer &) const {
    return ChangeSet::refused(Text::tr("This cannot be taken away."));
}

ChangeSet DerivedView::rearrange(const json::Edit &) const {
    return ChangeSet::refused(Text::tr("These cannot be rearranged."));
}

EntriesView::EntriesView(const Values &values, const Field &field, Links links, NewLink newLink)
    : DerivedView(values, field), m_links(std::move(links)), m_newLink(std::move(newLink)) {}

QByteArray EntriesView::text() const {
    Members members;
    for (const Link &link : m_links) {
        if (const Content entry = link.kind->entry(m_subject.files, link.file, link.within))
            members.append({link.slot, *entry});
    }
    return objectOf(members);
}

ChangeSet EntriesView::set(const Pointer &inside, const json::Document &value) const {
    if (inside.depth() != 1)
        return onlyInParts();
    const auto known = std::ranges::find(m_links, inside.last(), &Link::slot);
    const Result<Link> link = known == m_links.end() ? m_newLink(inside.last()) : *known;
    if (!link)
        return ChangeSet::refused(link.failure().message);
    const Place place =
        m_subject.creature.pack.holds(link->file) ? link->place() : link->placeFor(m_subject.creature.id);
    if (place.file.isEmpty())
        return ChangeSet::refused(Text::tr("The pack has no place for this file."));
    return {{}, {link->kind->settingEntry(place.file, place.within, value.text)}};
}

ChangeSet EntriesView::remove(const Pointer &inside) const {
    const auto link = std::ranges::find(m_links, inside.last(), &Link::slot);
    if (inside.depth() != 1 || link == m_links.end())
        return inside.isRoot() ? DerivedView::remove(inside) : ChangeSet();
    return {{}, {link->kind->settingEntry(link->file, link->within, std::nullopt)}};
}

std::optional<Pointer> EntriesView::placeOf(const Diagnostic &problem) const {
    for (const Link &link : m_links) {
        if (link.file == problem.file && link.within.contains(problem.pointer))
            return Pointer{link.slot};
    }
    return std::nullopt;
}

std::optional<Pointer> ImportView::placeOf(const Diagnostic &problem) const {
    return problem.file == m_file ? std::optional(Pointer()) : std::nullopt;
}

} // namespace bestiary
