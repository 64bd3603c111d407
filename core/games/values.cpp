#include "core/games/values.h"

#include "core/games/game.h"
#include "core/games/links/index.h"
#include "core/games/links/view.h"
#include "core/schema/attributes.h"

#include <algorithm>
#include <numeric>

namespace bestiary {

using json::Pointer;

const json::Node &Effective::node() const {
    static const json::Node unset;
    return value ? *value : unset;
}

Text Summaries::reading(const Values &values, const Pointer &address) const {
    const Field *field = values.at(address).field;
    return field ? field->unit : Text();
}

Values::Values(Subject subject, const Schema &schema) : m_subject(std::move(subject)), m_schema(schema) {}

Values::~Values() = default;

std::unique_ptr<Values> valuesOf(const Subject &file) {
    if (!file.creature.id.isEmpty())
        return file.game().values(file);
    const FileKind *kind = Index(file.files, file.creature.pack).kindOf(file.creature.file);
    if (!kind || !kind->schema || kind->isCreature)
        return nullptr;
    return kind->values ? kind->values(file) : std::make_unique<Values>(file, kind->schema());
}

const Summaries &Values::summaries() const {
    static const Summaries plain;
    return plain;
}

const View *Values::viewAt(const Pointer &address) const {
    if (address.isRoot() || !address.tokens().first().startsWith(u'@'))
        return nullptr;
    const QString &token = address.tokens().first();
    if (m_subject.document->root.child(token))
        return nullptr;
    auto known = m_views.find(token);
    if (known == m_views.end())
        known = m_views.emplace(token, makeView(token)).first;
    return known->second.get();
}

std::unique_ptr<View> Values::makeView(const QString &token) const {
    const auto links = linksOf(m_subject);
    const auto link = std::ranges::find(*links, token, &Link::token);
    return link == links->end() ? nullptr : std::make_unique<FileView>(*this, *link);
}

bool Values::applies(const Pointer &address) const {
    const View *view = viewAt(address);
    return !view || (!m_subject.creature.pack.isLoose && view->applies());
}

QList<ChangeSet> Values::offers(const Pointer &address) const {
    const View *view = viewAt(address);
    return view ? view->offers(address.rest()) : QList<ChangeSet>();
}

Effective Values::at(const Pointer &address) const {
    if (const View *view = viewAt(address))
        return view->at(address.rest());
    const json::Document &document = *m_subject.document;
    return descend({Effective::Origin::Written, &m_schema.root(), &document, &document.root},
                   address.tokens());
}

Effective Values::descend(Effective start, const QStringList &rest) {
    Effective here = std::move(start);
    for (const QString &token : rest) {
        const Field *field = here.field ? here.field->inner(here.node(), token) : nullptr;
        const json::Node *value = here.node().child(token);
        // To the game a null member is an absent one. Elsewhere it is a mistake, which has to show.
        const bool isMember = field && here.field->resolved(here.node()).type == Field::Type::Object;
        if (value && (value->kind != json::Kind::Null || !isMember))
            here = {here.origin, field, here.document, value, here.explanation};
        else if (field && field->fallback.root.kind != json::Kind::Null)
            here = {Effective::Origin::Default, field, &field->fallback, &field->fallback.root};
        else
            here = {Effective::Origin::Unset, field};
    }
    return here;
}

QList<Item> Values::items(const Pointer &address) const {
    const json::Node &collection = at(address).node();
    QStringList tokens;
    for (const json::Node &child : collection.children)
        tokens << (collection.isObject() ? child.key : QString::number(tokens.size()));
    tokens.removeDuplicates();
    QList<Item> result;
    for (const QString &token : tokens)
        result << Item{token};
    addOdds(address, result);
    if (const View *view = viewAt(address))
        view->describe(address.rest(), result);
    return result;
}

void Values::addOdds(const Pointer &address, QList<Item> &items) const {
    const Effective collection = at(address);
    QList<double> weights;
    for (const Item &item : std::as_const(items)) {
        const json::Node &entry = collection.node()[item.token];
        const Field *field =
            collection.field ? collection.field->inner(collection.node(), item.token) : nullptr;
        if (!field)
            return;
        const std::vector<const Field *> &members = field->resolved(entry).fields;
        const auto weight =
            std::ranges::find_if(members, [](const Field *one) { return one->has(Trait::Weight); });
        if (weight == members.end())
            return;
        const json::Node &given =
            entry[(*weight)->key].isNumber() ? entry[(*weight)->key] : (*weight)->fallback.root;
        weights << (given.isNumber() ? std::clamp(storedNumber(**weight, given.number), 0.0, 1e100) : 1);
    }
    const double total = std::accumulate(weights.cbegin(), weights.cend(), 0.0);
    for (qsizetype index = 0; index < items.size(); ++index)
        items[index].odds = total > 0 ? weights[index] / total : 0;
}

QStringList Values::completions(const Field &field) const {
    const Creature &own = m_subject.creature;
    const Game &game = m_subject.game();
    // An id that is no more than text to its game is known only by its definitions.
    if (field.type == Field::Type::String && field.choices.isEmpty() && !field.registry.isEmpty()) {
        const Index index(m_subject.files, own.pack, game.files().variantOf(own.pack, own.file));
        if (QStringList defined = index.ids(field.registry); !defined.isEmpty())
            return defined;
    }
    return vocabulary().completions(field);
}

QString Values::nameOf(const Field &field, const QString &id) const {
    const QString name =
        field.registry.isEmpty() || id.isEmpty() ? QString() : vocabulary().nameOf(field, id);
    return name.isEmpty() ? id : name;
}

const Vocabulary &Values::vocabulary() const {
    if (!m_vocabulary)
        m_vocabulary =
            m_subject.game().vocabulary(m_subject.files, m_subject.creature.pack, m_subject.creature.file);
    return *m_vocabulary;
}

Text Values::labelOf(const Pointer &address) const {
    const Effective value = at(address);
    const Text label = value.field ? value.field->resolved(value.node()).label : Text();
    return label.isEmpty() ? Text::verbatim(address.last()) : label;
}

ChangeSet Values::edit(const Text &label, const json::Edit &edit) const {
    const Pointer address = targetOf(edit);
    if (const View *view = viewAt(address)) {
        ChangeSet result =
            applies(address.first(1))
                ? view->edit(moved(edit, &Pointer::rest))
                : ChangeSet::refused(Text::tr("“%1” does not apply here.").arg(address.tokens().first()));
        if (result.label.isEmpty())
            result.label = label;
        return result;
    }
    if (const QString top = address.tokens().value(0);
        top.startsWith(u'@') && !m_subject.document->root.child(top))
        return ChangeSet::refused(Text::tr("“%1” does not apply here.").arg(top));
    return {label, {{m_subject.creature.file, edit, &m_schema.root()}}};
}

std::optional<Pointer> Values::addressOf(const Diagnostic &problem) const {
    if (problem.file == m_subject.creature.file)
        return problem.pointer;
    const auto links = linksOf(m_subject);
    const auto holdsIt = [&](const Link &link) {
        return link.file == problem.file && link.within.contains(problem.pointer);
    };
    if (std::ranges::none_of(*links, holdsIt))
        return std::nullopt;
    for (const Schema::Section &section : m_schema.sections()) {
        for (const QString &path : section.keys) {
            const QString key = path.startsWith(u'/') ? path.section(u'/', 1, 1) : path;
            const View *view = applies({key}) ? viewAt({key}) : nullptr;
            if (const auto inside = view ? view->placeOf(problem) : std::nullopt)
                return Pointer{key} / *inside;
        }
    }
    return Pointer();
}

ChangeSet Values::assign(const Pointer &address, const QByteArray &value) const {
    // One element of a default list cannot be written without the others.
    if (const Effective list = at(address.parent());
        list.origin == Effective::Origin::Default && list.node().isArray()) {
        const auto changed =
            json::edited(json::Document::parse(list.source()), json::Set{{address.last()}, value});
        return changed ? assign(address.parent(), *changed) : ChangeSet::refused(changed.failure().message);
    }
    return edit(Text::tr("Change “%1”").arg(labelOf(address)),
                json::Set{locate(address).value_or(address), value});
}

ChangeSet Values::reset(const Pointer &address) const {
    // An optional block that is nothing but a required list goes with that list's last entry.
    const Effective list = at(address.parent());
    if (address.depth() > 2 && list.field && list.field->required && list.node().isArray() &&
        list.node().children.size() == 1)
        return reset(address.parent());
    const auto pointer = locate(address);
    return pointer ? edit(Text::tr("Remove “%1”").arg(labelOf(address)), json::Remove{*pointer, true})
                   : ChangeSet();
}

ChangeSet Values::add(const Pointer &address, const QString &choice) const {
    const Effective collection = at(address);
    const Field *field = collection.field;
    if (field->type == Field::Type::Either)
        field = &field->resolved(
            {.kind = field->accepts(json::Kind::Array) ? json::Kind::Array : json::Kind::Object});
    if (field->type == Field::Type::Map) {
        const Field *entry = field->inner(collection.node(), choice);
        return edit(field->addLabel,
                    json::Set{address / choice,
                              entry->fallback.text.isEmpty() ? entry->example : entry->fallback.text});
    }
    QByteArray value = choice.isEmpty() ? field->item->example : json::quoted(choice);
    if (const Field *picked = field->selector ? field->selector : field->item->selector)
        value = '{' + json::quoted(picked->key) + ':' + value + '}';
    return edit(field->addLabel, json::Set{address / "-", value});
}

double Values::number(const Pointer &address) const {
    const Effective value = at(address);
    return value.field ? storedNumber(*value.field, value.node().number) : value.node().number;
}

Text Values::choiceLabel(const Pointer &address) const {
    const Effective value = at(address);
    const Field::Choice *choice = value.field ? value.field->choice(value.node().string) : nullptr;
    return choice ? choice->label : Text::verbatim(value.node().string);
}

} // namespace bestiary
