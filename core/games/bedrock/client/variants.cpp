#include "core/games/bedrock/client/variants.h"

#include "core/games/bedrock/client/client_files.h"
#include "core/games/bedrock/client/outfit.h"
#include "core/games/bedrock/entity/blocks.h"
#include "core/games/bedrock/entity/entity_editor.h"
#include "core/games/bedrock/entity/snippets.h"
#include "core/games/bedrock/internal.h"
#include "core/games/common/client_entity/entity_wiring.h"
#include "core/games/common/client_entity/expression_rules.h"
#include "core/games/common/nodes.h"
#include "core/games/common/steps.h"
#include "core/games/links/free_names.h"

#include <QRegularExpression>

#include <algorithm>

namespace bestiary::bedrock {
namespace {

using json::Node;
using json::Pointer;
using json::quoted;

const QString component = "minecraft:variant";
/// An array has an entry for every number up to the highest.
constexpr int highestNumber = 255;

Preview asVariant(const QString &group) {
    return {{"variant", group}};
}

/// Adds the group to the lots that the other variants are drawn from, or else to new ones.
void addBranch(EntityEditor &editor, const QString &group, const QByteArray &weight) {
    const QByteArray branch = objectOf({{"weight", weight}, {"add", groupList(group)}});
    const QList<Variant> all = variantsOf(editor.document());
    const auto drawn = std::ranges::find_if(all, [](const Variant &one) { return one.branch.has_value(); });
    if (drawn != all.end())
        editor.apply(json::Set{drawn->branch.value_or(Pointer()).parent() / "-", branch});
    else
        editor.addStep(spawnedEvent, objectOf({{"randomize", arrayOf({branch})}}));
}

/// The arrays of the controller that its skin takes by the variant's number.
QList<const Node *> arraysByVariant(const MainController &main) {
    static const QRegularExpression use(R"((array\.[\w.]+)\s*\[\s*q(?:uery)?\.variant\s*\])",
                                        QRegularExpression::CaseInsensitiveOption);
    QList<const Node *> arrays;
    for (const QRegularExpressionMatch &match : use.globalMatch((*main.node)["textures"]["0"].string)) {
        const Node &array = memberNamed((*main.node)["arrays"]["textures"], match.captured(1));
        if (!array.children.empty() && !arrays.contains(&array))
            arrays << &array;
    }
    return arrays;
}

/// Has variant `number` wear the texture `name` where it now wears `worn`. Every other keeps its skin.
ChangeSet wearing(const MainController &main, int number, int highest, const QString &worn,
                  const QString &name) {
    if (highest > highestNumber)
        return chosenByHand(main);
    const QString old = "Texture." + worn;
    const QList<const Node *> arrays = arraysByVariant(main);
    if (arrays.isEmpty()) {
        const QString choice = (*main.node)["textures"]["0"].string;
        const QString array = freeName("Array.skins", [&](const QString &one) {
            return memberNamed((*main.node)["arrays"]["textures"], one).isArray();
        });
        const QString indexed = client::withNameReplaced(choice, old.toLower(), array + "[query.variant]");
        if (indexed == choice)
            return chosenByHand(main);
        QStringList skins(highest + 1, old);
        skins[number] = "Texture." + name;
        return {{},
                {main.setting({"arrays", "textures", array}, stringsOf(skins)),
                 main.setting({"textures", "0"}, quoted(indexed))}};
    }
    ChangeSet result;
    bool isWorn = false;
    for (const Node *array : arrays) {
        const Pointer place{"arrays", "textures", array->key};
        const auto size = qsizetype(array->children.size());
        // A number past the end wraps round.
        const auto skinOf = [&](qsizetype index) { return array->children[size_t(index % size)].string; };
        for (qsizetype index = size; index <= highest; ++index)
            result.changes << main.setting(place / "-", quoted(skinOf(index)));
        if (skinOf(number).compare(old, Qt::CaseInsensitive) == 0 && !std::exchange(isWorn, true))
            result.changes << main.setting(place / number, quoted("Texture." + name));
    }
    return isWorn ? result : chosenByHand(main);
}

int highestOf(const QList<Variant> &variants) {
    return variants.isEmpty() ? -1 : std::ranges::max(variants, {}, &Variant::number).number;
}

/// Whether any variant but this one wears the texture `name`.
bool isAlsoAnothers(const Subject &subject, const ClientFile &client, const QString &group,
                    const QString &name) {
    return std::ranges::any_of(variantsOf(*subject.document), [&](const Variant &other) {
        return other.group != group && wornIn(subject, client, asVariant(other.group)) == name;
    });
}

/// Takes the variant's skin out of the array and the pack, if it was that variant's alone.
ChangeSet undressing(const Subject &subject, const Variant &variant) {
    const ClientFile client(subject);
    const MainController main(client);
    const QString worn = wornIn(subject, client, asVariant(variant.group));
    if (!main.node || worn == u"default" || isAlsoAnothers(subject, client, variant.group, worn) ||
        !client.entity.textures.contains("default") || !whyShared(subject, main.file).isEmpty() ||
        !client.pack.holds(client.entity.file))
        return {};
    ChangeSet result;
    for (const Node *array : arraysByVariant(main)) {
        if ((*array)[QString::number(variant.number)].string.compare("texture." + worn,
                                                                     Qt::CaseInsensitive) == 0)
            result.changes << main.setting(Pointer{"arrays", "textures", array->key} / variant.number,
                                           quoted("Texture.default"));
    }
    const auto removeIfUnused = [worn](const Subject &now) {
        const ClientFile after(now);
        const auto draws = [&](const client::Entity::Controller &one) {
            const QString file = after.assets.fileOf(client::Kind::RenderController, one.link.target);
            const QString text = QString::fromUtf8(now.files.read(file).valueOr({}));
            return client::withNameReplaced(text, "texture." + worn, {}) != text;
        };
        return ChangeSet{{},
                         std::ranges::any_of(after.entity.controllers, draws)
                             ? QList<Change>()
                             : removingAsset(now, after, "textures", worn)};
    };
    result.changes << afterwards(subject.creature, removeIfUnused);
    return result;
}

} // namespace

QList<Variant> variantsOf(const json::Document &entity) {
    QList<Variant> variants;
    for (const Node &group : entity.root[entityKey]["component_groups"].children) {
        if (const Node *variant = group.child(component))
            variants << Variant{group.key, int(std::clamp((*variant)["value"].number, 0.0, 1e6))};
    }
    if (variants.isEmpty())
        return variants;
    const auto findBranches = [&](const Node &step) {
        for (const Node &branch : step["randomize"].children) {
            for (const Node *added : groupsOf(branch, "add")) {
                const auto variant = std::ranges::find(variants, added->string, &Variant::group);
                if (variant == variants.end() || variant->branch)
                    continue;
                variant->branch = entity.pointerAt(branch.span.begin);
                variant->weight = branch["weight"].isNumber() ? branch["weight"].number : 1;
            }
        }
    };
    const Node &events = entity.root[entityKey]["events"];
    forEachStep(events[spawnedEvent], findBranches);
    for (const Node &event : events.children)
        forEachStep(event, findBranches);
    return variants;
}

ChangeSet addingVariant(const Subject &subject, const QString &name, double weight) {
    EntityEditor editor(*subject.document);
    const auto add = [&](const QString &wanted, int number, double share) {
        const QString group =
            editor.freeName(groupsAt, wanted.isEmpty() ? "variant_" + QString::number(number + 1) : wanted);
        editor.put(groupsAt / group, "variant", {{"value", QByteArray::number(number)}});
        addBranch(editor, group, formatNumber(share).toLatin1());
    };
    int number = highestOf(variantsOf(*subject.document)) + 1;
    if (number == 0) {
        number = int(
            std::clamp(subject.document->root[entityKey]["components"][component]["value"].number, 0.0, 1e6));
        add({}, number++, 1);
    }
    add(name, number, weight);
    return editor.changesOf(subject.creature.file);
}

ChangeSet weighing(const Subject &subject, const Variant &variant, const QByteArray &weight) {
    EntityEditor editor(*subject.document);
    if (variant.branch)
        editor.apply(json::Set{*variant.branch / "weight", weight});
    else
        addBranch(editor, variant.group, weight);
    return editor.changesOf(subject.creature.file);
}

ChangeSet removingVariant(const Subject &subject, const Variant &variant) {
    const json::Document &document = *subject.document;
    const Node &branch = document.nearest(variant.branch.value_or(Pointer()));
    const bool isOnlyItsBranch = variant.branch && groupsOf(branch, "add").size() == 1 &&
                                 std::ranges::all_of(branch.children, [](const Node &member) {
                                     return member.key == u"weight" || member.key == u"add";
                                 });
    qsizetype uses = 0;
    for (const Node &event : document.root[entityKey]["events"].children) {
        forEachStep(event, [&](const Node &step) {
            uses += std::ranges::count(groupsOf(step, "add") + groupsOf(step, "remove"), variant.group,
                                       &Node::string);
        });
    }
    if (document.nearest(groupsAt / variant.group).children.size() > 1 || uses > (isOnlyItsBranch ? 1 : 0))
        return ChangeSet::refused(
            Text::tr("The group “%1” does more than choose a skin, so remove it under Component groups.")
                .arg(variant.group));
    EntityEditor editor(document);
    if (variant.branch) {
        const bool isLast = document.nearest(variant.branch->parent()).children.size() == 1;
        editor.apply(json::Remove{isLast ? variant.branch->parent() : *variant.branch});
    }
    editor.apply(json::Remove{groupsAt / variant.group});
    ChangeSet result = undressing(subject, variant);
    append(result, editor.changesOf(subject.creature.file));
    return result;
}

ChangeSet changingSkin(const Subject &subject, const QString &group, const QByteArray &png) {
    const ClientFile present(subject);
    const QString worn = wornIn(subject, present, asVariant(group));
    if (group.isEmpty() || !isAlsoAnothers(subject, present, group, worn)) {
        const auto replace = [worn, png](const Subject &now) {
            return ChangeSet{{}, settingTexture(now, ClientFile(now), worn, png)};
        };
        return inOwnClientFiles(subject, replace);
    }
    return changingOutfit(
        subject, [=](const Subject &now, const ClientFile &client, const MainController &main) {
            const QList<Variant> all = variantsOf(*now.document);
            const QString name = freeName(plainWord(group.section(u':', -1)), [&](const QString &one) {
                return client.entity.textures.contains(one) || one == u"baby" || one == u"saddle";
            });
            ChangeSet result{{}, settingTexture(now, client, name, png)};
            append(result, wearing(main, std::ranges::find(all, group, &Variant::group)->number,
                                   highestOf(all), worn, name));
            return result;
        });
}

} // namespace bestiary::bedrock
