#include "core/games/bedrock/entity/views.h"

#include "core/games/bedrock/client/texts.h"
#include "core/games/bedrock/client/views.h"
#include "core/games/bedrock/entity/recipes.h"
#include "core/games/bedrock/internal.h"
#include "core/games/bedrock/links.h"
#include "core/json/compose.h"

#include <QRegularExpression>

#include <algorithm>

namespace bestiary::bedrock {
namespace {

const Field &lootTablesField() {
    static const Field field = [] {
        Field list;
        list.type = Field::Type::List;
        list.label = Text::tr("Loot tables");
        list.unordered = true;
        list.item = &lootTableKind().root();
        return list;
    }();
    return field;
}

class LootView final : public FileListView {
public:
    explicit LootView(const Entity &entity)
        : FileListView(entity, lootTablesField(), linksWith(entity.subject(), lootToken)), m_entity(entity) {}

    QList<ChangeSet> offers(const json::Pointer &inside) const override {
        if (!inside.isRoot() || m_entity.mayHave("loot"))
            return {};
        ChangeSet making =
            changing(newLootLink(m_subject, {entityKey, "components", "minecraft:loot", "table"}), {});
        making.label = Text::tr("Give it a loot table");
        return {making};
    }

private:
    const Entity &m_entity;
};

/// For each of the pack's languages, the line that the game shows. That may be a library's.
Links linesInForce(const Subject &entity, const QString &token) {
    QStringList languages{defaultLanguage};
    for (const Link &link : linksWith(entity, token))
        languages << link.slot;
    languages.removeDuplicates();
    const QStringList layers = filesAround(entity).layers(Half::Resources);
    Links lines;
    for (const QString &language : std::as_const(languages)) {
        for (const QString &layer : layers) {
            if (const Link link = nameLink(entity, token, layer + u'/' + languagePath(language));
                link.kind->entry(entity.files, link.file, link.within)) {
                lines << link;
                break;
            }
        }
    }
    return lines;
}

class NamesView final : public EntriesView {
public:
    NamesView(const Entity &entity, const QString &token)
        : EntriesView(
              entity, viewField(token), linesInForce(entity.subject(), token),
              [&subject = entity.subject(), token](const QString &language) -> Result<Link> {
                  static const QRegularExpression code("^[a-z]{2,3}_[A-Z]{2}$");
                  if (!language.contains(code))
                      return Failure{Text::tr("“%1” is not a language code such as “sv_SE”.").arg(language)};
                  return nameLink(subject, token,
                                  filesAround(subject).placeFor(Half::Resources, languagePath(language)));
              }) {}

    bool applies() const override { return !filesAround(m_subject).root(Half::Resources).isEmpty(); }
};

/// For each recipe, whether the entity has its ability. Setting one to true applies it.
class RecipesView final : public DerivedView {
public:
    explicit RecipesView(const Entity &entity) : DerivedView(entity, viewField(recipesToken)) {}

private:
    QByteArray text() const override {
        Members recipes;
        for (const Field *recipe : field().fields)
            recipes.append({recipe->key,
                            hasAbility(m_subject.document->root[entityKey], recipe->key) ? "true" : "false"});
        return objectOf(recipes);
    }

    ChangeSet set(const json::Pointer &inside, const json::Document &value) const override {
        if (inside.depth() != 1)
            return onlyInParts();
        if (!value.root.boolean)
            return at(inside).node().boolean ? remove(inside) : ChangeSet();
        ChangeSet changes = applyingRecipe(m_subject, inside.last());
        changes.label = Text::tr("Add “%1”").arg(at(inside).field->label);
        return changes;
    }

    ChangeSet remove(const json::Pointer &) const override {
        return ChangeSet::refused(
            Text::tr("A recipe only adds. Remove its components, groups and events one by one."));
    }
};

} // namespace

const Field &viewField(const QString &token) {
    static const Schema schema(resourceBytes(":/schemas/bedrock/views.json"));
    return *schema.root().named(token);
}

std::unique_ptr<View> entityView(const Entity &entity, const QString &token) {
    // A file outside any pack has no links. Its views are made all the same, and do not apply.
    if (token == spawnToken)
        return std::make_unique<FileView>(
            entity, linksWith(entity.subject(), token).value(0, {.kind = &spawnRulesKind()}));
    if (token == recipesToken)
        return std::make_unique<RecipesView>(entity);
    if (token == lootToken)
        return std::make_unique<LootView>(entity);
    return token == namesToken || token == eggNamesToken ? std::make_unique<NamesView>(entity, token)
                                                         : clientView(entity, token);
}

} // namespace bestiary::bedrock
