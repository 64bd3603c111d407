#include "core/games/common/voices_view.h"

#include "core/games/common/sound_files.h"
#include "core/json/compose.h"

namespace bestiary {

QStringList VoicesView::filesOfName(const QString &name) const {
    const QString event = events().value(name.toLower());
    return event.isEmpty() ? QStringList() : filesOfEvent(event);
}

QList<Voice> VoicesView::voicesNamed(const QStringList &usual, const QStringList &cued) const {
    const QMap<QString, QString> given = events();
    QStringList names = usual + given.keys() + cued;
    names.removeDuplicates();
    QList<Voice> voices;
    for (const QString &name : std::as_const(names))
        voices << Voice{.name = name,
                        .label = Text::verbatim(name),
                        .moment = Text::tr("Where an animation names it"),
                        .event = given.value(name),
                        .files = filesOfName(name),
                        .isPlayed = cued.contains(name)};
    return voices;
}

QByteArray VoicesView::text() const {
    const QMap<QString, QString> named = events();
    Members members;
    for (const auto &[name, event] : named.asKeyValueRange())
        members.append({name, json::quoted(filesOfName(name).value(0, event))});
    return objectOf(members);
}

ChangeSet VoicesView::set(const json::Pointer &inside, const json::Document &value) const {
    if (inside.isRoot())
        return onlyInParts();
    if (const Text why = whyNone(); !why.isEmpty())
        return ChangeSet::refused(why);
    const QString name = inside.last().toLower();
    QStringList known;
    for (const Voice &voice : all())
        known << voice.name;
    if (!known.contains(name))
        return ChangeSet::refused(Text::tr("Nothing would play a sound called “%1”. Choose one of: %2.")
                                      .arg(name)
                                      .arg(known.join(", ")));
    const auto ogg = importedSound(value.root.string);
    if (!ogg)
        return ChangeSet::refused(ogg.failure().message);
    ChangeSet result = giving(name, *ogg);
    result.label = Text::tr("Add the sound %1").arg(fileNameOf(value.root.string));
    return result;
}

ChangeSet VoicesView::remove(const json::Pointer &inside) const {
    if (inside.isRoot())
        return DerivedView::remove(inside);
    const QString name = inside.last().toLower();
    return events().contains(name) ? takingAway(name) : ChangeSet();
}

} // namespace bestiary
