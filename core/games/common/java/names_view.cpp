#include "core/games/common/java/names_view.h"

#include "core/games/common/java/id.h"
#include "core/games/game.h"

namespace bestiary::java {
namespace {

Failure notALanguage(const QString &code) {
    return {Text::tr("“%1” is not a language code such as “sv_se”.").arg(code)};
}

class NamesView final : public EntriesView {
public:
    using EntriesView::EntriesView;

private:
    /// A language that is added starts with the English name.
    ChangeSet set(const json::Pointer &inside, const json::Document &value) const override {
        if (!value.root.isString() || !value.root.string.isEmpty() || shown().root.find(inside))
            return EntriesView::set(inside, value);
        const QString english = m_subject.game().layout().nameOf(m_subject.files, m_subject.creature);
        return EntriesView::set(inside, json::Document::parse(json::quoted(english)));
    }
};

} // namespace

EntriesView::NewLink forLanguageCodes(const std::function<Link(const QString &language)> &linkFor) {
    return [linkFor](const QString &language) -> Result<Link> {
        if (language.isEmpty() || slug(language) != language)
            return notALanguage(language);
        return linkFor(language);
    };
}

std::unique_ptr<View> namesView(const Values &creature, Links names,
                                const std::function<Link(const QString &language)> &linkFor) {
    static const Schema schema(resourceBytes(":/schemas/java/names.json"));
    return std::make_unique<NamesView>(creature, schema.root(), std::move(names), forLanguageCodes(linkFor));
}

} // namespace bestiary::java
