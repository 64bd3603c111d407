#include "widgets/forms/forecast_view.h"

#include "widgets/controls/small_widgets.h"
#include "widgets/forms/binding.h"
#include "widgets/forms/editors/choice_inputs.h"
#include "widgets/forms/editors/parts.h"
#include "widgets/forms/gauge_view.h"

#include <QGridLayout>
#include <QPainter>
#include <QSpinBox>
#include <QWheelEvent>

#include <algorithm>

namespace bestiary {
namespace {

/// It leaves the wheel to the form unless it has the focus.
class Counter final : public QSpinBox {
public:
    Counter() { setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent *event) override {
        if (hasFocus())
            QSpinBox::wheelEvent(event);
        else
            event->ignore();
    }
};

} // namespace

/// Each term on a line, with a bar to the left for what it takes away and to the right for what it adds.
class ForecastView::Terms final : public QWidget {
public:
    void present(const Forecast &forecast) {
        m_lines = {{ForecastView::tr("Starts at"), formatNumber(forecast.base), 0}};
        for (const Forecast::Term &term : forecast.terms)
            m_lines.append(
                {term.label.toString(), withSign(term.points), term.points / forecast.total.maximum});
        QStringList said;
        for (const Line &line : std::as_const(m_lines))
            said << line.label + u' ' + line.number;
        setAccessibleName(said.join(", "));
        setFixedHeight(int(m_lines.size()) * lineHeight());
        update();
    }

protected:
    void paintEvent(QPaintEvent *) override {
        QPainter painter(this);
        const double right = width() - 26;
        const double scale = 0.45 * right;
        const double zero = right - 0.15 * scale;
        const double numbersEnd = zero - 0.4 * scale - 8;
        for (double top = 0; const Line &line : std::as_const(m_lines)) {
            const QRectF words(8, top, numbersEnd - 8, lineHeight());
            const int room = int(words.width()) - fontMetrics().horizontalAdvance(line.number) - 8;
            painter.setPen(theme::color(theme::Role::Dim));
            painter.drawText(words, Qt::AlignVCenter,
                             fittedFacts(line.label, fontMetrics(), room, Qt::ElideRight));
            painter.setPen(theme::color(theme::Role::Text));
            painter.drawText(words, Qt::AlignVCenter | Qt::AlignRight, line.number);
            painter.fillRect(
                QRectF(zero, words.center().y() - 3, std::clamp(line.share, -0.4, 0.15) * scale, 6)
                    .normalized(),
                colorOf(line.share < 0 ? Gauge::Tone::Poor : Gauge::Tone::Plain));
            top += lineHeight();
        }
        painter.fillRect(QRectF(int(zero), lineHeight(), 1, height() - lineHeight()),
                         theme::color(theme::Role::Dim));
    }

private:
    struct Line {
        QString label;
        QString number;
        double share; ///< Of the total's scale.
    };

    int lineHeight() const { return fontMetrics().height() + 1; }

    QList<Line> m_lines;
};

ForecastView::ForecastView(FormContext &form, QString section)
    : m_form(form),
      m_section(std::move(section)),
      m_title(wrappingLabel({}, "heading")),
      m_grid(new QGridLayout),
      m_total(new GaugeView(0)),
      m_terms(new Terms) {
    m_total->setObjectName("gauge:" + m_section);
    m_terms->setObjectName("terms:" + m_section);
    m_title->setContentsMargins(0, 6, 0, 0);
    m_grid->setContentsMargins(0, 0, 26, 0);
    m_grid->setHorizontalSpacing(0);
    m_grid->setVerticalSpacing(4);
    m_grid->setColumnMinimumWidth(0, labelWidthIn(this) + 4);
    m_grid->setColumnStretch(1, 1);
    QBoxLayout *layout = column(this, 6);
    layout->addWidget(m_title);
    layout->addWidget(m_total);
    layout->addWidget(m_terms);
    layout->addWidget(wrappingLabel(tr("Try other circumstances. These change no file."), "dim"));
    layout->addLayout(m_grid);
}

void ForecastView::refresh() {
    const QString &file = m_form.values->subject().creature.file;
    if (std::exchange(m_file, file) != file)
        m_choices.clear();
    const Gauges *gauges = m_form.summaries().gauges();
    const auto forecast = gauges ? gauges->forecast(*m_form.values, m_section, m_choices) : std::nullopt;
    setVisible(forecast.has_value());
    if (!forecast)
        return;
    m_title->setText(forecast->title.toString());
    m_total->present(forecast->total);
    m_terms->present(*forecast);
    matchControls(forecast->settings);
    for (const Control &control : std::as_const(m_controls)) {
        const QSignalBlocker notAChoice(control.input);
        const QString &value = control.setting.value;
        if (auto *list = qobject_cast<QComboBox *>(control.input))
            list->setCurrentIndex(list->findData(value));
        else if (auto *counter = qobject_cast<QSpinBox *>(control.input); counter->value() != value.toInt())
            counter->setValue(value.toInt());
    }
}

void ForecastView::matchControls(const QList<Forecast::Setting> &settings) {
    const auto fits = [](const Forecast::Setting &setting, const Control &control) {
        return setting.id == control.setting.id && setting.label == control.setting.label &&
               setting.options == control.setting.options;
    };
    if (std::ranges::equal(settings, m_controls, fits)) {
        for (qsizetype index = 0; index < settings.size(); ++index)
            m_controls[index].setting = settings[index];
        return;
    }
    for (const Control &control : std::exchange(m_controls, {})) {
        for (QWidget *widget : {static_cast<QWidget *>(control.label), control.input}) {
            m_grid->removeWidget(widget);
            discard(widget);
        }
    }
    for (int line = 0; const Forecast::Setting &setting : settings) {
        const Control control{setting, wrappingLabel(setting.label.toString()), makeInput(setting)};
        control.label->setFixedWidth(std::max(labelWidthIn(this) + 4, widestWordIn(control.label) + 5));
        control.input->setObjectName("setting:" + setting.id);
        control.input->setAccessibleName(setting.label.toString());
        m_grid->addWidget(control.label, line, 0);
        m_grid->addWidget(control.input, line++, 1);
        m_controls << control;
    }
}

QWidget *ForecastView::makeInput(const Forecast::Setting &setting) {
    const QString id = setting.id;
    if (setting.options.isEmpty()) {
        auto *counter = new Counter;
        counter->setRange(setting.minimum, setting.maximum);
        connect(counter, &QSpinBox::valueChanged, this,
                [this, id](int value) { choose(id, QString::number(value)); });
        return counter;
    }
    auto *list = new DropDown;
    for (const Forecast::Setting::Option &option : setting.options)
        list->addItem(option.label.toString(), option.id);
    connect(list, &QComboBox::currentIndexChanged, this,
            [this, id, list] { choose(id, list->currentData().toString()); });
    return list;
}

void ForecastView::choose(const QString &id, const QString &value) {
    m_choices.insert(id, value);
    if (m_form.values)
        refresh();
}

} // namespace bestiary
