#pragma once

#include "core/games/bedrock/client/client_file.h"
#include "core/games/common/client_entity/entity_wiring.h"

namespace bestiary::bedrock {

/// Which clip an entity plays in each state, read from its animation controller.
class StateTable final : public client::EntityWiring {
public:
    /// `subject` must outlive this.
    explicit StateTable(const Subject &subject);

    bool applies() const override { return m_client.isUsable(); }
    /// Empty for the list of controllers of format 1.8.0, which a table cannot take the place of.
    StateClips filled() const override;
    ChangeSet writing(const StateClips &table, Endings endings) const override;

private:
    const client::Entity &entity() const override { return m_client.entity; }
    QString fileOf(client::Kind kind, const QString &id) const override {
        return m_client.assets.fileOf(kind, id);
    }
    bool mayComeWithGame(const QString &id) const override { return m_client.assets.mayComeWithGame(id); }
    QList<client::Link> started() const override;
    StateClips byName(const QStringList &names) const override;
    Definition newController() const override;

    ClientFile m_client;
};

/// Gives an entity its table by name, or fills the gaps in its table. Empty where wiring made by hand works.
ChangeSet wiringByName(const Subject &subject);

/// The states that Molang can tell apart.
const client::StateRules &stateRules();
/// The ids of those that the components of a `minecraft:entity` block can bring about, in any of its groups.
QSet<QString> possibleStates(const json::Node &entity);

/// Whether a short name is that of a clip which plays on top of the states, such as `look_at_target`.
bool isOverlay(const QString &name);

} // namespace bestiary::bedrock
