#include "widgets/trial/conditions_bar.h"

#include "widgets/controls/small_widgets.h"
#include "widgets/controls/wrapping_row.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QToolButton>

namespace bestiary {
namespace {

constexpr int largestSeed = 999'999;
/// Time enough for most hunters to get hungry, and to do something about it.
constexpr int patientMinutes = 30;

QWidget *together(std::initializer_list<QWidget *> parts) {
    auto *group = new QWidget;
    QBoxLayout *layout = row(group, 4);
    for (QWidget *part : parts)
        layout->addWidget(part);
    return group;
}

} // namespace

ConditionsBar::ConditionsBar(QWidget *parent)
    : QWidget(parent),
      m_biome(makeChoice(tr("Biome"))),
      m_player(makeChoice(tr("Player"))),
      m_minutes(makeChoice(tr("Length of the trial"))),
      m_hungry(new QCheckBox(tr("Start hungry"))),
      m_trees(new QCheckBox(tr("Trees"))) {
    fillChoices();
    m_hungry->setChecked(m_conditions.startsHungry);
    m_hungry->setToolTip(tr("Hunters are hungry at once, instead of after many minutes."));
    m_trees->setChecked(m_conditions.hasTrees);
    m_trees->setToolTip(tr("Plant trees for those that feed on leaves."));
    auto *layout = new WrappingRow(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(
        together({plainLabel(tr("Pen"), "dim"),
                  makeNumber(tr("Width of the pen"), m_conditions.width, 1, TrialSetup::longestSide),
                  plainLabel("×", "dim"),
                  makeNumber(tr("Length of the pen"), m_conditions.length, 1, TrialSetup::longestSide)}));
    for (QWidget *part :
         std::initializer_list<QWidget *>{m_biome, m_player, m_minutes, m_hungry, makeSeed(), m_trees})
        layout->addWidget(part);
    m_trees->hide();
    connect(m_trees, &QCheckBox::toggled, this, &ConditionsBar::readChoices);
    connect(m_hungry, &QCheckBox::toggled, this, [this](bool isHungry) {
        if (!isHungry && m_conditions.minutes < patientMinutes)
            m_minutes->setCurrentIndex(m_minutes->findData(patientMinutes));
        readChoices();
    });
}

void ConditionsBar::fillChoices() {
    m_biome->setMinimumContentsLength(10);
    m_biome->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_player->addItems(
        {tr("No player"), tr("Player stands"), tr("Player runs"), tr("Armed, stands"), tr("Armed, runs")});
    m_player->setToolTip(tr("Drop a player in. They wear no armour, and never strike back."));
    for (const int minutes : {1, 2, 5, 10, patientMinutes, 60})
        m_minutes->addItem(tr("%1 min").arg(minutes), minutes);
    m_minutes->setCurrentIndex(m_minutes->findData(m_conditions.minutes));
}

QComboBox *ConditionsBar::makeChoice(const QString &name) {
    auto *choice = new QComboBox;
    choice->setAccessibleName(name);
    choice->setToolTip(name);
    choice->setMaxVisibleItems(20);
    connect(choice, &QComboBox::activated, this, &ConditionsBar::readChoices);
    return choice;
}

QLineEdit *ConditionsBar::makeNumber(const QString &name, int &value, int least, int most) {
    auto *field = new QLineEdit(QString::number(value));
    field->setAccessibleName(name);
    field->setToolTip(tr("%1, from %2 to %3").arg(name).arg(least).arg(most));
    field->setAlignment(Qt::AlignCenter);
    field->setFixedWidth(fontMetrics().horizontalAdvance(QString::number(most)) + 18);
    connect(field, &QLineEdit::textChanged, this, [this, field, &value, least, most](const QString &text) {
        bool isNumber = false;
        const int typed = text.toInt(&isNumber);
        const bool fits = isNumber && typed >= least && typed <= most;
        theme::setLook(field, fits ? "" : "error");
        if (fits && std::exchange(value, typed) != typed)
            emit changed();
    });
    connect(field, &QLineEdit::editingFinished, this,
            [field, &value] { field->setText(QString::number(value)); });
    return field;
}

QWidget *ConditionsBar::makeSeed() {
    QLineEdit *seed = makeNumber(tr("Seed"), m_conditions.seed, 0, largestSeed);
    QToolButton *dice = iconButton("dice", tr("Try another seed"));
    connect(dice, &QToolButton::clicked, this, [this, seed] {
        const int step = QRandomGenerator::global()->bounded(1, largestSeed);
        seed->setText(QString::number((m_conditions.seed + step) % (largestSeed + 1)));
    });
    return together({plainLabel(tr("Seed"), "dim"), seed, dice});
}

void ConditionsBar::setBiomes(const QList<Biome> &biomes) {
    m_biome->clear();
    for (const Biome &biome : biomes) {
        m_biome->addItem(biome.name, biome.temperature);
        if (biome.id == "plains")
            m_biome->setCurrentIndex(m_biome->count() - 1);
    }
    m_biome->view()->setMinimumWidth(m_biome->view()->sizeHintForColumn(0) + 24);
    m_conditions.temperature = m_biome->currentData().toDouble();
}

void ConditionsBar::offerTrees(bool offered) {
    m_trees->setVisible(offered);
}

void ConditionsBar::readChoices() {
    const TrialConditions before = m_conditions;
    const int player = m_player->currentIndex();
    m_conditions.player =
        player > 0 ? std::optional(TrialSetup::Player{.isArmed = player > 2, .runs = player % 2 == 0})
                   : std::nullopt;
    m_conditions.temperature = m_biome->currentData().toDouble();
    m_conditions.minutes = m_minutes->currentData().toInt();
    m_conditions.startsHungry = m_hungry->isChecked();
    m_conditions.hasTrees = m_trees->isChecked();
    if (m_conditions != before)
        emit changed();
}

} // namespace bestiary
