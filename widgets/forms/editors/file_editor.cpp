#include "widgets/forms/editors/file_editor.h"

#include "core/schema/attributes.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/small_widgets.h"
#include "widgets/forms/editors/picture_button.h"

#include <QBoxLayout>
#include <QPushButton>

#include <algorithm>

namespace bestiary {

FileEditor::FileEditor(const Binding &binding)
    : Editor(binding),
      m_title(new ElidedLabel),
      m_name(new ElidedLabel("dim")),
      m_import(new QPushButton(tr("Import…"))),
      m_remove(iconButton("close", tr("Remove"))) {
    QBoxLayout *line = row(nullptr, 4);
    if (binding.field.editor == EditorKind::PictureFile) {
        m_picture = new PictureButton(binding.form, [address = binding.address] { return address; }, this);
        line->addWidget(m_picture);
        line->addSpacing(4);
    }
    QBoxLayout *words = column();
    words->addWidget(m_title);
    words->addWidget(m_name);
    line->addLayout(words, 1);
    line->addWidget(m_import);
    line->addWidget(m_remove);
    body()->addLayout(line);
    keepRoomWhenHidden(m_remove);
    m_remove->setObjectName("clear:" + binding.address.toString());
    m_import->setObjectName(binding.address.toString());
    m_import->setToolTip(binding.toolTip());
    connect(m_import, &QPushButton::clicked, this, &FileEditor::chooseFile);
    connect(m_remove, &QToolButton::clicked, this, [this] { this->binding().reset(); });
}

void FileEditor::display(Diagnostics &) {
    const Item own = binding().isEntry ? binding().item().value_or(Item()) : Item();
    const QString title = own.title.isEmpty() ? binding().label() : own.title.toString();
    m_title->setText(title);
    m_import->setAccessibleName(tr("Import a file for %1").arg(title));
    const QString file = binding().value().node().string;
    m_name->setText(file.isEmpty() ? tr("none in this pack") : fileNameOf(file));
    m_name->setToolTip(theme::plainToolTip(file));
    m_import->setEnabled(!binding().form.readOnly);

    m_remove->setVisible(binding().field.has(Trait::Removable) && !file.isEmpty() && !own.isInherited &&
                         !binding().form.readOnly);
    if (m_picture)
        m_picture->refresh();
}

void FileEditor::chooseFile() {
    if (m_picture) {
        m_picture->choose();
        return;
    }
    const Subject &subject = binding().form.values->subject();
    const QString file = file_dialogs::openFile(
        {this, "model", m_import->accessibleName(),
         fileFilter(Text::tr("Models"), subject.game().authoring().dialogOptions().modelSuffixes),
         binding().form.importFolder()});
    if (!file.isEmpty())
        binding().form.importFile(binding().address, json::quoted(file));
}

QWidget *FileEditor::reveal(const json::Pointer &) {
    return m_import;
}

} // namespace bestiary
