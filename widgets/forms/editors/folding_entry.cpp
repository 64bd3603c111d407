#include "widgets/forms/editors/folding_entry.h"

#include "widgets/controls/small_widgets.h"
#include "widgets/forms/editors/field_buttons.h"
#include "widgets/forms/editors/object_editor.h"
#include "widgets/forms/heading.h"

#include <QBoxLayout>

namespace bestiary {

FoldingEntry::FoldingEntry(const Binding &binding)
    : Editor(binding), m_heading(new Heading(false)), m_buttons(new FieldButtons(binding)) {
    m_heading->setObjectName("entry:" + binding.address.toString());
    QBoxLayout *line = row(nullptr, 4);
    line->addWidget(m_heading);
    line->addWidget(m_buttons, 0, Qt::AlignTop);
    body()->addLayout(line);
    connect(m_heading, &Heading::toggled, this, [&form = binding.form] { form.refresh(); });
}

void FoldingEntry::display(Diagnostics &problems) {
    const Effective value = binding().value();
    const Field &shape = binding().field.resolved(value.node());
    const Item item = binding().isEntry ? binding().item().value_or(Item()) : Item();
    const QString unknownTag = shape.selector ? value.node()[shape.selector->key].string : QString();
    const Text title = item.title.isEmpty() ? shape.label : item.title;
    m_heading->setTitle(unknownTag.isEmpty() ? title.toString() : unknownTag,
                        binding().isEntry && !value.isWritten());
    const Text summary =
        binding().isEntry ? Text::joined({item.badge, item.facts}, " · ") : binding().reading();
    m_heading->setSummary(summary.toString(), std::nullopt);
    m_heading->setPriority(item.priority);
    m_heading->setToolTip(theme::plainToolTip(Text::joined({shape.help, item.facts}, "\n").toString()));
    m_buttons->refresh();

    if (m_heading->isChecked() && !m_content) {
        m_content = new QWidget;
        QBoxLayout *layout = column(m_content, 4);
        layout->setContentsMargins(15, 0, 0, 6);
        layout->addWidget(m_help = wrappingLabel({}, "dim"));
        layout->addWidget(m_fields = new ObjectEditor(binding()));
        body()->addWidget(m_content);
    }
    if (m_content)
        m_content->setVisible(m_heading->isChecked());
    if (m_heading->isChecked()) {
        m_help->setText(shape.help.toString());
        m_help->setVisible(!shape.help.isEmpty());
        m_fields->display(problems);
    }
}

QWidget *FoldingEntry::reveal(const json::Pointer &target) {
    m_heading->setChecked(true);
    return m_fields->reveal(target);
}

} // namespace bestiary
