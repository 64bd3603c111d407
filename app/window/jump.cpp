#include "app/window/jump.h"

#include "app/window/editor_page.h"
#include "app/window/inspector.h"
#include "app/window/model_pane.h"
#include "app/window/session.h"
#include "core/games/body.h"
#include "core/games/links/index.h"
#include "core/games/links/link.h"
#include "core/games/links/listed_files.h"
#include "widgets/controls/picker.h"
#include "widgets/forms/form.h"

#include "app/window/navigator.h"
#include <QAction>

namespace bestiary {

Picker *makeJumpPicker(EditorPage &editor, const Session &session, const QList<QAction *> &commands) {
    Picker::Options options{Text::tr("Go to a field, a creature or a command").toString()};
    QList<std::function<void()>> jumps;
    const auto offer = [&](const QString &label, const QString &detail, const QString &key,
                           const std::function<void()> &go) {
        options.entries << Picker::Entry{QString::number(jumps.size()), label, detail, {}, key};
        jumps << go;
    };
    Inspector &inspector = editor.inspector();
    for (const Form::Destination &field :
         inspector.hasForm() ? inspector.form().destinations() : QList<Form::Destination>()) {
        offer(field.label, field.trail, field.address.last(), [&editor, &inspector, field] {
            if (!inspector.isVisible())
                editor.setMode(EditorPage::Mode::Editor);
            inspector.showPage(Inspector::Page::Form);
            inspector.form().reveal(field.address);
        });
    }
    for (const PackStatus &pack : session.statuses()) {
        const auto offerFile = [&](const QString &label, const QString &detail, const QString &file) {
            offer(label, detail, {}, [&editor, file] {
                editor.edit(file);
                editor.setMode(EditorPage::Mode::Editor);
            });
        };
        for (const CreatureStatus &status : pack.creatures)
            offerFile(status.name, status.creature.id, status.creature.file);
        for (const ListedFile &form : listedFiles(session.files(), pack.pack))
            offerFile(form.title.toString(), pack.name, form.file);
    }
    for (QAction *action : commands) {
        if (action->isEnabled())
            offer(action->iconText(), action->shortcut().toString(QKeySequence::NativeText),
                  action->objectName(), [action] { action->trigger(); });
    }
    const ModelPane &model = editor.modelPane();
    QList<QAction *> views = model.isVisible() ? model.viewActions() : QList<QAction *>();
    // Where a game has several menu frames, the form's button for them has a name of its own.
    if (const auto creature = session.creatureIn(editor.currentFile());
        creature && model.isVisible() && creature->pack.game->body().menuFrames().size() > 1)
        views << model.menuFrameAction();
    for (QAction *action : std::as_const(views))
        offer(action->text().section(u'\t', 0, 0), Text::tr("Viewport").toString(), {},
              [action] { action->trigger(); });
    // Last, so that a creature comes before the files that are named after it.
    for (const Pack &pack : session.packs()) {
        const Index index(session.files(), pack);
        for (const FileKind *kind : pack.game->files().kinds()) {
            const bool hasOwnForm = kind->schema && !kind->isCreature && !kind->isListed && !pack.isLibrary;
            for (const QString &file : hasOwnForm ? index.ownFilesOf(*kind) : QStringList())
                offer(kind->label.toString() + " · " + fileNameOf(file), folderOf(pack.relativePath(file)),
                      {}, [&editor, file] {
                          editor.edit(file);
                          editor.navigator().showForm(file);
                      });
        }
    }
    return new Picker(editor.window(), options, [jumps](const QString &id) { jumps[id.toInt()](); });
}

} // namespace bestiary
