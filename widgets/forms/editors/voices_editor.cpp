#include "widgets/forms/editors/voices_editor.h"

#include "core/audio/sound.h"
#include "core/games/voices.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/picker.h"
#include "widgets/controls/small_widgets.h"
#include "widgets/forms/editors/play_button.h"
#include "widgets/forms/editors/voice_dialog.h"

#include <QBoxLayout>
#include <QPointer>
#include <QPushButton>
#include <QToolButton>

#include <algorithm>

namespace bestiary {
namespace {

QString chooseSoundFile(QWidget *parent, const Binding &binding) {
    return file_dialogs::openFile({parent, "sound", Text::tr("Choose a sound").toString(),
                                   fileFilter(Text::tr("Sounds"), audio::suffixes()),
                                   binding.form.importFolder()});
}

} // namespace

/// One sound: what it is for, its file, and its buttons.
class VoiceRow final : public Editor {
public:
    VoiceRow(const Binding &binding, const Text &label)
        : Editor(binding),
          m_play(playButton(binding, label, [this] { return m_voice.files; })),
          m_title(new ElidedLabel),
          m_file(new ElidedLabel("dim")),
          m_choose(iconButton("folder", Text::tr("Choose a sound").toString())),
          m_remove(iconButton("close", Text::tr("Remove “%1”").arg(label).toString())) {
        setVoiceOf(this, binding.address.last());
        m_choose->setObjectName(binding.address.toString());
        m_remove->setObjectName("remove:" + binding.address.toString());
        QBoxLayout *words = column();
        words->addWidget(m_title);
        words->addWidget(m_file);
        QBoxLayout *line = row(nullptr, 4);
        line->addWidget(m_play);
        line->addLayout(words, 1);
        line->addWidget(m_choose);
        line->addWidget(m_remove);
        body()->addLayout(line);
        connect(m_remove, &QToolButton::clicked, this, [this] { this->binding().reset(); });
        connect(m_choose, &QToolButton::clicked, this, [this] {
            if (const QString path = chooseSoundFile(this, this->binding()); !path.isEmpty())
                this->binding().assign(json::quoted(path));
        });
    }

    void setVoice(const Voice &voice) { m_voice = voice; }
    QWidget *reveal(const json::Pointer &) override { return m_play->isEnabled() ? m_play : m_choose; }

private:
    void display(Diagnostics &) override {
        QStringList names;
        for (const QString &file : std::as_const(m_voice.files))
            names << fileNameOf(file);
        const QString sound = names.isEmpty() ? m_voice.event : names.join(", ");
        m_title->setText(m_voice.label.toString());
        m_file->setText(
            Text::joined({sound.isEmpty() ? Text::tr("No sound yet") : Text::verbatim(sound), m_voice.moment},
                         " · ")
                .toString());
        m_file->setToolTip(theme::plainToolTip((QStringList{m_voice.event} + m_voice.files).join(u'\n')));
        m_play->setEnabled(!m_voice.files.isEmpty());
        m_choose->setEnabled(!binding().form.readOnly);
        m_remove->setEnabled(!binding().form.readOnly && !m_voice.event.isEmpty());
    }

    Voice m_voice;
    QToolButton *m_play;
    QLabel *m_title;
    QLabel *m_file;
    QToolButton *m_choose;
    QToolButton *m_remove;
};

VoicesEditor::VoicesEditor(const Binding &binding)
    : Editor(binding),
      m_list(column(nullptr, 4)),
      m_remark(wrappingLabel({}, "dim")),
      m_add(new QPushButton(tr("Add a sound…"))),
      m_borrow(new QPushButton(tr("Borrow a voice…"))) {
    const auto addHeading = [this](const QString &text, QPushButton *button) {
        QBoxLayout *line = row();
        line->setContentsMargins(0, 4, 0, 0);
        line->addWidget(wrappingLabel(text, "heading"), 1);
        line->addWidget(button);
        button->setAccessibleName(button->text());
        line->addSpacing(18);
        body()->addLayout(line);
    };
    addHeading(binding.label(), m_add);
    body()->addLayout(m_list);
    body()->addWidget(m_remark);
    m_borrow->setParent(this);
    if (binding.form.values->viewAt(Voices::borrowAddress))
        addHeading(tr("The game's sounds"), m_borrow);
    else
        m_borrow->hide();
    m_add->setObjectName("add:" + binding.address.toString());
    m_add->setToolTip(theme::plainToolTip(binding.field.help.toString()));
    m_borrow->setObjectName(Voices::borrowAddress.toString());
    m_borrow->setToolTip(tr("Fills the fields below with the sounds of one mob."));
    connect(m_add, &QPushButton::clicked, this, &VoicesEditor::addSound);
    connect(m_borrow, &QPushButton::clicked, this, &VoicesEditor::borrow);
}

void VoicesEditor::display(Diagnostics &problems) {
    const Voices &voices = *Voices::of(*binding().form.values);
    QList<Voice> shown = voices.all();
    shown.removeIf([](const Voice &voice) { return voice.event.isEmpty() && !voice.isPlayed; });
    QList<VoiceRow *> old = std::exchange(m_rows, {});
    for (const Voice &voice : std::as_const(shown)) {
        const auto kept =
            std::ranges::find(old, voice.name, [](const VoiceRow *one) { return voiceOf(one); });
        VoiceRow *line = kept == old.end()
                             ? new VoiceRow(binding().inner(*binding().field.item, voice.name), voice.label)
                             : old.takeAt(kept - old.begin());
        if (m_list->indexOf(line) != m_rows.size()) {
            m_list->removeWidget(line);
            m_list->insertWidget(int(m_rows.size()), line);
        }
        m_rows << line;
        line->setVoice(voice);
        line->refresh(problems);
    }
    std::ranges::for_each(old, discard);
    const Text whyNone = voices.whyNone();
    m_remark->setText(whyNone.isEmpty() ? tr("Drop an .ogg, .wav, .mp3 or .flac here.") : whyNone.toString());
    m_remark->setVisible(m_rows.isEmpty());
    m_add->setEnabled(!binding().form.readOnly && whyNone.isEmpty());
    m_borrow->setEnabled(!binding().form.readOnly);
}

QWidget *VoicesEditor::reveal(const json::Pointer &target) {
    const auto line =
        std::ranges::find_if(m_rows, [&](const VoiceRow *one) { return one->binding().covers(target); });
    return line == m_rows.end() ? m_add : (*line)->reveal(target);
}

void VoicesEditor::addSound() {
    const QString path = chooseSoundFile(this, binding());
    const Voices *voices = Voices::of(*binding().form.values);
    if (path.isEmpty() || !voices)
        return;
    const Subject &subject = binding().form.values->subject();
    const QPointer self(this); // Another program may take the creature away while the dialog is open.
    const QString name = askForVoice(window(), voices->all(), path,
                                     subject.game().layout().nameOf(subject.files, subject.creature));
    if (self && !name.isEmpty())
        binding().inner(*binding().field.item, name).assign(json::quoted(path));
}

void VoicesEditor::borrow() {
    Picker::Options options{tr("Search the mobs")};
    for (const Voices::Lender &lender : Voices::of(*binding().form.values)->lenders())
        options.entries << Picker::Entry{lender.id, lender.name, lender.id};
    Picker::openUnder(
        m_borrow, std::max(width(), 360), options, [&form = binding().form](const QString &mob) {
            form.submit(form.values->assign(Voices::borrowAddress, json::quoted(mob)), Gesture::None);
        });
}

} // namespace bestiary
