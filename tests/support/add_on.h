#pragma once

#include "core/games/registry/registry.h"
#include "core/operations/save.h"
#include "tests/support/blockbench.h"
#include "tests/support/sample_pack.h"

namespace bestiary::testing {

/// A scratch Bedrock add-on, made as New pack makes one.
struct AddOn {
    QTemporaryDir scratch;
    QString folder = scratch.filePath("Pond Life");
    QString behavior = folder + "/behavior_pack";
    QString resources = folder + "/resource_pack";
    QString manifest = behavior + "/manifest.json";
    QString resourceManifest = resources + "/manifest.json";

    AddOn() {
        if (!createPack(game(), folder, {.name = "Pond Life", .description = "Wet things"}))
            qFatal("The add-on was not made");
    }

    static const Game &game() { return *findGame("bedrock"); }
    Opened open() const { return *openPaths({folder}); }

    /// Adds an entity with a model, and returns its file.
    QString add(const QString &id, const QString &start = "grazer") const {
        const Opened opened = open();
        const QString project = writeFile(scratch.filePath("newt.bbmodel"), blockbenchProject());
        const auto changes =
            game().authoring().create(opened.files, opened.packs.first(), {id, {}, start, {project}});
        if (const auto done = changes ? commit(*changes, opened.files) : changes.failure(); !done)
            qFatal("%s", qPrintable(failureOf(done)));
        return changes->changes.first().file;
    }

    /// Every file, from the add-on's folder.
    QStringList listing() const {
        QStringList paths = Source::open(folder)->files(folder);
        for (QString &path : paths)
            path = pathWithin(path, folder);
        return paths;
    }
};

/// JSON written with single quotes, which read better in a test.
inline QByteArray jsonOf(QByteArray text) {
    return text.replace('\'', '"');
}

} // namespace bestiary::testing
