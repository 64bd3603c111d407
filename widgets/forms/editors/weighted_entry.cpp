#include "widgets/forms/editors/weighted_entry.h"

#include "widgets/controls/small_widgets.h"
#include "widgets/forms/editors/field_buttons.h"
#include "widgets/forms/editors/input.h"
#include "widgets/forms/editors/picture_button.h"

#include <QBoxLayout>
#include <QMenu>
#include <QProgressBar>

#include <algorithm>

namespace bestiary {
namespace {

Binding member(const Binding &entry, size_t index) {
    const Field &field = *entry.field.fields.at(index);
    return entry.inner(field, field.key);
}

} // namespace

WeightedEntry::WeightedEntry(const Binding &binding)
    : Editor(binding),
      m_name(member(binding, 0)),
      m_weight(member(binding, 1)),
      m_nameInput(makeInput(m_name)),
      m_weightInput(makeInput(m_weight)),
      m_bar(new QProgressBar),
      m_percent(new QLabel) {
    Binding entry = binding;
    if (const auto pictures = picturesOf(*binding.form.values, binding.address.parent())) {
        m_picture = new PictureButton(
            binding.form, [this, map = *pictures] { return map / m_name.value().node().string; }, this);
        entry.moreActions = [this](QMenu *menu) {
            if (!m_picture->isHidden())
                menu->addAction(tr("Import a picture…"), m_picture, &PictureButton::choose);
        };
        // Or else the fields would take the picture's path as text.
        m_nameInput->widget()->setAcceptDrops(false);
        m_weightInput->widget()->setAcceptDrops(false);
    }
    m_buttons = new FieldButtons(entry);
    m_weightInput->widget()->setFixedWidth(fontMetrics().horizontalAdvance("0000000"));
    m_bar->setRange(0, 1000);
    m_bar->setTextVisible(false);
    m_bar->setFixedSize(56, 8);
    m_bar->setAccessibleName(tr("Odds"));
    m_percent->setObjectName("odds:" + binding.address.toString());
    m_percent->setFixedWidth(fontMetrics().horizontalAdvance("0.05%") + 4);
    m_percent->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QBoxLayout *line = row(nullptr, 4);
    if (m_picture)
        line->addWidget(m_picture);
    line->addWidget(m_nameInput->widget(), 1);
    line->addWidget(m_weightInput->widget());
    line->addSpacing(4);
    line->addWidget(m_bar);
    line->addWidget(m_percent);
    line->addWidget(m_buttons);
    body()->addLayout(line);
}

void WeightedEntry::display(Diagnostics &problems) {
    Diagnostics copy = problems; // The inputs only take their colour; the messages go under the whole line.
    m_nameInput->refresh(m_name.claim(copy));
    m_weightInput->refresh(m_weight.claim(copy));
    const double share = binding().item().value_or(Item()).odds.value_or(0);
    m_bar->setValue(qRound(share * m_bar->maximum()));
    m_percent->setText(percentOf(share).toString());
    m_buttons->refresh();
    if (m_picture)
        m_picture->refresh();
}

QWidget *WeightedEntry::reveal(const json::Pointer &target) {
    if (m_picture && target == binding().address / "@picture")
        return m_picture;
    return (m_weight.covers(target) ? m_weightInput : m_nameInput)->widget();
}

} // namespace bestiary
