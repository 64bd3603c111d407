#include "core/games/cobblemon/names.h"

#include "core/games/cobblemon/client/cries.h"
#include "core/games/cobblemon/dex/pokedex.h"
#include "core/games/cobblemon/internal.h"
#include "core/games/cobblemon/links.h"
#include "core/games/cobblemon/species/species_ids.h"
#include "core/games/common/java/english_texts.h"
#include "core/games/common/java/names_view.h"
#include "core/games/common/java/pack_files.h"
#include "core/games/links/entries.h"
#include "core/games/links/relocation.h"
#include "core/json/compose.h"
#include <QRegularExpression>

namespace bestiary::cobblemon {
namespace {

const QString namesToken = "@names";
const QString descriptionToken = "@description";

Place placeOf(const Subject &species, const QString &language, const QString &space, const QString &name,
              const QString &part) {
    const QString relative = languageKind().where.first().filled({space, language});
    return {java::PackFiles(species.files, species.creature.pack).placeFor(relative),
            {languageKey(space, name, part)}};
}

Link textLink(const Subject &species, const QString &language, const QString &part) {
    Place place = placeOf(species, language, java::Id::split(species.creature.id).space,
                          species.document->root["name"].string, part);
    if (const QString &own = species.document->root["pokedex"]["0"].string; part != u"name" && !own.isEmpty())
        place.within = {own};
    return {.token = part == u"name" ? namesToken : descriptionToken,
            .kind = &languageKind(),
            .file = place.file,
            .within = place.within,
            .slot = language};
}

/// The texts under the first key of the species' `pokedex`, which the first text adds and the last takes
/// away.
class DescriptionView final : public EntriesView {
public:
    explicit DescriptionView(const Values &species)
        : EntriesView(species, dexViewField(descriptionToken), linksWith(species.subject(), descriptionToken),
                      java::forLanguageCodes([&subject = species.subject()](const QString &language) {
                          return textLink(subject, language, "desc");
                      })) {}

    /// Every language of the pack has a row, to be typed into.
    void describe(const json::Pointer &inside, QList<Item> &items) const override {
        if (!inside.isRoot())
            return;
        items.clear();
        for (const Link &link : linksWith(m_subject, descriptionToken))
            items << Item{link.slot};
    }

private:
    ChangeSet set(const json::Pointer &inside, const json::Document &value) const override {
        ChangeSet result = EntriesView::set(inside, value);
        if (result.refusal.isEmpty() && m_subject.document->root["pokedex"]["0"].string.isEmpty())
            result.changes << Change{
                m_subject.creature.file,
                json::Set{{"pokedex"}, stringsOf({textLink(m_subject, "en_us", "desc").within.last()})},
                &speciesSchema().root()};
        return result;
    }

    ChangeSet remove(const json::Pointer &inside) const override {
        ChangeSet result = EntriesView::remove(inside);
        if (!result.changes.isEmpty() && shown().root.children.size() == 1 && shown().root.find(inside) &&
            m_subject.document->root["pokedex"].children.size() == 1 &&
            !modSpecies().contains(m_subject.creature.id))
            result.changes << Change{m_subject.creature.file, json::Remove{{"pokedex"}},
                                     &speciesSchema().root()};
        return result;
    }
};

} // namespace

QString languageKey(const QString &space, const QString &name, const QString &part) {
    static const QRegularExpression other("[^a-z0-9]");
    return space + ".species." + name.toLower().remove(other) + u'.' + part;
}

QString languagePath(const QString &space) {
    return "assets/" + space + "/lang/en_us.json";
}

Links textLinks(const Subject &species) {
    if (species.document->root["name"].string.isEmpty())
        return {};
    const Index index(species.files, species.creature.pack);
    QStringList languages{"en_us"};
    for (const QString &file : index.ownFilesOf(languageKind())) {
        if (const PathPattern::Parts parts = index.positionOf(file).parts;
            parts.space == java::Id::split(species.creature.id).space && !languages.contains(parts.path))
            languages << parts.path;
    }
    Links links;
    for (const QString &language : std::as_const(languages))
        links << textLink(species, language, "name") << textLink(species, language, "desc");
    return links;
}

std::unique_ptr<View> namesView(const Values &species) {
    const Subject &subject = species.subject();
    return java::namesView(species, linksWith(subject, namesToken), [&subject](const QString &language) {
        return textLink(subject, language, "name");
    });
}

std::unique_ptr<View> descriptionView(const Values &species) {
    return std::make_unique<DescriptionView>(species);
}

bool descriptionSaysAll(const Subject &species) {
    const json::Node &keys = species.document->root["pokedex"];
    if (keys.children.size() != 1 || !keys.isArray())
        return keys.children.empty() && (keys.isArray() || !species.document->root.child("pokedex"));
    const Link english = textLink(species, "en_us", "desc");
    return modSpecies().contains(species.creature.id) ||
           english.kind->entry(species.files, english.file, english.within).has_value();
}

QList<Change> carryingTexts(const Subject &species, const QString &file, const QString &space,
                            const QString &name, Carrying how) {
    QList<Change> changes;
    QString description;
    for (const Link &link : textLinks(species)) {
        const bool isName = link.token == namesToken;
        const Place to = placeOf(species, link.slot, space, name, isName ? "name" : "desc");
        if ((isName && how == Carrying::Copy) || !link.kind->entry(species.files, link.file, link.within))
            continue;
        // An entry that is already there may be another species'.
        if (!link.kind->entry(species.files, to.file, to.within))
            changes << carryingEntry(link, to, how == Carrying::Move && !isEntryShared(species, link));
        if (!isName)
            description = link.within.last();
    }
    const QString fresh = languageKey(space, name, "desc");
    const auto follow = [&](const json::Pointer &owner) {
        for (qsizetype index = 0;
             const json::Node &key : species.document->nearest(owner)["pokedex"].children) {
            if (!description.isEmpty() && key.string == description && fresh != description)
                changes << Change{file, json::Set{owner / "pokedex" / index, json::quoted(fresh)},
                                  &speciesSchema().root()};
            ++index;
        }
    };
    follow({});
    for (size_t form = 0; form < species.document->root["forms"].children.size(); ++form)
        follow(json::Pointer{"forms"} / qsizetype(form));
    return changes;
}

Change namingInEnglish(const Snapshot &files, const Pack &pack, const QString &space, const QString &key,
                       const QString &text) {
    return languageKind().settingEntry(java::PackFiles(files, pack).placeFor(languagePath(space)), {key},
                                       json::quoted(text));
}

void checkNamedInEnglish(const Subject &file, const QString &space, const QString &key, const QString &name,
                         const json::Pointer &at, Report &report) {
    const Pack &pack = file.creature.pack;
    if (java::englishTexts(file.files, pack)->contains(key))
        return;
    report.hint("missing-name", at, Text::tr("It has no English name, so players will see “%1”.").arg(key))
        .fix({Text::tr("Name it “%1”").arg(name), {namingInEnglish(file.files, pack, space, key, name)}});
}

QList<Change> followingName(const Subject &species, const QString &name) {
    const QString &old = species.document->root["name"].string;
    if (old.isEmpty() || name.isEmpty() || name == old)
        return {};
    const QString space = java::Id::split(species.creature.id).space;
    QList<Change> changes = carryingTexts(species, species.creature.file, space, name, Carrying::Move) +
                            carryingAmbient(species, space, name);
    const Link english = textLink(species, "en_us", "name");
    const Place to = placeOf(species, "en_us", space, name, "name");
    const bool isOwn = to == english.place() ? !isEntryShared(species, english)
                                             : !english.kind->entry(species.files, to.file, to.within);
    if (isOwn &&
        english.kind->document(species.files, english.file)->root[english.within.last()].string == old)
        changes << english.kind->settingEntry(to.file, to.within, json::quoted(name));
    return changes;
}

} // namespace bestiary::cobblemon
