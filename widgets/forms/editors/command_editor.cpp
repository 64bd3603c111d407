#include "widgets/forms/editors/command_editor.h"

#include "core/json/compose.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/picker.h"
#include "widgets/controls/small_widgets.h"

#include <QBoxLayout>
#include <QPushButton>

#include <algorithm>

namespace bestiary {

CommandEditor::CommandEditor(const Binding &binding)
    : Editor(binding), m_button(new QPushButton(Text::tr("%1…").arg(binding.field.label).toString())) {
    m_button->setObjectName(binding.address.toString());
    m_button->setAccessibleName(binding.label());
    m_button->setToolTip(theme::plainToolTip(binding.field.help.toString()));
    body()->addWidget(m_button, 0, Qt::AlignLeft);
    connect(m_button, &QPushButton::clicked, this, &CommandEditor::choose);
}

void CommandEditor::display(Diagnostics &) {
    m_button->setEnabled(!binding().form.readOnly);
}

void CommandEditor::choose() {
    const Field &field = binding().field;
    if (field.editor == EditorKind::Pick) {
        browse(binding(), this);
        return;
    }
    file_dialogs::Request request{this, "model", binding().label(), {}, binding().form.importFolder()};
    if (field.editor == EditorKind::Folder) {
        if (const QString folder = file_dialogs::openFolder(request); !folder.isEmpty())
            binding().form.importFile(binding().address, json::quoted(folder));
        return;
    }
    request.filter = fileFilter(Text::verbatim(u'.' + field.group), {field.group});
    if (const QStringList files = file_dialogs::openFiles(request); !files.isEmpty())
        binding().form.importFile(binding().address, stringsOf(files));
}

QWidget *CommandEditor::reveal(const json::Pointer &) {
    return m_button;
}

void browse(const Binding &binding, QWidget *anchor) {
    const QString current = binding.value().node().string;
    QStringList paths = binding.form.values->completions(binding.field);
    if (current.contains(u'/')) {
        std::ranges::stable_sort(paths, std::greater(), [&](const QString &path) {
            return std::ranges::mismatch(current, path).in1 - current.begin();
        });
    }
    Picker::Options options{
        (paths.isEmpty() ? Text::tr("The pack has nothing that fits here") : Text::tr("Search the pack"))
            .toString()};
    for (const QString &path : std::as_const(paths))
        options.entries << Picker::Entry{path, path.section(u'/', -1), path.section(u'/', 0, -2), path};
    Picker::openUnder(anchor, std::max(anchor->width(), 560), options,
                      [binding](const QString &path) { binding.assign(json::quoted(path)); });
}

} // namespace bestiary
