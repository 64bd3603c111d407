#include "core/games/hytale/npc/drops.h"
#include "core/games/hytale/npc/id_names.h"
#include "core/games/hytale/npc/ids.h"
#include "core/games/hytale/npc/kinds.h"
#include "core/games/hytale/npc/views.h"
#include "core/json/compose.h"

#include <algorithm>

namespace bestiary::hytale {
namespace {

using json::Node;
using json::Pointer;

const Pointer top{"Container"};

/// The main role's drop list, as the items that it can give.
class DropsView final : public PartialView {
public:
    explicit DropsView(const Values &values)
        : PartialView(values, *viewField("@drops")),
          m_assets(m_subject.files, m_subject.creature.pack),
          m_role(rolesOf(m_subject).value(0)),
          m_id(m_role ? m_role->text(Role::dropListKey) : QString()),
          m_link{.kind = &dropListKind(), .file = m_assets.find(dropLists, m_id)},
          m_document(m_subject.files.json(m_link.file)),
          m_drops(dropsIn(m_document->root)) {}

    bool applies() const override { return m_role && !m_role->document().error; }

    bool has(const Pointer &inside) const override {
        const Drop *drop = inside.depth() == 2 ? dropAt(inside) : nullptr;
        if (!drop)
            return true;
        const QString key = inside.last();
        if (key == u"chance" || key == u"weight")
            return drop->isRival == (key == u"weight");
        return isList(*drop) == (key == u"list");
    }

    void describe(const Pointer &inside, QList<Item> &items) const override {
        for (qsizetype index = 0; inside.isRoot() && index < items.size(); ++index) {
            const Drop &drop = m_drops[index];
            const auto shownAt = [&](const char *key) { return at(Pointer() / index / key).node(); };
            const double fewest = shownAt("min").number;
            const double most = shownAt("max").number;
            const QString id = shownAt(isList(drop) ? "list" : "item").string;
            items[index].title =
                Text::verbatim(nameOfId(m_assets, (isList(drop) ? dropLists : itemAssets).registry, id));
            items[index].badge = isList(drop)     ? Text::tr("another list")
                                 : fewest == most ? Text::tr("× %1").arg(most)
                                                  : Text::tr("× %1–%2").arg(fewest).arg(most);
            items[index].odds = drop.odds;
        }
    }

    Text note(const Pointer &inside) const override {
        return inside.isRoot() && m_link.file.isEmpty() && !isEmptyList()
                   ? Text::tr(
                         "It drops the list “%1”, which is not at hand. Adding an item here replaces that.")
                         .arg(m_id)
                   : Text();
    }

    const Link *linkAt(const Pointer &inside) const override {
        return inside.isRoot() && !m_link.file.isEmpty() && !isEmptyList() ? &m_link : nullptr;
    }

    std::optional<Pointer> placeOf(const Diagnostic &problem) const override {
        if (problem.file != m_link.file)
            return std::nullopt;
        const auto drop = std::ranges::find_if(
            m_drops, [&](const Drop &one) { return one.holder.contains(problem.pointer); });
        return drop == m_drops.end() ? Pointer() : Pointer() / qsizetype(drop - m_drops.begin());
    }

private:
    bool isEmptyList() const { return m_id.isEmpty() || m_id == u"Empty"; }
    bool isList(const Drop &drop) const {
        return m_document->nearest(drop.container)["Type"].string == u"Droplist";
    }

    const Drop *dropAt(const Pointer &inside) const {
        const qsizetype index = entryIndex(inside, m_drops.size());
        return index < 0 ? nullptr : &m_drops[index];
    }

    static Pointer inFile(const Drop &drop, const QString &key) {
        if (key == u"chance" || key == u"weight")
            return drop.holder / "Weight";
        if (key == u"list")
            return drop.container / "DroplistId";
        return drop.container / "Item" /
               (key == u"item"  ? "ItemId"
                : key == u"min" ? "QuantityMin"
                                : "QuantityMax");
    }

    QByteArray text() const override {
        QByteArrayList all;
        for (const Drop &drop : m_drops) {
            Members members;
            for (const Field *member : field().item->fields) {
                const QString &key = member->key;
                const Node *value = m_document->root.find(inFile(drop, key));
                if (!value || !has(Pointer() / all.size() / key) || (key == u"chance" && drop.holder == top))
                    continue;
                members.append({key, key == u"chance" && value->isNumber()
                                         ? formatNumber(value->number / 100, 12).toLatin1()
                                         : spelt(*value)});
            }
            all << objectOf(members);
        }
        return arrayOf(all);
    }

    /// Makes the edits in its list, after giving it one of its own if need be.
    ChangeSet editingList(const QList<json::Edit> &edits) const {
        const bool exists = !m_link.file.isEmpty();
        const Text why =
            exists && !m_values.editsForAll(m_link.file) ? whyShared(m_subject, m_link.file) : Text();
        QString file = m_link.file;
        ChangeSet result;
        if (!exists || !why.isEmpty()) {
            file = freeFileFor(m_assets, dropLists, "Drop_" + m_role->id());
            result = m_role->setting(Role::dropListKey, json::quoted(stemOf(file)));
            result.changes << Change{file, WriteFile{exists ? m_document->text : dropListKind().blank}};
            if (exists && !isEmptyList())
                result.notes
                    << Text::tr("%1 This creature now has its own copy, %2.").arg(why).arg(fileNameOf(file));
        }
        for (const json::Edit &edit : edits)
            result.changes << Change{file, edit, &dropListSchema().root()};
        return result;
    }

    /// Only within a Multiple does each drop have a chance of its own.
    QList<json::Edit> wrapping() const {
        const Node *old = m_document->root.find(top);
        QByteArray inner =
            old && (*old)["Type"].string != u"Empty" ? m_document->source(old->span) : QByteArray();
        if (old && old->child("Weight")) // It meant nothing at the top.
            inner = json::edited(json::Document::parse(inner), json::Remove{{"Weight"}}).valueOr(inner);
        return {json::Set{top,
                          objectOf({{"Type", json::quoted("Multiple")}, {"Containers", '[' + inner + ']'}})}};
    }

    ChangeSet adding(const Node &drop) const {
        if (drop.child("list") || drop.child("weight"))
            return onlyInParts();
        Members item{{"ItemId", spelt(drop["item"])}};
        if (drop.child("min"))
            item.append({"QuantityMin", spelt(drop["min"])});
        if (drop.child("min") || drop.child("max"))
            item.append({"QuantityMax",
                         formatNumber(std::max({drop["min"].number, drop["max"].number, 1.0})).toLatin1()});
        Members single{{"Type", json::quoted("Single")}, {"Item", objectOf(item)}};
        if (drop.child("chance"))
            single.append({"Weight", formatNumber(drop["chance"].number * 100, 10).toLatin1()});
        const bool takesIt = m_document->root["Container"]["Type"].string == u"Multiple";
        return editingList((takesIt ? QList<json::Edit>() : wrapping())
                           << json::Set{top / "Containers" / "-", objectOf(single)});
    }

    ChangeSet set(const Pointer &inside, const json::Document &value) const override {
        if (inside == Pointer{"-"})
            return adding(value.root);
        if (inside.depth() != 2)
            return onlyInParts();
        const QString key = inside.last();
        if (!has(inside))
            return ChangeSet::refused(Text::tr("“%1” does not apply here.").arg(key));
        const Drop &drop = *dropAt(inside);
        const double number = value.root.number;
        if (key == u"chance") {
            const QByteArray percent = formatNumber(number * 100, 10).toLatin1();
            return drop.holder == top
                       ? editingList(wrapping() << json::Set{top / "Containers" / "0" / "Weight", percent})
                       : editingList({json::Set{inFile(drop, key), percent}});
        }
        QList<json::Edit> edits{json::Set{inFile(drop, key), value.text}};
        // The other end gives way.
        if (key == u"min" && number > at(inside.parent() / "max").node().number)
            edits << json::Set{inFile(drop, "max"), value.text};
        if (key == u"max" && number < at(inside.parent() / "min").node().number)
            edits << json::Set{inFile(drop, "min"), value.text};
        return editingList(edits);
    }

    ChangeSet remove(const Pointer &inside) const override {
        const Drop *drop = dropAt(inside);
        if (!drop || inside.last() == u"item" || inside.last() == u"list")
            return DerivedView::remove(inside);
        if (inside.depth() == 1)
            return editingList({drop->holder == top ? json::Edit(json::Set{top, R"({"Type": "Empty"})"})
                                                    : json::Edit(json::Remove{drop->holder})});
        if (!at(inside).isWritten())
            return {};
        QList<json::Edit> edits{json::Remove{inFile(*drop, inside.last())}};
        if (inside.last() == u"max" && at(inside.parent() / "min").node().number > 1)
            edits << json::Remove{inFile(*drop, "min")};
        return editingList(edits);
    }

    Assets m_assets;
    std::shared_ptr<const Role> m_role;
    QString m_id;
    Link m_link;
    std::shared_ptr<const json::Document> m_document;
    QList<Drop> m_drops;
};

} // namespace

std::unique_ptr<View> dropsView(const Values &creature) {
    return std::make_unique<DropsView>(creature);
}

} // namespace bestiary::hytale
