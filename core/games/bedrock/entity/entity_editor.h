#pragma once

#include "core/json/compose.h"
#include "core/json/edits.h"
#include "core/report/change_set.h"

namespace bestiary::bedrock {

/// Makes several edits to an entity file, of which each sees those before it. A *block* is `components` or a
/// group, and components are named without `minecraft:`.
class EntityEditor {
public:
    explicit EntityEditor(json::Document document) : m_document(std::move(document)) {}

    // Any edit makes the nodes that these two gave invalid.
    const json::Document &document() const { return m_document; }
    const json::Node &entity() const;

    bool has(const QString &component) const;
    /// The JSON at `at`; empty when there is none.
    QByteArray source(const json::Pointer &at) const;
    /// `wanted`, with a number if the map at `at` has that key.
    QString freeName(const json::Pointer &at, const QString &wanted) const;

    void apply(const json::Edit &edit);
    /// Leaves a component that the block has as it is.
    void put(const json::Pointer &block, const QString &component, const Members &settings = {});
    /// Unless the entity has that goal somewhere. It gets `priority`, or what it takes to interrupt a stroll.
    void putGoal(const json::Pointer &block, const QString &goal, int priority, const Members &settings = {});
    /// To a list that may be absent, or written as its only element.
    void append(const json::Pointer &list, const QByteArray &value);
    /// Has an event, which is made if need be, end with `step`, whatever its filters and lots decide.
    void addStep(const QString &event, const QByteArray &step);
    /// Likewise has it switch a group on.
    void addGroup(const QString &event, const QString &group);

    /// The edits so far as changes of `file`, or a refusal if one could not be made.
    ChangeSet changesOf(const QString &file) const;

private:
    json::Document m_document;
    QList<json::Edit> m_edits;
    std::optional<Failure> m_failure;
};

} // namespace bestiary::bedrock
