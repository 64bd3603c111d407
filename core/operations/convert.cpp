#include "core/operations/convert.h"

#include "core/document/apply_changes.h"
#include "core/games/converter.h"
#include "core/games/registry/registry.h"
#include "core/operations/check.h"

#include <QDir>
#include <QTemporaryDir>

#include <algorithm>

namespace bestiary {
namespace {

/// The changes that `converter` makes in the folder `root`, as they would be in `folder`.
Result<Conversion> planIn(const QString &root, const QString &folder, const Converter &converter,
                          const Blueprint &blueprint) {
    const auto source = Source::open(root);
    if (!source)
        return source.failure();
    const Snapshot files = Snapshot().with(*source);
    const Converter::Built built = converter.build(blueprint, files, source->root());
    const auto contents = applyChanges(built.changes, files);
    if (!contents)
        return contents.failure();

    Conversion conversion{.findings = built.findings + blueprint.findings};
    std::ranges::stable_sort(conversion.findings, {}, &Finding::fidelity);
    for (const auto &[file, content] : contents->asKeyValueRange()) {
        if (files.exists(file) && content == files.read(file).valueOr({}))
            continue;
        const QString path = folder + u'/' + pathWithin(file, source->root());
        conversion.files.insert(path, content);
        if (built.conflicts.contains(file))
            conversion.conflicts << path;
    }
    return conversion;
}

} // namespace

QList<const Game *> conversionTargets() {
    QList<const Game *> targets = allGames();
    targets.removeIf([](const Game *game) { return !game->converter() || !game->converter()->builds(); });
    return targets;
}

bool canConvert(const Game &from, const Game &to) {
    return &from != &to && from.converter() && from.converter()->describes() &&
           conversionTargets().contains(&to);
}

Result<Conversion> planConversion(const Subject &subject, const Game &target, const QString &folder) {
    if (!canConvert(subject.game(), target))
        return Failure{Text::tr("A creature of %1 cannot be converted to %2.")
                           .arg(subject.game().name())
                           .arg(target.name())};
    const QFileInfo place(folder);
    if (place.exists() && !place.isDir())
        return Failure{Text::tr("%1 is not a folder.").arg(QDir::toNativeSeparators(folder))};
    if (subject.creature.pack.holds(folder))
        return Failure{Text::tr("%1 is in the creature's own pack. Choose a folder outside it.")
                           .arg(QDir::toNativeSeparators(folder))};

    const Diagnostics errors = errorsIn(checkCreature(subject.files, subject.creature));
    if (!errors.isEmpty())
        return Conversion{.errors = errors};
    const auto blueprint = subject.game().converter()->describe(subject);
    if (!blueprint)
        return blueprint.failure();
    if (place.exists())
        return planIn(folder, folder, *target.converter(), *blueprint);
    // Planning makes no folder, so an empty one stands in.
    const QTemporaryDir empty;
    return empty.isValid() ? planIn(empty.path(), folder, *target.converter(), *blueprint)
                           : Failure{Text::verbatim(empty.errorString())};
}

Text headingOf(Finding::Fidelity fidelity) {
    if (fidelity == Finding::Fidelity::Exact)
        return Text::tr("Exact");
    return fidelity == Finding::Fidelity::Approximate ? Text::tr("Approximate") : Text::tr("Lost");
}

} // namespace bestiary
