#include "widgets/forms/editors/import_editor.h"

#include "core/json/compose.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/small_widgets.h"

#include <QBoxLayout>
#include <QPushButton>

namespace bestiary {

ImportEditor::ImportEditor(const Binding &binding)
    : Editor(binding), m_button(new QPushButton(Text::tr("%1…").arg(binding.field.label).toString())) {
    m_button->setObjectName(binding.address.toString());
    m_button->setAccessibleName(binding.label());
    m_button->setToolTip(theme::plainToolTip(binding.field.help.toString()));
    body()->addWidget(m_button, 0, Qt::AlignLeft);
    connect(m_button, &QPushButton::clicked, this, &ImportEditor::choose);
}

void ImportEditor::display(Diagnostics &) {
    m_button->setEnabled(!binding().form.readOnly);
}

void ImportEditor::choose() {
    const Field &field = binding().field;
    file_dialogs::Request request{this,
                                  "model",
                                  binding().label(),
                                  {},
                                  folderOf(binding().form.values->subject().creature.pack.roots.last())};
    if (field.editor == EditorKind::Folder) {
        if (const QString folder = file_dialogs::openFolder(request); !folder.isEmpty())
            binding().form.importFile(binding().address, json::quoted(folder));
        return;
    }
    request.filter = fileFilter(Text::verbatim(u'.' + field.group), {field.group});
    if (const QStringList files = file_dialogs::openFiles(request); !files.isEmpty())
        binding().form.importFile(binding().address, stringsOf(files));
}

QWidget *ImportEditor::reveal(const json::Pointer &) {
    return m_button;
}

} // namespace bestiary
