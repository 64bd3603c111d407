#include "app/window/opening.h"

#include "core/operations/build_scene.h"
#include "core/operations/check.h"
#include "widgets/controls/waiting.h"
#include "widgets/dialogs/prompts.h"

#include <QThreadPool>
#include <QtConcurrentRun>

#include <algorithm>

namespace bestiary {
namespace {

void readCaptions(const Opened &opened, const Progress &progress) {
    for (const Pack &pack : opened.packs + opened.libraries) {
        const Layout &layout = pack.game->layout();
        for (const Creature &creature : layout.creatures(opened.files, pack)) {
            if (progress.cancelled)
                return;
            std::ignore = layout.quickCaptionOf(opened.files, creature);
        }
    }
}

/// The list, and the first creature's verdict and model, are read side by side.
/// A large model is left until the window shows the rest.
void readAhead(const Opened &opened, const Progress &progress) {
    const auto first = creatureIn(opened.files, opened.packs, filesToShow(opened).value(0));
    QThreadPool pool;
    pool.setStackSize(QThreadPool::globalInstance()->stackSize());
    if (first)
        pool.start([&] { unlessSlow([&] { std::ignore = checkCreature(opened.files, *first); }); });
    readCaptions(opened, progress);
    if (first && !progress.cancelled)
        unlessSlow([&] { std::ignore = buildScene({opened.files, *first}, {}); });
    pool.waitForDone();
}

} // namespace

Opening::Opening(const QStringList &paths, const Game *game, const QStringList &libraries)
    : m_work(QtConcurrent::run([paths, game, libraries, progress = &m_progress] {
          auto opened = openPaths(paths, {game, true, progress, libraries});
          if (opened)
              readAhead(*opened, *progress);
          return opened;
      })) {}

Opening::~Opening() {
    m_progress.cancelled = true;
    m_work.waitForFinished();
}

std::optional<Opened> Opening::await(QWidget *window) {
    if (!waiting::finish(window, Text::tr("Opening…").toString(), QFuture<void>(m_work), m_progress,
                         waiting::OnCancel::Wait))
        return std::nullopt;
    const Result<Opened> opened = result();
    if (opened)
        return *opened;
    prompts::showFailure(window, Text::tr("This cannot be opened.").toString(), opened.failure());
    return std::nullopt;
}

QStringList filesToShow(const Opened &opened) {
    QStringList files = opened.paths;
    files.removeIf([&](const QString &path) { return !opened.files.exists(path); });
    if (!files.isEmpty())
        return files;
    // A creature with its model, where one of the first few has one.
    const QList<Creature> creatures = opened.askedCreatures().mid(0, 20);
    const auto shown = std::ranges::find_if(creatures, [&](const Creature &creature) {
        bool hasModel = true; // One that is slow to read is there.
        unlessSlow([&] {
            hasModel =
                creature.pack.game->appearance().look({opened.files, creature}, {}).figure.model != nullptr;
        });
        return hasModel;
    });
    return {(shown == creatures.end() ? creatures.value(0) : *shown).file};
}

} // namespace bestiary
