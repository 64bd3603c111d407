#include "core/games/hytale/npc/id_names.h"

#include "core/games/hytale/npc/ids.h"
#include "core/games/hytale/npc/language.h"

namespace bestiary::hytale {
namespace {

Text natureOf(const QString &templateId) {
    static const QHash<QString, Text> natures{{"template_animal_neutral", Text::tr("Grazer")},
                                              {"template_predator", Text::tr("Predator")},
                                              {"template_birds_passive", Text::tr("Bird")},
                                              {"template_swimming_passive", Text::tr("Fish")},
                                              {"template_swimming_aggressive", Text::tr("Shark")}};
    return natures.value(templateId.toLower());
}

} // namespace

QString nameOfId(const Assets &assets, const QString &registry, const QString &id) {
    const Store *store = npcStoreOf(registry);
    QString name;
    if (registry == u"role-template")
        name = natureOf(id).toString();
    else if (!store || store == &definitions)
        return {};
    else if ((store == &itemAssets || store == &roles) && !assets.find(*store, id).isEmpty())
        name = englishFor(assets.files(), assets.pack(),
                          store == &roles ? usualNameKey(id) : "server.items." + id + ".name");
    return name.isEmpty() ? inWords(id) : name;
}

} // namespace bestiary::hytale
