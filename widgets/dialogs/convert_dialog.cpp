#include "widgets/dialogs/convert_dialog.h"

#include "widgets/controls/small_widgets.h"
#include "widgets/controls/waiting.h"
#include "widgets/dialogs/prompts.h"

#include <QCheckBox>
#include <QCryptographicHash>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QScrollArea>
#include <QSettings>
#include <QStandardPaths>
#include <QTabBar>
#include <QTabWidget>
#include <QUuid>

#include <algorithm>

namespace bestiary {
namespace {

/// Each pack remembers its own folder, so that converting again finds the same add-on.
QString folderSetting(const Pack &pack, const Game &target) {
    return "convertFolders/" + target.id() + u'-' +
           QCryptographicHash::hash(pack.roots.first().toUtf8(), QCryptographicHash::Sha256).toHex().left(16);
}

QWidget *pageOf(const QList<Finding> &findings) {
    auto *page = new QWidget;
    auto *rows = new QFormLayout(page);
    rows->setLabelAlignment(Qt::AlignLeft | Qt::AlignTop);
    rows->setHorizontalSpacing(16);
    rows->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    for (const Finding &finding : findings) {
        QLabel *topic = plainLabel(finding.topic.toString());
        topic->setAlignment(Qt::AlignTop);
        QFont font = topic->font();
        font.setWeight(QFont::DemiBold);
        topic->setFont(font);
        QLabel *detail = wrappingLabel(finding.detail.toString());
        detail->setAlignment(Qt::AlignTop);
        rows->addRow(topic, detail);
    }
    auto *area = new QScrollArea;
    area->setAccessibleName(ConvertDialog::tr("Findings"));
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setWidget(page);
    return area;
}

bool mayReplace(QWidget *parent, const QStringList &files, const QString &folder) {

    QStringList lines{
        ConvertDialog::tr("They were changed by hand, or were not converted from this creature. "
                          "Replacing them cannot be undone."),
        QString()};
    for (const QString &file : files)
        lines << pathWithin(file, folder);

    return prompts::confirm(parent, ConvertDialog::tr("Replace these files?"), lines,
                            ConvertDialog::tr("Replace"));
}

} // namespace

ConvertDialog::ConvertDialog(QWidget *parent, Subject subject, const Game &target)
    : FormDialog(parent, tr("Convert to %1").arg(target.name()), tr("Convert")),
      m_subject(std::move(subject)),
      m_target(target),
      m_open(new QCheckBox(tr("Open it afterwards"))) {
    const Pack &pack = m_subject.creature.pack;
    const QString usual = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + u'/' +
                          QFileInfo(pack.roots.first()).completeBaseName() + " for " + target.name();
    m_folder = addFolder("folder", tr("Pack folder"),
                         QSettings().value(folderSetting(pack, target), usual).toString());
    m_open->setChecked(true);
    m_rows->addRow(QString(), m_open);

    // The report is the same for any folder, so one that does not exist serves.
    const auto conversion = plan(QDir::temp().filePath(QUuid::createUuid().toString(QUuid::Id128)));
    if (!conversion)
        m_wasCancelled = true;
    else if (!*conversion)
        m_obstacle = conversion->failure().message;
    else if (const Diagnostics &errors = (*conversion)->errors; !errors.isEmpty())
        m_obstacle =
            Text::tr("Mend %n error(s) first. %1", nullptr, errors.size()).arg(errors.first().message);
    else
        showFindings((*conversion)->findings);
    reconsider();
}

std::optional<Result<Conversion>> ConvertDialog::plan(const QString &folder) {
    return waiting::read<Result<Conversion>>(isVisible() ? this : parentWidget(), tr("Converting…"),
                                             [subject = m_subject, target = &m_target, folder](Progress &) {
                                                 return planConversion(subject, *target, folder);
                                             });
}

void ConvertDialog::showFindings(const QList<Finding> &findings) {
    using Fidelity = Finding::Fidelity;
    auto *tabs = new QTabWidget;
    tabs->setObjectName("findings");
    tabs->tabBar()->setAccessibleName(tr("Findings"));
    tabs->setMinimumSize(fontMetrics().averageCharWidth() * 110, fontMetrics().height() * 20);
    for (const Fidelity fidelity : {Fidelity::Lost, Fidelity::Approximate, Fidelity::Exact}) {
        QList<Finding> own = findings;
        own.removeIf([&](const Finding &finding) { return finding.fidelity != fidelity; });
        if (!own.isEmpty())
            tabs->addTab(pageOf(own), tr("%1 (%2)").arg(headingOf(fidelity).toString()).arg(own.size()));
    }
    m_rows->addRow(tabs);
}

QString ConvertDialog::folder() const {
    return absolutePath(QDir::fromNativeSeparators(m_folder->text()));
}

QString ConvertDialog::folderToOpen() const {
    return m_open->isChecked() ? folder() : QString();
}

Text ConvertDialog::objection() const {
    if (!m_obstacle.isEmpty())
        return m_obstacle;
    return QDir::isAbsolutePath(m_folder->text()) ? Text() : Text::tr("Choose the folder for the new pack.");
}

int ConvertDialog::exec() {
    return m_wasCancelled ? int(Rejected) : FormDialog::exec();
}

void ConvertDialog::accept() {
    const auto planned = plan(folder());
    if (!planned)
        return;
    const Result<Conversion> &conversion = *planned;
    if (conversion && !conversion->conflicts.isEmpty() && !mayReplace(this, conversion->conflicts, folder()))
        return;
    if (const auto written = conversion ? writeFiles(conversion->files) : conversion.failure(); !written) {
        prompts::showFailure(this, tr("Nothing was converted."), written.failure());
        return;
    }
    QSettings().setValue(folderSetting(m_subject.creature.pack, m_target), folder());
    FormDialog::accept();
}

} // namespace bestiary
