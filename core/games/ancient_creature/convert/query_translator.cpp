#include "core/games/ancient_creature/convert/query_translator.h"

#include "core/games/ancient_creature/species/species.h"

#include <QRegularExpression>

namespace bestiary::ancient_creature {
namespace {

const QRegularExpression &queryPattern() {
    static const QRegularExpression pattern(R"(\b(?:q|query)\.(\w+))",
                                            QRegularExpression::CaseInsensitiveOption);
    return pattern;
}

/// `text` as a string of Molang, inside a string of JSON.
QString molangString(QString text) {
    return u'\'' + QString::fromUtf8(json::quoted(text.remove(u'\''))).mid(1).chopped(1) + u'\'';
}

} // namespace

QStringList queriesIn(const QString &text) {
    QStringList names;
    for (const QRegularExpressionMatch &match : queryPattern().globalMatch(text))
        names << match.captured(1).toLower();
    return names;
}

QueryTranslator::QueryTranslator(const Species &species, const Blueprint &blueprint) {
    const QString airborne = "(!query.is_on_ground && !query.is_in_water)";
    // Hardly any of Bedrock's goals makes a mob sprint, so its speed has to tell.
    const QString running = "(query.is_sprinting || query.modified_move_speed > 0.8)";
    QString variantName = molangString(blueprint.variants.value(0, {"default"}).name);
    for (qsizetype index = std::min<qsizetype>(blueprint.variants.size(), 32) - 1; index > 0; --index)
        variantName =
            QString("(query.variant == %1 ? %2 : %3)")
                .arg(QString::number(index), molangString(blueprint.variants[index].name), variantName);
    m_same = {{"action", "((variable.attack_time ?? 0) > 0 ? 'attack' : (query.is_roaring ? 'roar' : "
                         "(query.is_grazing ? 'graze' : (query.is_eating ? 'eat' : 'none'))))"},
              {"variant_name", variantName},
              {"species", molangString(blueprint.id)},
              {"mark_variant", "query.variant"},
              {"skin_id", "query.variant"},
              {"limb_swing", "query.modified_distance_moved"},
              {"limb_swing_amount", "query.modified_move_speed"},
              {"head_yaw", "query.target_y_rotation"},
              {"head_y_rotation", "query.target_y_rotation"},
              {"head_pitch", "query.target_x_rotation"},
              {"head_x_rotation", "query.target_x_rotation"},
              {"scale", "query.model_scale"},
              {"is_running", running},
              {"is_sprinting", running},
              {"is_swimming", "query.is_in_water"},
              {"is_flying", airborne},
              {"is_gliding", airborne},
              {"is_dead", "(!query.is_alive)"},
              {"is_hurt", "(query.hurt_time > 0)"},
              {"is_attacking", "query.has_target"},
              {"is_angry", "query.has_target"},
              {"is_eating", "(query.is_grazing || query.is_eating)"}};
    m_fixed = {{"is_hungry", "0"},
               {"is_distressed", "0"},
               {"armor_tier", "0"},
               {"comfort", "70"},
               {"hunger", formatNumber(species.number({"hunger", "max"}))}};
}

QByteArray QueryTranslator::translated(const QByteArray &text) {
    const QString source = QString::fromUtf8(text);
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : queryPattern().globalMatch(source)) {
        const QString name = match.captured(1).toLower();
        if (m_fixed.contains(name))
            m_frozen << "query." + name;
        const bool takesArguments = source.mid(match.capturedEnd(), 1) == u'(';
        result +=
            source.mid(done, match.capturedStart() - done) +
            (takesArguments ? match.captured() : m_same.value(name, m_fixed.value(name, match.captured())));
        done = match.capturedEnd();
    }
    m_hasChanged |= result != source.left(done);
    return (result + source.mid(done)).toUtf8();
}

QStringList QueryTranslator::frozen() const {
    QStringList names = m_frozen.values();
    names.sort();
    return names;
}

} // namespace bestiary::ancient_creature
