#include "widgets/forms/editors/parts.h"

#include "widgets/controls/small_widgets.h"

#include <QBoxLayout>
#include <QLabel>

#include <algorithm>

namespace bestiary {

int labelWidthIn(const QWidget *widget) {
    return 17 * widget->fontMetrics().horizontalAdvance(u'n');
}

QLabel *fieldLabel(const Binding &binding) {
    QLabel *label = wrappingLabel(binding.label());
    label->setToolTip(binding.toolTip());
    label->setObjectName("label:" + binding.address.toString());
    const int widest = 28 * label->fontMetrics().horizontalAdvance(u'n');
    label->setFixedWidth(std::clamp(widestWordIn(label) + 1, labelWidthIn(label), widest));
    return label;
}

QLabel *fieldCaption(const Binding &binding) {
    QLabel *caption = wrappingLabel(binding.label(), "heading");
    caption->setToolTip(binding.toolTip());
    caption->setContentsMargins(0, 6, 0, 0);
    return caption;
}

QLayout *inset(QWidget *widget) {
    QBoxLayout *line = row();
    line->setContentsMargins(0, 0, 8, 0);
    line->addWidget(widget);
    return line;
}

QByteArray blankOf(const Field &shape) {
    return shape.isNumber()                    ? "0"
           : shape.type == Field::Type::Bool   ? "false"
           : shape.type == Field::Type::List   ? "[]"
           : shape.accepts(json::Kind::String) ? "\"\""
                                               : "{}";
}

} // namespace bestiary
