#include "core/games/hytale/npc/language.h"
#include "core/games/hytale/npc/views.h"
#include "core/json/compose.h"

#include <QRegularExpression>

namespace bestiary::hytale {
namespace {

using json::Pointer;

/// The name of the main role, by language.
class NamesView final : public DerivedView {
public:
    explicit NamesView(const Values &values)
        : DerivedView(values, *viewField("@names")), m_role(rolesOf(values.subject()).value(0)) {}

    bool applies() const override { return m_role && !m_role->document().error; }

    std::optional<Pointer> placeOf(const Diagnostic &problem) const override {
        if (problem.code == u"missing-name" && m_role && problem.file == m_role->file())
            return Pointer{defaultLanguage};
        const QMap<QString, Place> all = places();
        const QString language = all.key({problem.file, problem.pointer});
        return language.isEmpty() ? std::nullopt : std::optional(Pointer{language});
    }

private:
    QMap<QString, Place> places() const {
        return m_role ? placesOfText(m_subject.files, m_subject.creature.pack, m_role->text(Role::nameKey))
                      : QMap<QString, Place>();
    }

    QByteArray text() const override {
        Members members;
        const QMap<QString, Place> all = places();
        for (auto place = all.cbegin(); place != all.cend(); ++place)
            members.insert(place.key() == defaultLanguage ? 0 : members.size(),
                           {place.key(), json::quoted(textAt(m_subject.files, *place))});
        return objectOf(members);
    }

    ChangeSet set(const Pointer &inside, const json::Document &value) const override {
        static const QRegularExpression code(R"(\A[a-z]{2,3}-[A-Za-z0-9]{2,4}\z)");
        if (inside.depth() != 1)
            return onlyInParts();
        const bool isNew = !shown().root.find(inside);
        if (isNew && !inside.last().contains(code))
            return ChangeSet::refused(
                Text::tr("“%1” is not a language code such as “sv-SE”.").arg(inside.last()));
        // A language that is added starts with the English name.
        const QString name = isNew && value.root.string.isEmpty()
                                 ? nameOf(m_subject.files, m_subject.creature)
                                 : value.root.string;
        return naming(m_subject.files, m_subject.creature.pack, *m_role, name, inside.last());
    }

    ChangeSet remove(const Pointer &inside) const override {
        if (inside.depth() != 1)
            return DerivedView::remove(inside);
        return shown().root.find(inside)
                   ? naming(m_subject.files, m_subject.creature.pack, *m_role, {}, inside.last())
                   : ChangeSet();
    }

    std::shared_ptr<const Role> m_role;
};

} // namespace

std::unique_ptr<View> namesView(const Values &creature) {
    return std::make_unique<NamesView>(creature);
}

} // namespace bestiary::hytale
