#include "widgets/forms/editors/row_editor.h"

#include "core/operations/navigation.h"
#include "core/schema/attributes.h"
#include "widgets/controls/small_widgets.h"
#include "widgets/forms/editors/field_buttons.h"
#include "widgets/forms/editors/input.h"
#include "widgets/forms/editors/parts.h"
#include "widgets/forms/editors/play_button.h"
#include "widgets/forms/gauge_view.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QPushButton>
#include <QToolButton>

namespace bestiary {

void showOrigin(ElidedLabel *&label, QBoxLayout *layout, const Binding &binding, const Text &origin) {
    if (!label && origin.isEmpty())
        return;
    if (!label) {
        layout->addWidget(label = new ElidedLabel("dim"));
        label->setObjectName("origin:" + binding.address.toString());
        label->setAlignment(Qt::AlignRight);
        label->setContentsMargins(0, 0, 26, 0);
    }
    label->setText(origin.toString());
    label->setVisible(!origin.isEmpty());
}

RowEditor::RowEditor(const Binding &binding, Trim trim)
    : Editor(binding), m_input(makeInput(binding)), m_line(row(nullptr, 4)) {
    const Field &field = binding.field;
    const bool inList = binding.isEntry && binding.holder().node().isArray();
    if (trim == Trim::Full && !inList) {
        // Ids and JSON are long, so they get the whole width under their label. So does an author's own key.
        const bool stacked = field.label.isEmpty() || field.type == Field::Type::Any ||
                             (field.type == Field::Type::Id && field.choices.isEmpty());
        QLabel *label = stacked ? new ElidedLabel : fieldLabel(binding);
        label->setText(binding.label());
        label->setToolTip(binding.toolTip());
        (stacked ? body() : m_line)->addWidget(label);
        if (field.isNumber()) {
            label->setCursor(Qt::SizeHorCursor);
            label->installEventFilter(this);
        }
    }
    m_line->addWidget(m_input->widget(), 1);
    if (field.editor == EditorKind::Sound) {
        m_line->addWidget(
            m_play = playButton(binding, field.label, [this] { return soundsOfField(this->binding()); }));
        setVoiceOf(this, field.key);
    }
    if (trim == Trim::Full)
        m_line->addWidget(m_buttons = new FieldButtons(binding));
    body()->addLayout(m_line);
}

void RowEditor::display(Diagnostics &problems) {
    // A block or a list where one value belongs can only be edited as JSON.
    static const Field rawJson;
    const bool isOdd = binding().field.type != Field::Type::Any && !binding().value().node().isScalar();
    if (isOdd != m_showsJson && !(m_showsJson && m_input->widget()->hasFocus())) {
        m_showsJson = isOdd;
        QWidget *old = m_input->widget();
        m_input = makeInput(isOdd ? Binding{binding().form, rawJson, binding().address, binding().isEntry}
                                  : binding());
        m_input->widget()->setAccessibleName(binding().label());
        delete layout()->replaceWidget(old, m_input->widget());
        m_input->widget()->show();
        discard(old);
    }
    m_input->refresh(problems);
    // A line of text shows its origin in itself, unless it is as long as a path.
    const Field &field = binding().field;
    if (field.editor == EditorKind::Path ||
        (field.has(Trait::Nullable) && (field.type == Field::Type::Bool || !field.choices.isEmpty()))) {
        const Effective value = binding().value();
        showOrigin(m_origin, body(), binding(), value.isWritten() ? Text() : value.explanation);
    }
    if (m_play)
        m_play->setVisible(!soundsOfField(binding()).isEmpty());
    if (m_buttons)
        m_buttons->refresh();
    if (field.isNumber())
        showGauge();
    offerGoTo();
}

void RowEditor::showGauge() {
    const FormContext &form = binding().form;
    const Gauges *gauges = form.summaries().gauges();
    const auto gauge = gauges ? gauges->gauge(*form.values, binding().address) : std::nullopt;
    if (gauge && !m_gauge) {
        const QWidget *first = m_line->itemAt(0)->widget();
        const int indent =
            qobject_cast<const QLabel *>(first) ? first->minimumWidth() + m_line->spacing() : 0;
        body()->addWidget(m_gauge = new GaugeView(indent));
        m_gauge->setObjectName("gauge:" + binding().address.toString());
    }
    if (m_gauge)
        m_gauge->present(gauge);
}

void RowEditor::offerGoTo() {
    const auto definition = definitionOf(*binding().form.values, binding().address);
    if (definition && !m_goTo) {
        m_line->insertWidget(m_line->indexOf(m_input->widget()) + 1, m_goTo = linkButton(tr("Go to")));
        m_goTo->setObjectName("goto:" + binding().address.toString());
        m_goTo->setFixedWidth(m_goTo->sizeHint().width());
        connect(m_goTo, &QPushButton::clicked, this, [this] {
            if (const auto target = definitionOf(*binding().form.values, binding().address))
                binding().form.goTo(target->file, target->span);
        });
    }
    if (definition) {
        const QString name = tr("Go to %1").arg(fileNameOf(definition->file));
        m_goTo->setAccessibleName(name);
        m_goTo->setToolTip(theme::plainToolTip(name));
    }
    if (m_goTo)
        m_goTo->setVisible(definition.has_value());
}

QWidget *RowEditor::reveal(const json::Pointer &) {
    return m_input->widget();
}

bool RowEditor::eventFilter(QObject *, QEvent *event) {
    constexpr int pixelsPerStep = 4;
    if (event->type() == QEvent::MouseButtonRelease)
        return true;
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseMove)
        return false;
    const auto *mouse = static_cast<QMouseEvent *>(event);
    if (!(mouse->buttons() & Qt::LeftButton))
        return false;
    const int x = mouse->globalPosition().toPoint().x();
    if (event->type() == QEvent::MouseButtonPress) {
        m_scrub = newGesture();
        m_scrubbedTo = x;
    }
    const int steps = (x - m_scrubbedTo) / pixelsPerStep;
    m_scrubbedTo += steps * pixelsPerStep;
    m_input->nudge(steps, m_scrub);
    return true;
}

} // namespace bestiary
