#include "widgets/forms/editors/hours_editor.h"

#include "widgets/controls/small_widgets.h"
#include "widgets/forms/editors/parts.h"
#include "widgets/forms/editors/scale_bar.h"
#include "widgets/forms/editors/vector_editor.h"

#include <QBoxLayout>
#include <QMouseEvent>

#include <algorithm>
#include <array>
#include <cmath>

namespace bestiary {

/// A drag that starts on an end moves that end. Any other goes from where it starts to where it stops.
class HoursBar final : public ScaleBar {
public:
    using Hours = std::array<double, 2>;

    explicit HoursBar(const Binding &binding) : ScaleBar(binding, {0, day}) {
        setCells(day);
        for (int hour = 0; hour <= day; hour += 6)
            addCaption(hour, QString("%1:00").arg(hour));
    }

    void present(const Hours &hours, bool isWritten) {
        m_hours = hours;
        const auto [from, to] = hours;
        light(from <= to ? QList<Span>{Span(from, to)} : QList<Span>{Span(from, day), Span(0, to)}, isWritten,
              isWritten ? QList{from, to} : QList<double>());
    }

    std::function<void(const Hours &, Gesture)> dragged;

private:
    static constexpr int day = 24;

    double hourAt(const QMouseEvent *event) const { return std::round(numberAt(event)); }

    void mousePressEvent(QMouseEvent *event) override {
        const auto isOn = [&](double hour) { return std::abs(xOf(hour) - event->position().x()) <= 6; };
        m_gesture = newGesture();
        m_wanted = m_hours;
        m_movedEnd = isOn(m_hours[0]) ? 0 : 1;
        if (!isOn(m_hours[0]) && !isOn(m_hours[1]))
            m_wanted[0] = hourAt(event);
    }

    void mouseMoveEvent(QMouseEvent *event) override {
        m_wanted.at(m_movedEnd) = hourAt(event);
        if ((event->buttons() & Qt::LeftButton) && m_wanted != m_hours && m_wanted[0] != m_wanted[1])
            dragged(m_wanted, m_gesture);
    }

    Hours m_hours{};
    Hours m_wanted{};
    size_t m_movedEnd = 1;

    Gesture m_gesture = Gesture::None;
};

HoursEditor::HoursEditor(const Binding &binding)
    : Editor(binding), m_line(new VectorEditor(binding)), m_bar(new HoursBar(binding)) {

    m_bar->setToolTip(tr("Drag from the first hour to the last. To the left, that runs through midnight."));
    m_bar->dragged = [this](const HoursBar::Hours &hours, Gesture gesture) {
        const Field &hour = *this->binding().field.item;
        this->binding().assign('[' + hour.spelled(hours[0]) + ", " + hour.spelled(hours[1]) + ']', gesture);
    };

    body()->addWidget(m_line);
    body()->addLayout(inset(m_bar));
}

void HoursEditor::display(Diagnostics &problems) {
    m_line->refresh(problems);
    const Effective value = binding().value();
    m_bar->present({value.node()["0"].number, value.node()["1"].number}, value.isWritten());
    m_bar->setEnabled(!binding().form.readOnly);
}

} // namespace bestiary
