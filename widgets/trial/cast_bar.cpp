#include "widgets/trial/cast_bar.h"

#include "core/games/trial.h"
#include "widgets/controls/bar_buttons.h"
#include "widgets/controls/picker.h"
#include "widgets/controls/small_widgets.h"
#include "widgets/controls/wrapping_row.h"
#include "widgets/trial/group_icon.h"

#include <QBoxLayout>

namespace bestiary {

CastBar::CastBar(QWidget *parent)
    : QWidget(parent),
      m_row(new WrappingRow(this)),
      m_add(barButton(tr("+ Add creature"), tr("Add creature"))) {
    m_row->setContentsMargins({});
    m_row->setSpacing(10);
    m_row->addWidget(m_add);
    m_add->setObjectName("add-to-trial");
    connect(m_add, &QToolButton::clicked, this, &CastBar::offerCandidates);
}

CastBar::Chip CastBar::makeChip(int place) {
    const Chip chip{new QWidget, barButton({}, {}), barButton("−", {}), new QLabel, barButton("+", {})};
    chip.name->setIcon(groupIcon(place));
    chip.name->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    chip.name->setCheckable(true);
    chip.name->setToolTip(tr("Show it in the form"));
    chip.count->setAlignment(Qt::AlignCenter);
    chip.count->setMinimumWidth(fontMetrics().horizontalAdvance("00"));
    QBoxLayout *layout = row(chip.frame, 2);
    for (QWidget *part : std::initializer_list<QWidget *>{chip.name, chip.fewer, chip.count, chip.more})
        layout->addWidget(part);
    connect(chip.name, &QToolButton::clicked, this, [this, place, name = chip.name] {
        name->setChecked(true);
        emit creatureChosen(m_cast.value(place).file);
    });
    for (const auto &[button, step] : {std::pair(chip.fewer, -1), std::pair(chip.more, 1)}) {
        connect(button, &QToolButton::clicked, this, [this, place, by = step] {
            const CastEntry entry = m_cast.value(place);
            emit countChosen(entry.file, entry.count + by);
        });
    }
    m_row->insertWidget(place, chip.frame);
    return chip;
}

void CastBar::present(const QList<CastEntry> &cast, const QList<Candidate> &candidates,
                      const QString &current) {
    m_cast = cast;
    m_candidates = candidates;
    while (m_chips.size() > cast.size()) {
        if (m_chips.last().frame->isAncestorOf(window()->focusWidget()))
            m_add->setFocus();
        discard(m_chips.takeLast().frame);
    }
    while (m_chips.size() < cast.size())
        m_chips << makeChip(int(m_chips.size()));
    int total = 0;
    for (const CastEntry &entry : cast)
        total += entry.count;
    const bool hasRoom = total < TrialSetup::mostCreatures;
    for (qsizetype place = 0; const CastEntry &entry : cast) {
        const Chip &chip = m_chips[place++];
        const Candidate *candidate = candidateIn(candidates, entry.file);
        const QString name = fontMetrics().elidedText(candidate ? candidate->name : QString(), Qt::ElideRight,
                                                      24 * fontMetrics().averageCharWidth());
        chip.name->setText(theme::plainCaption(name));
        chip.name->setAccessibleName(tr("%1, %2 in the pen").arg(name, QString::number(entry.count)));
        chip.name->setChecked(entry.file == current);
        chip.count->setText(QString::number(entry.count));
        chip.fewer->setAccessibleName((entry.count > 1 ? tr("One %1 fewer") : tr("Take %1 out")).arg(name));
        chip.more->setAccessibleName(tr("One more %1").arg(name));
        chip.more->setEnabled(hasRoom);
        for (QToolButton *button : {chip.fewer, chip.more})
            button->setToolTip(theme::plainToolTip(button->accessibleName()));
    }
    m_add->setEnabled(hasRoom && !candidates.isEmpty());
}

void CastBar::offerCandidates() {
    Picker::Options options{.prompt = tr("Add a creature to the pen")};
    for (const Candidate &candidate : std::as_const(m_candidates))
        options.entries << Picker::Entry{
            candidate.creature.file, candidate.name, candidate.packName, {}, candidate.creature.id};
    Picker::openUnder(m_add, 380, options, [this](const QString &file) { emit added(file); });
}

} // namespace bestiary
