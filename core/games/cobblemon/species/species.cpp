#include "core/games/cobblemon/species/species.h"

#include "core/games/cobblemon/client/views.h"
#include "core/games/cobblemon/dex/dex_forms.h"
#include "core/games/cobblemon/dex/dex_views.h"
#include "core/games/cobblemon/internal.h"
#include "core/games/cobblemon/names.h"
#include "core/games/cobblemon/spawning/pools.h"
#include "core/games/cobblemon/spawning/spawns_view.h"
#include "core/games/cobblemon/species/evolutions.h"
#include "core/games/cobblemon/species/riding.h"
#include "core/games/cobblemon/species/vocabulary.h"
#include "core/games/links/free_names.h"
#include "core/games/links/view.h"
#include "core/json/compose.h"
#include "core/schema/intervals.h"

#include "core/games/cobblemon/species/descriptions.h"
#include "core/games/cobblemon/species/forms.h"
#include <algorithm>

namespace bestiary::cobblemon {
namespace {

using json::Pointer;
using Origin = Effective::Origin;

const QString standingEye = "standingEyeHeight";

bool isGiven(const Effective &value) {
    return value.origin == Origin::Written || value.origin == Origin::Inherited;
}

Effective asInherited(Effective value, const Text &source) {
    if (value.isWritten()) {
        value.origin = Origin::Inherited;
        value.explanation = source;
    }
    return value;
}

bool isInTargetsEntry(const Pointer &address) {
    return address.tokens().value(1).startsWith(u'@');
}

} // namespace

Species::Species(const Subject &subject)
    : Values(subject, speciesSchema()),
      m_version(versionOf(subject.files, subject.creature.pack)),
      m_isAddition(cobblemon::isAddition(subject)) {
    if (!m_isAddition || !subject.document->root.child("target"))
        return;
    const QString id = speciesIdOf(subject);
    m_targetName = Text::tr("from %1").arg(java::readableName(java::Id::split(id).path));
    if (const QString file = speciesFile(subject.files, subject.creature.pack, id); !file.isEmpty())
        m_target = subject.creature.pack.document(subject.files, file);
}

bool Species::reads(const Field &field) const {
    return field.version.isEmpty() || field.version == m_version;
}

Pointer Species::ownerOf(const Pointer &address) {
    return address.depth() >= 2 && address.tokens().first() == u"forms" ? address.first(2) : Pointer();
}

bool Species::isAppended(const Pointer &address) const {
    static const QStringList lists{"forms",     "evolutions", "features",       "labels",
                                   "eggGroups", "pokedex",    "shoulderEffects"};
    return m_isAddition && lists.contains(address.tokens().value(0));
}

std::optional<Pointer> Species::blockOf(const Pointer &address) const {
    const Pointer owner = ownerOf(address);
    const QString key = address.tokens().value(owner.depth());
    const bool isForm = !owner.isRoot();
    if (!isForm && (isAppended(address) || key.startsWith(u'@')))
        return std::nullopt;
    const bool goesByParts =
        isForm ? key == u"behaviour" : m_isAddition && (key == u"baseStats" || key == u"evYield");
    const qsizetype depth = owner.depth() + (goesByParts ? 2 : 1);
    return address.depth() >= depth ? std::optional(address.first(depth)) : std::nullopt;
}

Effective Species::inFile(const Pointer &address) const {
    if (!m_isAddition || !isInTargetsEntry(address))
        return Values::at(address);
    QStringList tokens = address.tokens();
    tokens[1].remove(0, 1);
    return descend(inTarget({}), tokens);
}

Effective Species::inTarget(const Pointer &address) const {
    return descend({Origin::Inherited, &schema().root(), m_target.get(), m_target ? &m_target->root : nullptr,
                    m_targetName},
                   address.tokens());
}

Effective Species::inherited(const Pointer &block) const {
    const Pointer owner = ownerOf(block);
    const QStringList rest = block.tokens().mid(owner.depth());
    if (owner.isRoot()) {
        const Effective value = inTarget(block);
        // Without the target, a default would pass for its value.
        return m_isAddition && !m_target && value.origin == Origin::Default
                   ? Effective{Origin::Unset, value.field}
                   : value;
    }
    const Effective unset = descend({Origin::Unset, inFile(owner).field}, rest);
    static const QStringList ownOnly{"name", "aspects", "evolutions", "lightingData"};
    const bool hasOwnTypes = rest[0] == u"secondaryType" && isGiven(inFile(owner / "primaryType"));
    if (ownOnly.contains(rest[0]) || hasOwnTypes || !schema().root().named(rest[0]))
        return unset;
    const Pointer inSpecies = block.rest().rest();
    Effective value = uncoerced(inSpecies);
    if (value.origin == Origin::Unset && isAppended(inSpecies))
        value = inTarget(inSpecies);
    value.field = unset.field;
    return asInherited(value, Text::tr("from the species"));
}

Effective Species::eyeHeight(const Pointer &address) const {
    const Field *field = inFile(address).field;
    for (const Pointer &owner : {address.parent(), Pointer()}) {
        for (const QString &key : {address.last(), standingEye}) {
            Effective value = inFile(owner / key);
            if (!isGiven(value) && owner.isRoot())
                value = inTarget({key});
            if (!isGiven(value))
                continue;
            value.field = field;
            if (owner / key == address)
                return value;
            return asInherited(value, owner == address.parent() ? Text::tr("as standing")
                                                                : Text::tr("from the species"));
        }
    }
    Effective usual = inFile({standingEye});
    usual.field = field;
    return usual;
}

Effective Species::uncoerced(const Pointer &address) const {
    const auto block = blockOf(address);
    if (block == address && address.last().endsWith(u"EyeHeight") && inFile(address).field)
        return eyeHeight(address);
    if (!block || isGiven(inFile(*block)))
        return inFile(address);
    const Effective start = inherited(*block);
    const Effective value = descend(start, address.tokens().mid(block->depth()));
    const bool isUnknown = m_isAddition && !m_target && start.origin == Origin::Unset;
    return isUnknown && ownerOf(address).isRoot() && value.node().isNumber()
               ? Effective{Origin::Unset, value.field}
               : value;
}

const Summaries &Species::summaries() const {
    return cobblemon::summaries();
}

Effective Species::at(const Pointer &address) const {
    Effective value = uncoerced(address);
    if (value.origin == Origin::Default && address.last() == u"canSwimInLava" && m_version != u"1.6") {
        static const auto no = json::Document::parse("false");
        return {Origin::Default, value.field, &no, &no.root};
    }
    const json::Node &node = value.node();
    if (!node.isString() || !value.field)
        return value;
    json::Node read{.span = {node.span.begin + 1, node.span.end - 1}};
    const QString word = node.string.toLower();
    if (const auto number = value.field->isNumber() ? json::javaNumber(word) : std::nullopt) {
        read.kind = json::Kind::Number;
        read.number = *number;
    } else if (value.field->type == Field::Type::Bool && (word == u"true" || word == u"false")) {
        read.kind = json::Kind::Bool;
        read.boolean = word == u"true";
    } else {
        return value;
    }
    value.value = &m_coerced.try_emplace(value.value, read).first->second;
    return value;
}

QString Species::text(const Pointer &address) const {
    const Effective value = at(address);
    return value.value ? scalarText(*value.document, *value.value).value_or(QString()) : QString();
}

std::optional<Pointer> Species::locate(const Pointer &address) const {
    return m_isAddition && isInTargetsEntry(address) ? std::nullopt : std::optional(address);
}

std::unique_ptr<View> Species::makeView(const QString &token) const {
    if (token == u"@names")
        return namesView(*this);
    if (token == u"@description")
        return descriptionView(*this);
    if (token == spawnsToken)
        return spawnsView(*this);
    if (token == u"@family")
        return familyView(*this);
    if (auto view = looksView(*this, token))
        return view;
    return dexView(*this, token);
}

std::shared_ptr<const QSet<QString>> Species::knownMoves() const {
    return ModVocabulary(subject().files, subject().creature.pack).battleNames("move");
}

QStringList Species::completions(const Field &field) const {
    if (field.registry == u"locator")
        return locatorsOf(subject());
    // The vocabulary leaves out the namespace where the mod does not need it.
    return makeVocabulary(subject().files, subject().creature.pack)->completions(field);
}

bool Species::applies(const Pointer &address) const {
    if (const QString top = address.tokens().value(0); viewAt(address)) {
        // The keys of its texts are made of `name`.
        const bool hasTexts = !m_isAddition && !subject().document->root["name"].string.isEmpty();
        return Values::applies(address) && (hasTexts || (top != u"@names" && top != u"@description")) &&
               (top != spawnsToken || appliesInSpawns(*this, address));
    }
    if (address == Pointer{"pokedex"} && applies({"@description"}))
        return !descriptionSaysAll(subject());
    const Effective value = inFile(address);
    if (address == Pointer{"target"})
        return m_isAddition || value.isWritten();
    return !value.field || reads(*value.field) || value.isWritten();
}

QList<Item> Species::items(const Pointer &address) const {
    if (viewAt(address))
        return Values::items(address);
    QList<Item> all;
    if (address.depth() == 1 && isAppended(address)) {
        for (size_t index = 0; index < inTarget(address).node().children.size(); ++index)
            all << Item{u'@' + QString::number(index), m_targetName, true};
    }
    const Effective collection = at(address);
    for (Item item : Values::items(address)) {
        item.isInherited = !collection.isWritten();
        item.badge = collection.explanation;
        all << item;
    }
    if (!collection.field || collection.field->type != Field::Type::List)
        return all;
    for (Item &item : all) {
        const json::Node &entry = at(address / item.token).node();
        // A result such as `marowak alolan` says more than the name of its species.
        if (const QString &result = entry["result"].string;
            !result.isEmpty() && speciesWordIn(result) == result)
            item.title = nameOfSpecies(subject().files, subject().creature.pack, speciesIn(result));
        for (const char *key : {"name", "result", "item", "pokemon", "locator"}) {
            if (item.title.isEmpty() && !entry[key].string.isEmpty())
                item.title = Text::verbatim(java::readableName(entry[key].string.section(u':', -1)));
        }
        if (item.badge.isEmpty() && entry.isObject())
            item.badge = cobblemon::summaries().reading(*this, address / item.token);
    }
    return all;
}

ChangeSet Species::edit(const Text &label, const json::Edit &edit) const {
    const Pointer place = targetOf(edit);
    if (!locate(place))
        return ChangeSet::refused(
            Text::tr("An addition can only add to this list. To change an entry, override the species."));
    ChangeSet result = Values::edit(label, edit);
    if (const auto block = blockOf(place); block && *block != place && !inFile(*block).isWritten()) {
        if (const Effective whole = inherited(*block); !whole.node().isScalar())
            result.changes.prepend(Values::edit({}, json::Set{*block, whole.source()}).changes.first());
    }
    const bool movesEvolutions = place.tokens().value(ownerOf(place).depth()) == u"evolutions" ||
                                 (place.tokens().value(0) == u"forms" && place.depth() <= 2);
    if (movesEvolutions && !subject().creature.pack.isLoose && result.refusal.isEmpty())
        result.changes << keepingPreEvolutions(subject());
    const bool namesForms =
        place.tokens().value(0) == u"forms" && (place.depth() <= 2 || place == ownerOf(place) / "name");
    if (namesForms && !m_isAddition && !subject().creature.pack.isLoose && result.refusal.isEmpty())
        result.changes << keepingDexForms(subject());
    return result;
}

ChangeSet Species::assign(const Pointer &address, const QByteArray &value) const {
    const Pointer owner = ownerOf(address);
    const Pointer hitbox = owner / "hitbox";
    ChangeSet result = Values::assign(address, value);
    if (address.parent() == hitbox && !at(hitbox).node().isObject()) {
        const Size size = sizeOf(owner);
        const QByteArray both = objectOf({{"width", formatNumber(size.width).toLatin1()},
                                          {"height", formatNumber(size.height).toLatin1()}});
        result.changes = edit({}, json::Set{hitbox, both}).changes + result.changes;
    }
    // A form's first type would otherwise drop the second that the form shows.
    if (const Effective second = at(owner / "secondaryType");
        !owner.isRoot() && address == owner / "primaryType" && second.origin == Origin::Inherited)
        result.changes += edit({}, json::Set{owner / "secondaryType", second.source()}).changes;
    if (address != owner / "name" || !result.refusal.isEmpty())
        return result;
    const QString name = json::Document::parse(value).root.string;
    if (!owner.isRoot())
        result.changes << namingAspect(*this, owner, name) << renamingInPreEvolutions(subject(), owner, name);
    else if (!m_isAddition && !subject().creature.pack.isLoose)
        result.changes += followingName(subject(), name);
    return result;
}

ChangeSet Species::add(const Pointer &address, const QString &choice) const {
    if (address == ownerOf(address) / "riding" / "seats")
        return edit(at(address).field->addLabel, json::Set{address / "-", nextSeat(*this, address)});
    if (address == Pointer{"forms"})
        return edit(at(address).field->addLabel, json::Set{address / "-", newForm(*this)});
    if (address != ownerOf(address) / "evolutions")
        return Values::add(address, choice);
    // Left to its defaults, the mod gives every evolution the same id and destroys the held item.
    const QString variant = choice.isEmpty() ? "level_up" : choice;
    Members evolution{{"id", json::quoted(freeEvolutionId())},
                      {"variant", json::quoted(variant)},
                      {"consumeHeldItem", "false"}};
    if (variant == u"level_up" || variant == u"passive")
        evolution.append(
            {"requirements", arrayOf({objectOf({{"variant", json::quoted("level")},
                                                {"minLevel", QByteArray::number(nextEvolutionLevel())}})})});
    return edit(at(address).field->addLabel, json::Set{address / "-", objectOf(evolution)});
}

/// The usual level for a first stage, or for a later one.
int Species::nextEvolutionLevel() const {
    return string({"preEvolution"}).isEmpty() ? 16 : 36;
}

QString Species::freeEvolutionId() const {
    QSet<QString> taken;
    const auto gather = [&](const json::Node &owner) {
        for (const json::Node &evolution : owner["evolutions"].children)
            taken << evolution["id"].string.toLower();
    };
    for (const json::Node *root : {&subject().document->root, &inTarget({}).node()}) {
        gather(*root);
        std::ranges::for_each((*root)["forms"].children, gather);
    }
    return freeName(java::Id::split(subject().creature.id).path.toLower() + "_evolution",
                    [&](const QString &id) { return taken.contains(id); });
}

QList<ChangeSet> Species::offers(const Pointer &address) const {
    if (viewAt(address))
        return Values::offers(address);
    const Effective list = at(address);
    if (list.origin != Origin::Inherited || list.node().children.empty() || !locate(address))
        return {};
    return {edit(Text::tr("Copy here to change"), json::Set{address, list.source()})};
}

Species::Size Species::sizeOf(const Pointer &owner) const {
    const Effective hitbox = at(owner / "hitbox");
    if (!isGiven(hitbox))
        return {1, 1, 1}; // The mod's own box has a fixed size.
    const Effective scale = at(owner / "baseScale");
    const double factor = scale.value ? scale.node().number : 1;
    if (hitbox.node().isString())
        return {0.6, 1.8, factor};
    return {at(owner / "hitbox" / "width").node().number, at(owner / "hitbox" / "height").node().number,
            factor};
}

} // namespace bestiary::cobblemon
