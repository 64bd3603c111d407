#include "widgets/dialogs/prompts.h"

#include "widgets/controls/small_widgets.h"

#include "widgets/controls/waiting.h"
#include <QMessageBox>
#include <QPushButton>

namespace bestiary::prompts {
namespace {

void compose(QMessageBox &box, QMessageBox::Icon icon, const QString &headline, QStringList details) {
    constexpr qsizetype mostListed = 12;
    if (const qsizetype more = details.size() - mostListed; more > 1)
        details = details.first(mostListed) << Text::tr("…and %n more", nullptr, more).toString();
    if (icon == QMessageBox::Warning)
        box.setIconPixmap(iconOf(Severity::Warning).pixmap(QSize(32, 32), box.devicePixelRatio()));
    box.setTextFormat(Qt::PlainText);
    box.setText((headline + "\n\n" + details.join(u'\n')).trimmed());
}

} // namespace

void showFailure(QWidget *parent, const QString &headline, const Failure &failure) {
    QMessageBox box(parent);
    compose(box, QMessageBox::Warning, headline, {failure.message.toString()});
    box.exec();
}

bool confirm(QWidget *parent, const QString &headline, const QStringList &details, const QString &verb,
             Stakes stakes) {
    QMessageBox box(parent);
    compose(box, QMessageBox::Question, headline, details);
    QPushButton *go = box.addButton(verb, QMessageBox::AcceptRole);
    QPushButton *cancel = box.addButton(QMessageBox::Cancel);
    box.setDefaultButton(stakes == Stakes::Harmless ? go : cancel);
    box.exec();
    return box.clickedButton() == go;
}

bool askToSaveElsewhere(QWidget *parent, const QString &headline, const Failure &failure) {
    QMessageBox box(parent);
    compose(box, QMessageBox::Warning, headline, {failure.message.toString()});
    const QPushButton *elsewhere = box.addButton(Text::tr("Save as…").toString(), QMessageBox::AcceptRole);
    box.setDefaultButton(box.addButton(QMessageBox::Close));
    box.exec();
    return box.clickedButton() == elsewhere;
}

Recovery askAboutRecovery(QWidget *parent, const QString &time, const QStringList &names) {
    QMessageBox box(parent);
    compose(
        box, QMessageBox::Question,
        Text::tr("Bestiary ended with unsaved edits to these files (%1). Restore them?").arg(time).toString(),
        names);
    QPushButton *restore = box.addButton(Text::tr("Restore").toString(), QMessageBox::AcceptRole);
    const QPushButton *discard =
        box.addButton(Text::tr("Discard them").toString(), QMessageBox::DestructiveRole);
    box.setEscapeButton(box.addButton(Text::tr("Ask next time").toString(), QMessageBox::RejectRole));
    box.setDefaultButton(restore);
    box.exec();
    return box.clickedButton() == restore   ? Recovery::Restore
           : box.clickedButton() == discard ? Recovery::Discard
                                            : Recovery::Later;
}

Unsaved askAboutUnsaved(QWidget *parent, const QStringList &names) {
    QMessageBox box(parent);
    compose(box, QMessageBox::Question,
            Text::tr("Save the changes to %n file(s)?", nullptr, names.size()).toString(), names);
    box.setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Save      ? Unsaved::Save
           : answer == QMessageBox::Discard ? Unsaved::Discard
                                            : Unsaved::Cancel;
}

bool runInBackground(QWidget *parent, const QString &label, const std::function<void(Progress &)> &work) {
    return waiting::run(parent, label, work, waiting::OnCancel::Wait);
}

} // namespace bestiary::prompts
