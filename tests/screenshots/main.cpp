// Takes the manual's pictures from the sample packs: screenshots FOLDER
// The light ones go in FOLDER, and the dark ones in FOLDER/dark.
#include "app/window/editor_page.h"
#include "app/window/events_pane.h"
#include "app/window/model_pane.h"
#include "app/window/overview.h"
#include "core/operations/trial/playback.h"
#include "tests/screenshots/studio.h"
#include "widgets/controls/waiting.h"
#include "widgets/theme/theme.h"
#include "widgets/trial/trial_player.h"
#include "widgets/trial/trial_view.h"
#include "widgets/viewport/render/opengl.h"

#include <QAction>
#include <QApplication>
#include <QSettings>
#include <QSurfaceFormat>
#include <QUndoStack>

#include <algorithm>
#include <chrono>

using namespace bestiary;

namespace {

/// Plays the trial into the chase that leads to its first blow.
void showChase(Studio &studio) {
    EditorPage &editor = studio.window().editor();
    editor.setMode(EditorPage::Mode::Trial);
    TrialPlayer &player = editor.trial()->player();
    player.setPaused(true);
    studio.settle();
    const std::vector<TrialEvent> &events = player.playback()->staged().recording->events();
    const auto blow = std::ranges::find(events, TrialEvent::What::Hits, &TrialEvent::what);
    constexpr int ticksToGo = 42;
    while (blow != events.end() && player.playback()->time() < blow->tick - ticksToGo)
        player.step(1.0 / 60);
}

void takeAncientCreature(const QDir &output) {
    Studio studio(output, "ancient-creature", "data/valley/ancientcreature/species/hornback.json");
    EditorPage &editor = studio.window().editor();
    studio.take("ancient-creature-size", editor.modelPane());
    showChase(studio);
    studio.take("trial", *editor.trial());

    editor.setMode(EditorPage::Mode::Editor);
    studio.assign({"physical", "eye_height"}, "2.6");
    studio.assign({"attributes", "max_health"}, "2000.0");
    studio.take("window", studio.window());
    studio.takeSections("ancient-creature-behaviour", {{"behavior"}, {"care"}});

    studio.window().session().workspace().history().setIndex(0);
    studio.window().resize(1100, 560);
    editor.setMode(EditorPage::Mode::LineUp);
    studio.take("line-up", editor.overview());
    editor.setMode(EditorPage::Mode::Editor);
    studio.takeNewCreature(
        "ancient-creature-new",
        {{"assets/valley/ancientcreature/geo/hornback.geo.json", "hornback.geo.json"},
         {"assets/valley/ancientcreature/animations/hornback.animation.json", "hornback.animation.json"},
         {"assets/valley/textures/entity/hornback.png", "hornback.png"}},
        "hornback.geo.json", "grazer");
}

void takeCobblemon(const QDir &output) {
    Studio studio(output, "cobblemon", "data/marsh/species/wicklet.json");
    ModelPane &model = studio.window().editor().modelPane();
    model.menuFrameAction()->trigger();
    studio.take("cobblemon-menus", model);
    studio.unfold("spawning", 1);
    studio.takeSections("cobblemon-spawning", {{"spawning"}, {"evolution", "pokedex"}});
    studio.takeNewCreature(
        "cobblemon-new",
        {{"assets/marsh/bedrock/pokemon/models/wicklet/wicklet.geo.json", "wicklet.geo.json"},
         {"assets/marsh/bedrock/pokemon/animations/wicklet/wicklet.animation.json", "wicklet.animation.json"},
         {"assets/marsh/textures/pokemon/wicklet/wicklet.png", "wicklet.png"}},
        "wicklet.geo.json", "walker");
}

void takeHytale(const QDir &output) {
    Studio studio(output, "hytale", "Server/Models/Beast/Cindertail.json");
    studio.take("hytale-size", studio.window().editor().modelPane());
    studio.takeSections("hytale-role", {{"role", "drops"}, {"spawning"}});
    studio.takeNewCreature("hytale-new", {{"Common/NPC/Beast/Cindertail", "Cindertail"}},
                           "Cindertail/Models/Model.blockymodel", "predator");
}

void takeBedrock(const QDir &output) {
    Studio studio(output, "bedrock", "behavior_pack/entities/fellram.json");
    studio.takeSections("bedrock-look", {{"appearance"}, {"animations", "egg"}});
    // The graph needs more room than the viewport alone.
    studio.window().resize(1400, 860);
    EventsPane &events = studio.window().editor().modelPane().eventsPane();
    events.showAction()->trigger();
    studio.take("bedrock-events", events);
    studio.takeNewCreature(
        "bedrock-new",
        {{"resource_pack/models/entity/moor_fellram.geo.json", "fellram.geo.json"},
         {"resource_pack/animations/moor_fellram.animation.json", "fellram.animation.json"},
         {"resource_pack/textures/entity/moor/fellram.png", "fellram.png"}},
        "fellram.geo.json", "mount");
}

void takeAll(theme::Mode mode, const QDir &output) {
    theme::apply(mode);
    output.mkpath(".");
    for (const auto take : {takeAncientCreature, takeCobblemon, takeHytale, takeBedrock})
        take(output);
}

} // namespace

int main(int argc, char **argv) {
    qputenv("QT_SCALE_FACTOR", "2");
    QSurfaceFormat::setDefaultFormat(openGlFormat());
    const QApplication application(argc, argv);
    QApplication::setCursorFlashTime(0);
    waiting::setPatience(std::chrono::minutes(1)); // So that no picture has the frame before.
    const QTemporaryDir scratch;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, scratch.path());

    const QDir output(QDir(QApplication::arguments().value(1)).absolutePath());
    takeAll(theme::Mode::Light, output);
    takeAll(theme::Mode::Dark, QDir(output.filePath("dark")));
}
