#include "core/games/cobblemon/species/field_rules.h"

#include "core/games/cobblemon/internal.h"
#include "core/games/cobblemon/species/species_ids.h"
#include "core/games/cobblemon/species/times_and_ranges.h"
#include "core/games/cobblemon/species/vocabulary.h"
#include "core/games/common/fixes.h"
#include "core/model/molang/molang.h"
#include "core/report/suggestion.h"
#include "core/schema/attributes.h"

#include <QRegularExpression>

#include <algorithm>

namespace bestiary::cobblemon {
namespace {

using json::Kind;
using json::Node;
using json::Pointer;

/// The name that was meant, written as Showdown writes them.
QString meantName(const QString &name, const QSet<QString> &known) {
    static const QRegularExpression other("[^a-z0-9]");
    const QString plain = name.toLower().remove(other);
    return known.contains(plain) ? plain : nearestSpelling(plain, known.values());
}

class FieldChecker {
public:
    FieldChecker(const Species &species, Report &report)
        : m_species(species), m_subject(species.subject()), m_report(report) {
        const ModVocabulary vocabulary(m_subject.files, m_subject.creature.pack);
        m_moves = vocabulary.battleNames("move");
        m_abilities = vocabulary.battleNames("ability");
    }

    void check(const Field &declared, const Node &node, const Pointer &at) {
        const Field &field = declared.resolved(node);
        if (field.reading != Reading::None && node.kind != Kind::Null)
            checkReading(field, node, at);
        if (field.type == Field::Type::List && node.isArray()) {
            for (qsizetype index = 0; const Node &element : node.children) {
                if (!isKnownLesson(*field.item, element))
                    check(*field.item, element, at / index);
                ++index;
            }
        } else if (field.type == Field::Type::Object && node.isObject()) {
            for (const Field *member : field.fields) {
                if (const Node *value = node.child(member->key); value && !isBeyondDoubt(*member, *value))
                    checkMember(*member, *value, at / member->key);
            }
        }
    }

private:
    /// Whether checkMember() would have nothing to say, so that its place need not be worked out.
    bool isBeyondDoubt(const Field &field, const Node &value) const {
        return value.isScalar() && value.kind != Kind::Null &&
               field.resolved(value).reading == Reading::None && !field.has(Trait::SpeciesOnly) &&
               m_species.reads(field);
    }

    void checkMember(const Field &field, const Node &value, const Pointer &at) {
        if (!m_species.reads(field)) {
            otherVersion(field, at);
        } else if (field.has(Trait::SpeciesOnly)) {
            m_report
                .warning("ignored-key", at,
                         Text::tr("The mod reads “%1” only on the species, not in a form.").arg(field.key))
                .atKey()
                .fix(Text::tr("Remove it"), json::Remove{at});
        } else if (value.kind == Kind::Null) {
            checkNull(field, at);
        } else {
            check(field, value, at);
        }
    }

    void otherVersion(const Field &field, const Pointer &at) {
        const Pack &pack = m_subject.creature.pack;
        const java::PackMeta meta(m_subject.files, pack, releases());
        const QString &other = field.version;
        const bool isGuess = !pack.isLoose && meta.statedVersions().isEmpty();
        auto entry = m_report
                         .add(isGuess ? Severity::Hint : Severity::Warning, "ignored-key", at,
                              Text::tr("Cobblemon %1 skips “%2”, which is for %3. It stays in the file.")
                                  .arg(m_species.version())
                                  .arg(field.key)
                                  .arg(other))
                         .atKey();
        if (isGuess) {
            const auto choose = [pack, other](const Snapshot &files) {
                PackSettings settings = pack.game->packSetup().settingsOf(files, pack);
                settings.versions = {other};
                return pack.game->packSetup().changeSettings(files, pack, settings);
            };
            entry.fix(
                {Text::tr("This pack is for %1").arg(other), {{m_subject.creature.file, Deferred{choose}}}});
        }
    }

    void checkNull(const Field &field, const Pointer &at) {
        const bool isPlain =
            (field.isNumber() && field.reading != Reading::Speed) || field.type == Field::Type::Bool;
        const bool mayBeNone = field.fallback.text.isEmpty() && !field.accepts(Kind::Array) &&
                               (!field.accepts(Kind::Object) || field.key == u"lightingData");
        const bool isOverride = at.depth() > 2 && m_species.blockOf(at) == at;
        if (m_species.isAddition() && at.depth() == 1 && !field.has(Trait::Ignored) && !field.required)
            m_report.error("null-value", at, Text::tr("An addition cannot set “%1” to null.").arg(field.key))
                .fix(Text::tr("Remove it"), json::Remove{at});
        else if (!isPlain && !mayBeNone && !isOverride && field.type != Field::Type::Any && !field.required)
            m_report
                .warning(
                    "null-value", at,
                    Text::tr("The mod keeps “%1” null, and fails when it needs the value. Leave the key out.")
                        .arg(field.key))
                .fix(Text::tr("Remove it"), json::Remove{at});
    }

    void checkReading(const Field &field, const Node &node, const Pointer &at) {
        if (field.reading == Reading::Speed)
            checkSpeed(field, node, at);
        else if (field.reading == Reading::Times)
            checkTimes(field, node, at, m_report);
        else if (field.reading == Reading::Range)
            checkRange(field, node, at, m_report);
        else if (field.reading == Reading::Ability && node.isString())
            checkAbility(node.string, at);
        else if (field.reading == Reading::Lesson && node.isString())
            checkLesson(node.string, at);
        else if (field.reading == Reading::Move && node.isString())
            checkMove({}, node.string, at);
        else if (field.reading == Reading::Creature)
            checkSpecies(field, node.string, at);
    }

    void checkSpecies(const Field &field, const QString &description, const Pointer &at) {
        const auto missing = MissingSpecies::describedAs(m_subject, description);
        if (!missing)
            return;
        if (field.key != u"preEvolution")
            missing->report(missing->isSure ? Severity::Warning : Severity::Hint,
                            Text::tr("The evolution leaves it as it is."), at, m_report);
        else
            missing->report(missing->isSure ? Severity::Error : Severity::Hint, {}, at, m_report);
    }

    void checkSpeed(const Field &field, const Node &node, const Pointer &at) {
        if (node.isNumber() || (node.isArray() && m_species.version() == u"1.6") ||
            json::javaNumber(node.string))
            return;
        if (!node.isString()) {
            m_report.error(
                "wrong-type", at,
                Text::tr("%1 must be a number, or a Molang expression in quotes.").arg(field.label));
        } else if (const auto expression = molang::Expression::compile(node.string); !expression) {
            auto entry = m_report.warning("bad-expression", at,
                                          Text::tr("%1 is neither a number nor Molang. %2")
                                              .arg(field.label)
                                              .arg(expression.failure().message));
            if (const auto number = json::javaNumber(QString(node.string).replace(u',', u'.')))
                entry.fix(Text::tr("Use %1").arg(*number), json::Set{at, field.spelled(*number)});
        }
    }

    void checkAbility(const QString &text, const Pointer &at) {
        const QString prefix = text.startsWith(u"h:") ? "h:" : "";
        const QString name = text.mid(prefix.size());
        if (m_abilities->contains(name.toLower()))
            return;
        const QString meant = meantName(name, *m_abilities);
        const bool isSure =
            !meant.isEmpty() || name.isEmpty() || hasMod(m_subject.files, m_subject.creature.pack);
        const Text message =
            isSure ? Text::tr("No ability is called “%1”.")
                   : Text::tr("Unless another mod adds the ability “%1”, no species will load.");
        offerText(m_report.add(isSure ? Severity::Error : Severity::Warning, "unknown-id", at,
                               withSuggestion(message.arg(name), meant)),
                  at, meant.isEmpty() ? meant : prefix + meant);
    }

    static bool isWayToLearn(QStringView way) {
        if (way == u"tm" || way == u"egg" || way == u"tutor" || way == u"form_change")
            return true;
        bool isLevel = false;
        return way.toInt(&isLevel) >= 0 && isLevel;
    }

    /// The quick answer for what is most of a species file.
    bool isKnownLesson(const Field &field, const Node &node) const {
        const qsizetype colon = node.string.indexOf(u':');
        return colon > 0 && field.reading == Reading::Lesson &&
               isWayToLearn(QStringView(node.string).first(colon)) &&
               m_moves->contains(
                   QString::fromRawData(node.string.constData() + colon + 1, node.string.size() - colon - 1));
    }

    void checkLesson(const QString &text, const Pointer &at) {
        const QString way = text.section(u':', 0, 0);
        const bool isNewer = way == u"legacy" || way == u"special";
        if (text.contains(u':') && (isWayToLearn(way) || (isNewer && m_species.version() != u"1.6"))) {
            checkMove(way + u':', text.section(u':', 1), at);
        } else if (isNewer) {
            m_report.hint("skipped-move", at,
                          Text::tr("Cobblemon 1.6 skips moves that are learnt by “%1”.").arg(way));
        } else {
            const QString meant = text.contains(u':') ? nearestSpelling(way.toLower().trimmed(),
                                                                        {"egg", "tm", "tutor", "form_change"})
                                                      : "1";
            offerText(m_report.warning("skipped-move", at,
                                       Text::tr("The mod skips “%1”. A move starts with a level, egg, tm, "
                                                "tutor or form_change, and a colon.")
                                           .arg(text)),
                      at, meant.isEmpty() ? meant : meant + u':' + text.section(u':', -1));
        }
    }

    void checkMove(const QString &prefix, const QString &name, const Pointer &at) {
        if (m_moves->contains(name.toLower()) || m_report.isFull(Severity::Warning))
            return;
        const QString meant = meantName(name, *m_moves);
        offerText(
            m_report.warning(
                "unknown-id", at,
                withSuggestion(Text::tr("No move is called “%1”, so the mod skips it.").arg(name), meant)),
            at, meant.isEmpty() ? meant : prefix + meant);
    }

    const Species &m_species;
    const Subject &m_subject;
    Report &m_report;
    std::shared_ptr<const QSet<QString>> m_moves;
    std::shared_ptr<const QSet<QString>> m_abilities;
};

} // namespace

void checkFields(const Species &species, Report &report) {
    FieldChecker(species, report).check(species.schema().root(), report.document().root, {});
}

} // namespace bestiary::cobblemon
