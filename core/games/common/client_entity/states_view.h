#pragma once

#include "core/games/common/state_table_view.h"

namespace bestiary::client {

/// The table of states of a creature that is wired through an animation controller.
class StatesView final : public StateTableView {
public:
    /// Whether this creature is ever in a state.
    using Occurs = std::function<bool(const QString &state)>;

    StatesView(const Values &values, const Field &field, Reader read, PointingFile clientEntity,
               Occurs occurs)
        : StateTableView(values, field, std::move(read), std::move(clientEntity)),
          m_occurs(std::move(occurs)) {}

private:
    bool occurs(const QString &state) const override { return m_occurs(state); }

    std::optional<QString> stateAt(const json::Pointer &inFile) const override {
        const QStringList &tokens = inFile.tokens();
        return tokens.value(0) == u"animation_controllers" ? std::optional(tokens.value(3)) : std::nullopt;
    }

    Occurs m_occurs;
};

} // namespace bestiary::client
