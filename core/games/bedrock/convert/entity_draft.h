#pragma once

#include "core/games/bedrock/convert/to_add_on.h"

namespace bestiary::bedrock {

/// The components of the entity itself or of one group. It has at most one of each.
class Components {
public:
    void set(const QString &name, const QByteArray &value = "{}") {
        m_members.removeIf([&](const auto &member) { return member.first == "minecraft:" + name; });
        m_members.append({"minecraft:" + name, value});
    }
    void set(const QString &name, const Members &members) { set(name, objectOf(members)); }
    bool isEmpty() const { return m_members.isEmpty(); }
    QByteArray text() const { return objectOf(m_members); }

private:
    Members m_members;
};

/// The entity file of a conversion, while its parts are being gathered.
struct EntityDraft {
    Components base;
    Components baby;
    Components adult;
    Members groups; ///< Besides baby and adult.
    Members events; ///< Besides those of birth and growth.
};

/// Gives the draft the nearest goals that Bedrock has to those of the blueprint.
void addGoals(Job &job, EntityDraft &draft);

QByteArray flagOf(bool flag);
/// Rounded, and at least 1.
QByteArray wholeOf(double number);

} // namespace bestiary::bedrock
