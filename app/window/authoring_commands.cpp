#include "app/window/authoring_commands.h"

#include "app/window/editor_page.h"
#include "app/window/file_commands.h"
#include "app/window/session.h"
#include "core/games/registry/registry.h"
#include "core/operations/overriding.h"
#include "core/operations/revert.h"
#include "core/operations/save.h"
#include "core/operations/settings.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/dialogs/convert_dialog.h"
#include "widgets/dialogs/creature_dialog.h"
#include "widgets/dialogs/delete_dialog.h"
#include "widgets/dialogs/pack_dialog.h"
#include "widgets/dialogs/prompts.h"

#include <QInputDialog>

#include <algorithm>

namespace bestiary {

std::optional<Pack> AuthoringCommands::newPack(const QList<const Game *> &games) {
    QString location = usualFolder();
    if (const auto enclosing = m_session.packOf(location)) {
        const QStringList &roots = enclosing->roots;
        location = folderOf(roots.first());
        if (roots.size() > 1 && folderOf(roots.last()) == location) // The folder that holds its two halves.
            location = folderOf(location);
    }
    PackDialog dialog(m_window, games.isEmpty() ? allGames() : games, location);
    while (dialog.exec() == QDialog::Accepted) {
        if (const auto created = createPack(dialog.game(), dialog.root(), dialog.settings()); !created) {
            prompts::showFailure(m_window, tr("The pack cannot be created there."), created.failure());
            continue;
        }
        m_files.open({dialog.root()}, &dialog.game());
        for (const Pack &pack : m_session.editablePacks()) {
            if (isWithin(pack.roots.first(), dialog.root()))
                return pack;
        }
        break;
    }
    return std::nullopt;
}

void AuthoringCommands::editSettings(const Pack &pack) {
    const PackSetup &setup = pack.game->packSetup();
    PackDialog dialog(m_window, *pack.game, setup.settingsOf(m_session.files(), pack));
    if (dialog.exec() == QDialog::Accepted)
        m_session.apply(setup.changeSettings(m_session.files(), pack, dialog.settings()));
}

void AuthoringCommands::pair(const Pack &pack) {
    const QString own = pack.roots.first();
    const QString chosen =
        file_dialogs::openFolder({m_window, "half", tr("Choose the pack's other half"), {}, folderOf(own)});
    if (chosen.isEmpty())
        return;
    const QString other = absolutePath(chosen);
    if (isWithin(other, own) || isWithin(own, other)) {
        prompts::showFailure(m_window, tr("These folders cannot be paired."),
                             {Text::tr("Neither half may lie inside the other.")});
        return;
    }
    if (!openPaths({other}, {pack.game, true}) &&
        !prompts::confirm(
            m_window, tr("%1 does not look like half of a pack. Pair with it anyway?").arg(fileNameOf(other)),
            {}, tr("Pair")))
        return;
    if (const auto open = m_session.packOf(other); open && *open != pack && !m_files.closePack(*open))
        return;
    const PackPart part = pack.game->layout().describe(m_session.files(), own);
    if (part.hasResources && !part.hasGameplay)
        reopen(pack, other, own);
    else
        reopen(pack, own, other);
}

void AuthoringCommands::unpair(const Pack &pack) {
    reopen(pack, pack.roots.first(), {});
}

void AuthoringCommands::reopen(const Pack &pack, const QString &gameplayRoot, const QString &resourceRoot) {
    const QStringList shown = m_editor.openFiles() << m_editor.currentFile();
    const QString archive = m_session.files().sourceOf(pack.roots.first())->archivePath();
    if (!m_files.closePack(pack))
        return;
    settings::setPartners(gameplayRoot, resourceRoot);
    m_files.open({archive.isEmpty() ? pack.roots.first() : archive}, pack.game);
    for (const QString &file : m_editor.openFiles()) {
        if (!shown.contains(file) && shown.size() > 1)
            m_editor.closeFile(file);
    }
    for (const QString &file : shown)
        m_editor.openFile(file);
}

void AuthoringCommands::newCreature(std::optional<Pack> pack, const QStringList &sourceFiles) {
    QList<const Game *> games = allGames();
    games.removeIf([&](const Game *game) {
        const auto isItsModel = [&](const QString &file) {
            return std::ranges::any_of(
                game->authoring().dialogOptions().modelSuffixes,
                [&](const QString &suffix) { return file.endsWith(u'.' + suffix, Qt::CaseInsensitive); });
        };
        return std::ranges::none_of(sourceFiles, isItsModel);
    });
    if (!pack || (!games.isEmpty() && !games.contains(pack->game)))
        pack = newPack(games);
    if (!pack)
        return;
    QList<Pack> packs = m_session.editablePacks();
    packs.removeIf([&](const Pack &other) { return other.roots == pack->roots || other.game != pack->game; });
    if (run(CreatureDialog(m_window, m_session.files(), QList{*pack} + packs, sourceFiles)) ==
        CreatureDialog::inNewPack)
        newCreature(std::nullopt, sourceFiles);
}

void AuthoringCommands::duplicate(const Creature &creature, std::optional<Pack> into) {
    if (!isReadOnly(m_session.files(), creature.pack))
        into = creature.pack;
    else if (!into)
        into = askForPack(*creature.pack.game, tr("Duplicate"));
    if (!into)
        return;
    CreatureDialog dialog(m_window, m_session.files(), creature, CreatureDialog::Purpose::Duplicate, into);
    if (dialog.exec() == QDialog::Accepted && applyOver({creature}, dialog.changes()))
        m_editor.showNew(dialog.file());
}

void AuthoringCommands::derive(const Creature &creature) {
    run(CreatureDialog(m_window, m_session.files(), creature, CreatureDialog::Purpose::Derive));
}

void AuthoringCommands::rename(const Creature &creature) {
    run(CreatureDialog(m_window, m_session.files(), creature, CreatureDialog::Purpose::Rename));
}

int AuthoringCommands::run(CreatureDialog &&dialog) {
    const int answer = dialog.exec();
    if (answer == QDialog::Accepted && m_session.apply(dialog.changes()))
        m_editor.showNew(dialog.file());
    return answer;
}

std::optional<Pack> AuthoringCommands::askForPack(const Game &game, const QString &title) {
    QList<Pack> packs = m_session.editablePacks();
    packs.removeIf([&](const Pack &pack) { return pack.game != &game; });
    if (packs.size() < 2)
        return packs.isEmpty() ? newPack({&game}) : packs.first();
    QStringList names;
    for (const Pack &pack : std::as_const(packs))
        names << QString("%1. %2").arg(names.size() + 1).arg(game.layout().nameOf(m_session.files(), pack));
    bool chosen = false;
    const QString name = QInputDialog::getItem(m_window, title, tr("In the pack"), names, 0, false, &chosen);
    return chosen ? std::optional(packs[names.indexOf(name)]) : std::nullopt;
}

void AuthoringCommands::amend(const Creature &creature) {
    const Game &game = *creature.pack.game;
    const auto pack = askForPack(game, game.authoring().dialogOptions().amendLabel.toString());
    if (!pack)
        return;
    const NewCreature amendment = game.authoring().amendment(m_session.files(), *pack, creature.id);
    const QList<Creature> present = game.layout().creatures(m_session.files(), *pack);
    if (const auto made = std::find_if(present.crbegin(), present.crend(),
                                       [&](const Creature &one) { return one.id == amendment.id; });
        made != present.crend()) {
        m_editor.openFile(made->file);
        return;
    }
    const auto changes = game.authoring().create(m_session.files(), *pack, amendment);
    if (m_session.apply(changes ? *changes : ChangeSet::refused(changes.failure().message)))
        m_editor.openFile(changes->changes.first().file);
}

void AuthoringCommands::overrideCreature(const Creature &creature) {
    const auto pack = askForPack(*creature.pack.game, tr("Override"));
    if (!pack)
        return;
    if (const ChangeSet changes = overriding({m_session.files(), creature}, *pack);
        applyOver({creature}, changes))
        m_editor.openFile(changes.changes.first().file);
}

bool AuthoringCommands::applyOver(const QList<Creature> &originals, const ChangeSet &changes) {
    if (!m_session.apply(changes))
        return false;
    for (const Creature &original : originals) {
        const Source *source = m_session.files().sourceOf(original.file);
        const QString archive = source && !original.pack.isLibrary ? source->archivePath() : QString();
        if (archive.isEmpty() || !m_session.makeLibrary(original.pack))
            continue;
        settings::addLibrary(archive);
        emit m_session.noted(
            {Text::tr("%1 is now a library, so that your pack finds its models.").arg(fileNameOf(archive))});
    }
    return true;
}

void AuthoringCommands::remove(const Creature &creature) {
    DeleteDialog dialog(m_window, {m_session.files(), creature}, m_session.titleOf(creature.file));
    if (dialog.exec() == QDialog::Accepted)
        m_session.apply(dialog.changes());
}

void AuthoringCommands::revert(const Creature &creature) {
    commitTyping(m_window); // Or it would be written over the reverted value.
    m_session.apply(revertCreature(m_session.workspace(), creature));
}

void AuthoringCommands::convert(const Creature &creature, const Game &target) {
    ConvertDialog dialog(m_window, {m_session.files(), creature}, target);
    if (dialog.exec() == QDialog::Accepted && !dialog.folderToOpen().isEmpty())
        m_files.open({dialog.folderToOpen()}, &target);
}

} // namespace bestiary
