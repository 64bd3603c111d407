#include "app/window/last_visit.h"

#include "app/window/editor_page.h"
#include "app/window/inspector.h"
#include "app/window/opening.h"
#include "app/window/session.h"
#include "core/games/registry/registry.h"

#include <QFileInfo>
#include <QSettings>

namespace bestiary::lastVisit {
namespace {

struct Place {
    const Game *game;
    QStringList paths;
};

QStringList pathsOf(const Snapshot &files, const Pack &pack) {
    QStringList paths;
    for (const QString &root : pack.roots) {
        const QString archive = files.sourceOf(root)->archivePath();
        paths << (archive.isEmpty() ? root : archive);
    }
    paths.removeDuplicates();
    return paths;
}

/// They are forgotten at once, so that a pack that brings the program down does not do so at every start.
QList<Place> takePlaces(QSettings &store) {
    QList<Place> places;
    const int count = store.beginReadArray("packs");
    for (int index = 0; index < count; ++index) {
        store.setArrayIndex(index);
        QStringList paths = store.value("paths").toStringList();
        paths.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
        if (!paths.isEmpty())
            places << Place{findGame(store.value("game").toString()), paths};
    }
    store.endArray();
    store.remove("packs");
    store.sync();
    return places;
}

} // namespace

void remember(const Session &session, const EditorPage &editor) {
    QSettings store;
    store.remove("lastVisit");
    store.beginGroup("lastVisit");
    store.beginWriteArray("packs");
    for (int index = 0; const Pack &pack : session.packs()) {
        if (pack.isLibrary) // They have a setting of their own.
            continue;
        store.setArrayIndex(index++);
        store.setValue("game", pack.game->id());
        store.setValue("paths", pathsOf(session.files(), pack));
    }
    store.endArray();
    store.setValue("tabs", editor.openFiles());
    store.setValue("current", editor.currentFile());
    store.setValue("mode", int(editor.mode()));
    store.setValue("showsJson", editor.creatureInspector().preferredPage() == Inspector::Page::Json);
}

void reopen(QWidget *window, Session &session, EditorPage &editor) {
    QSettings store;
    store.beginGroup("lastVisit");
    const QList<Place> places = takePlaces(store);
    for (const Place &place : places) {
        Opening opening(place.paths, place.game);
        if (const auto opened = opening.await(window))
            session.add(*opened);
        else if (opening.wasCancelled())
            break;
    }
    if (places.isEmpty())
        return;
    if (store.value("showsJson").toBool())
        editor.creatureInspector().choosePage(Inspector::Page::Json);
    editor.openTabs(store.value("tabs").toStringList(), store.value("current").toString());
    const int mode = store.value("mode").toInt();
    if (editor.currentPack() && mode > 0 && mode <= int(EditorPage::Mode::Trial))
        editor.setMode(EditorPage::Mode(mode));
    if (editor.hasDrawn())
        session.finishOpening();
}

} // namespace bestiary::lastVisit
