#include "widgets/forms/editors/shares_editor.h"

#include "core/games/draws.h"
#include "core/games/links/view.h"
#include "widgets/controls/painting.h"
#include "widgets/controls/small_widgets.h"
#include "widgets/forms/editors/choice_inputs.h"
#include "widgets/forms/editors/parts.h"

#include <QBoxLayout>
#include <QPainter>

#include <algorithm>

namespace bestiary {

/// A bar for the creature and for each of the largest others, and one for the rest.
class ShareBars final : public QWidget {
public:
    void present(const QList<Draw::Part> &parts) {
        constexpr qsizetype mostNamed = 6;
        m_parts = parts.mid(0, parts.size() > mostNamed + 1 ? mostNamed : -1);
        if (const QList<Draw::Part> rest = parts.mid(m_parts.size()); !rest.isEmpty()) {
            m_parts << Draw::Part{Text::tr("%n more", nullptr, rest.size())};
            for (const Draw::Part &part : rest)
                m_parts.last().share += part.share;
        }
        QStringList words;
        for (const Draw::Part &part : std::as_const(m_parts))
            words << part.name.toString() + u' ' + percentOf(part.share).toString();
        setAccessibleDescription(words.join(", "));
        setFixedHeight(int(m_parts.size()) * lineHeight());
        setVisible(!m_parts.isEmpty());
        update();
    }

private:
    int lineHeight() const { return fontMetrics().height() + 2; }

    void paintEvent(QPaintEvent *) override {
        using theme::Role;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const int unit = fontMetrics().horizontalAdvance(u'n');
        const int names = labelWidthIn(this) + 4;
        const double room = std::max(0, width() - names - 7 * unit);
        double largest = 1e-9;
        for (const Draw::Part &part : std::as_const(m_parts))
            largest = std::max(largest, part.share);
        for (int top = 0; const Draw::Part &part : std::as_const(m_parts)) {
            const QRectF bar(names, top + 4, std::max(2.0, room * part.share / largest), lineHeight() - 8);
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme::color(part.isOwn ? Role::Accent : Role::Border));
            painter.drawRoundedRect(bar, 2, 2);
            painter.setPen(theme::color(part.isOwn ? Role::Text : Role::Dim));
            paintElided(painter, QRect(0, top, names - unit, lineHeight()), Qt::AlignVCenter,
                        part.name.toString());
            painter.drawText(QRectF(bar.right() + unit, top, 6 * unit, lineHeight()), Qt::AlignVCenter,
                             percentOf(part.share).toString());
            top += lineHeight();
        }
    }

    QList<Draw::Part> m_parts;
};

SharesEditor::SharesEditor(const Binding &binding)
    : Editor(binding),
      m_line(new QWidget),
      m_places(new DropDown),
      m_bars(new ShareBars),
      m_sentence(wrappingLabel({}, "dim")) {
    m_places->setObjectName(binding.address.toString());
    m_places->setAccessibleName(binding.label());
    m_places->setToolTip(theme::plainToolTip(binding.field.help.toString()));
    m_bars->setAccessibleName(binding.label());
    m_sentence->setObjectName("sentence:" + binding.address.toString());
    QBoxLayout *line = row(m_line, 4);
    line->setContentsMargins(0, 0, 26, 0);
    line->addWidget(fieldLabel(binding));
    line->addWidget(m_places, 1);
    body()->addWidget(m_line);
    body()->addWidget(m_bars);
    body()->addWidget(m_sentence);
    connect(m_places, &QComboBox::activated, this, [&form = binding.form] { form.refresh(); });
}

void SharesEditor::display(Diagnostics &) {
    const auto *draws = dynamic_cast<const Draws *>(binding().form.values->viewAt(binding().address));
    if (!draws)
        return;
    const json::Pointer inside = binding().address.rest();
    const QList<Field::Choice> places = draws->places(inside);
    if (!std::ranges::equal(places, m_listed, {}, &Field::Choice::value)) {
        const QVariant chosen = m_places->currentData();
        m_places->clear();
        m_listed.clear();
        for (const Field::Choice &place : places) {
            m_places->addItem(place.label.toString(), place.value);
            m_listed << place.value;
        }
        m_places->setCurrentIndex(std::max(0, m_places->findData(chosen)));
    }
    const Draw draw = draws->drawAt(inside, m_places->currentData().toString());
    m_line->setVisible(!places.isEmpty());
    m_bars->present(draw.parts);
    m_sentence->setText(draw.sentence.toString());
}

QWidget *SharesEditor::reveal(const json::Pointer &) {
    return m_line->isHidden() ? static_cast<QWidget *>(m_sentence) : m_places;
}

} // namespace bestiary
