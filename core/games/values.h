#pragma once

#include "core/games/creature.h"
#include "core/report/diagnostic.h"
#include "core/schema/schema.h"

#include <QPointF>

#include <map>

namespace bestiary {

class Gauges;
class Values;
class View;
class Vocabulary;

/// The value that the game uses for a field. Valid for as long as the Values that it came from.
struct Effective {
    enum class Origin { Unset, Default, Inherited, Written };

    Origin origin = Origin::Unset;
    const Field *field = nullptr; ///< Null for an unknown key.
    const json::Document *document = nullptr;
    const json::Node *value = nullptr;
    Text explanation; ///< Where a value that is not written comes from, such as "85% of height".

    bool isWritten() const { return origin == Origin::Written; }
    /// A null value when unset.
    const json::Node &node() const;
    /// The value's JSON, as its author spelt it.
    QByteArray source() const { return value ? document->source(value->span) : QByteArray(); }
};

/// An entry of a list or a map, as the game sees it.
struct Item {
    QString token; ///< Its address within the collection.
    Text badge;    ///< Such as "from the profile".
    bool isInherited = false;
    bool overrides = false;         ///< Resetting it brings an inherited entry back.
    Text title;                     ///< In place of its field's label.
    Text group;                     ///< A caption over each run of entries that share it.
    std::optional<double> odds;     ///< From 0 to 1, where the game draws one entry by lot.
    std::optional<double> priority; ///< Shown before its title, where the game tries entries in that order.
    Text facts;                     ///< Its main values, shown after the badge.
};

/// A small graph. Both axes run from 0 to 1, with y up.
struct Chart {
    QList<QPointF> line;
    double band = 0; ///< The height of a shaded band along the bottom.
    QPointF mark;
    Text markLabel;
    Text startLabel;
    Text endLabel;
};

/// What values mean, in words. Forms show these without knowing the game.
class Summaries {
public:
    virtual ~Summaries() = default;

    /// What follows a number in its field, such as "ticks · 1 min".
    virtual Text reading(const Values &values, const json::Pointer &address) const;
    /// What one of a field's completions stands for, such as the members of a tag. Empty if it says it all.
    virtual Text meaning(const Values & /*values*/, const Field & /*field*/, const QString & /*id*/) const {
        return {};
    }
    /// Why the field or entry has no effect; empty when it has one.
    virtual Text whyInert(const Values & /*values*/, const json::Pointer & /*address*/) const { return {}; }
    /// How the field or entry ties in with the rest of the creature, such as what replaces it.
    virtual Text remark(const Values & /*values*/, const json::Pointer & /*address*/) const { return {}; }
    /// A few words for a closed section.
    virtual Text summary(const Values & /*values*/, const QString & /*section*/) const { return {}; }
    /// Sentences for an open section.
    virtual Text account(const Values & /*values*/, const QString & /*section*/) const { return {}; }
    virtual std::optional<Chart> chart(const Values & /*values*/, const QString & /*section*/) const {
        return std::nullopt;
    }
    /// Null for a game that draws no bars under its fields and sections.
    virtual const Gauges *gauges() const { return nullptr; }
};

/// A creature's fields as the game reads them, and the edits that change them.
///
/// Fields are named by *address*. That is their pointer in the file, except that a game may give inherited
/// entries tokens of its own, and that a first token such as `@drops` leads into a View of the creature's
/// other files. This class knows the schema's defaults; games add computed defaults and inheritance.
class Values {
public:
    Values(Subject subject, const Schema &schema);
    Q_DISABLE_COPY_MOVE(Values)
    virtual ~Values();

    const Subject &subject() const { return m_subject; }
    const Schema &schema() const { return m_schema; }
    virtual const Summaries &summaries() const;

    virtual Effective at(const json::Pointer &address) const;
    /// The pointer in the file; nothing while the address lies in an inherited entry.
    virtual std::optional<json::Pointer> locate(const json::Pointer &address) const { return address; }
    virtual QList<Item> items(const json::Pointer &address) const;
    /// Ids to offer for a field. Unless the creature defines some itself, they are those of its pack.
    virtual QStringList completions(const Field &field) const;
    /// What players call the thing that `id` names in `field`; `id` itself if it has no name.
    QString nameOf(const Field &field, const QString &id) const;

    virtual ChangeSet assign(const json::Pointer &address, const QByteArray &value) const;
    /// Takes the key or entry away, so that the default or the inherited value applies.
    ChangeSet reset(const json::Pointer &address) const;
    /// Adds to a list or map. `choice` is the id or key that the author picked, if the entry needs one.
    virtual ChangeSet add(const json::Pointer &address, const QString &choice) const;
    /// Further steps that the game offers for a collection, such as "Expand profile".
    virtual QList<ChangeSet> offers(const json::Pointer &address) const;
    /// Every change above passes through here.
    virtual ChangeSet edit(const Text &label, const json::Edit &edit) const;

    /// False for a field that this creature cannot have, which a form then leaves out.
    virtual bool applies(const json::Pointer &address) const;
    /// Where a form shows a problem, which may be in another of the creature's files. Where no field shows
    /// that place, it is the root. Nothing for a file that is no part of the creature.
    std::optional<json::Pointer> addressOf(const Diagnostic &problem) const;

    /// What answers for an address that starts with a token such as `@drops`; null for any other.
    const View *viewAt(const json::Pointer &address) const;
    /// The shared files that the author has chosen to edit for all who use them, rather than copy.
    void setEditedForAll(QSet<QString> files) { m_editedForAll = std::move(files); }
    bool editsForAll(const QString &file) const { return m_editedForAll.contains(file); }

    /// As the game stores it. A value of the wrong kind counts as 0, empty or false.
    double number(const json::Pointer &address) const;
    QString string(const json::Pointer &address) const { return at(address).node().string; }
    bool flag(const json::Pointer &address) const { return at(address).node().boolean; }
    /// What the schema calls the choice that is made there; its own text if the schema has no such choice.
    Text choiceLabel(const json::Pointer &address) const;

    /// Follows `rest` down from `start`, falling back on the schema's default.
    static Effective descend(Effective start, const QStringList &rest);

protected:
    /// Null for a token that has none. Unless a game knows better, a link's file shows as its schema has it.
    virtual std::unique_ptr<View> makeView(const QString &token) const;
    /// Gives the entries of a list their odds, if they have a field with the trait Weight.
    void addOdds(const json::Pointer &address, QList<Item> &items) const;
    Text labelOf(const json::Pointer &address) const;

private:
    const Vocabulary &vocabulary() const;

    Subject m_subject;
    const Schema &m_schema;
    QSet<QString> m_editedForAll;
    mutable std::map<QString, std::unique_ptr<View>> m_views; ///< Made when first asked for.
    mutable std::unique_ptr<Vocabulary> m_vocabulary;         ///< Likewise.
};

/// The values of any file that has a form: a creature's, or one whose kind has a schema. Null for any other.
std::unique_ptr<Values> valuesOf(const Subject &file);

} // namespace bestiary
