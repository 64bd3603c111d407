#include "widgets/forms/editors/voice_dialog.h"

#include "widgets/controls/keyboard.h"
#include "widgets/controls/small_widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QPushButton>

namespace bestiary {

QString askForVoice(QWidget *parent, const QList<Voice> &voices, const QString &path,
                    const QString &creature) {
    Dialog dialog(parent);
    dialog.setObjectName("voice-dialog");
    dialog.setWindowTitle(Text::tr("Add a sound to %1").arg(creature).toString());
    dialog.setMinimumWidth(dialog.fontMetrics().averageCharWidth() * 64);
    QLabel *question = wrappingLabel(Text::tr("What is %1 for?").arg(fileNameOf(path)).toString(), "heading");
    auto *choice = new QComboBox;
    choice->setAccessibleName(question->text());
    choice->setPlaceholderText(Text::tr("Choose one").toString());
    for (const Voice &voice : voices)
        choice->addItem(Text::joined({voice.label, voice.moment}, " · ").toString(), voice.name);
    QLabel *remark = wrappingLabel({}, "warning");
    remark->setMinimumHeight(dialog.fontMetrics().lineSpacing() * 2);
    remark->setAlignment(Qt::AlignTop);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);

    QBoxLayout *layout = dialog.makeColumn();
    for (QWidget *widget : QList<QWidget *>{question, choice, remark, buttons})
        layout->addWidget(widget);

    const auto describe = [&] {
        const Voice voice = voices.value(choice->currentIndex());
        remark->setText(voice.whySilent.toString());
        QPushButton *accept = buttons->button(QDialogButtonBox::Ok);
        accept->setEnabled(!voice.name.isEmpty());
        accept->setText(
            (voice.event.isEmpty() ? Text::tr("Add sound") : Text::tr("Replace sound")).toString());
    };
    choice->setCurrentIndex(choice->findData(guessVoice(voices, fileNameOf(path).section(u'.', 0, -2))));
    describe();
    QObject::connect(choice, &QComboBox::currentIndexChanged, &dialog, describe);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return dialog.exec() == QDialog::Accepted ? choice->currentData().toString() : QString();
}

} // namespace bestiary
