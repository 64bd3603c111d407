#include "widgets/dialogs/import_panel.h"

#include "core/model/formats/reader.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/small_widgets.h"
#include "widgets/viewport/drawing_area.h"
#include "widgets/viewport/viewport_input.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>

#include <algorithm>

namespace bestiary {

ImportPanel::ImportPanel(bool takesVariants)
    : m_takesVariants(takesVariants),
      m_area(new DrawingArea),
      m_texture(new ElidedLabel),
      m_variants(new QWidget),
      m_list(new QListWidget),
      m_notes(wrappingLabel({}, "warning")),
      m_notesArea(new QScrollArea) {
    const int line = fontMetrics().height();
    setFixedWidth(line * 27);
    // Room for all that a model adds, so that the dialog does not jump when one is chosen.
    setMinimumHeight(line * 29);
    m_area->setAttribute(Qt::WA_StyledBackground);
    theme::setLook(m_area, "canvas");
    m_area->setMinimumHeight(line * 11);
    m_area->input().setDisplay({.hitbox = false});
    m_texture->setObjectName("found-texture");

    m_list->setObjectName("variants");
    m_list->setAccessibleName(tr("Variants"));
    m_list->setFixedHeight(line * 5);
    m_list->setIconSize({line, line});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QPushButton *add = linkButton(tr("Add textures as variants…"));
    add->setObjectName("add-variants");
    add->setAutoDefault(false);
    QBoxLayout *variants = column(m_variants, 2);
    variants->addWidget(m_list);
    variants->addWidget(add, 0, Qt::AlignLeft);

    m_notes->setObjectName("left-out");
    m_notes->setAlignment(Qt::AlignTop);
    m_notesArea->setWidget(m_notes);
    m_notesArea->setAccessibleName(tr("Left out"));
    m_notesArea->setWidgetResizable(true);
    m_notesArea->setFrameShape(QFrame::NoFrame);

    QBoxLayout *layout = column(this, 6);
    layout->addWidget(m_area, 1);
    layout->addWidget(m_texture);
    layout->addWidget(m_variants);
    layout->addWidget(m_notesArea);

    connect(add, &QPushButton::clicked, this, &ImportPanel::chooseVariants);
    connect(m_list, &QListWidget::currentRowChanged, this, &ImportPanel::showModel);
    connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem *item) {
        m_candidates[m_list->row(item) - 1].isTicked = item->checkState() == Qt::Checked;
        showNotes();
        emit variantsChanged();
    });
}

void ImportPanel::showReading() {
    for (QWidget *part : std::initializer_list<QWidget *>{m_texture, m_variants, m_notesArea})
        part->hide();
    m_area->setMessage(tr("Reading the model…"));
}

void ImportPanel::present(const QString &model, const ImportPreview &preview) {
    m_model = model;
    m_preview = preview;
    const QList<Candidate> earlier = m_candidates;
    m_candidates.removeIf([](const Candidate &one) { return !one.isFile; });
    for (qsizetype place = 0; const Skin &spare : m_takesVariants ? m_preview.spareTextures : QList<Skin>()) {
        const auto known = std::ranges::find(earlier, spare, &Candidate::skin);
        m_candidates.insert(
            place++,
            {spare, known == earlier.end() ? m_preview.suitsAsVariant(spare) : known->isTicked, false});
    }
    m_texture->setText(m_preview.textureName.isEmpty() ? tr("No texture was found, so it is plain grey.")
                                                       : tr("Texture: %1").arg(m_preview.textureName));
    fillList();
    m_area->input().frame();
}

void ImportPanel::chooseVariants() {
    addVariants(
        file_dialogs::openFiles({this, "texture", tr("Add textures as variants"),
                                 fileFilter(Text::tr("Pictures"), textureSuffixes()), folderOf(m_model)}));
}

void ImportPanel::addVariants(const QStringList &paths) {
    m_unreadable.clear();
    for (const QString &path : paths) {
        const auto skin = readSkin(path);
        if (!skin)
            m_unreadable << skin.failure().message;
        else if (const auto known = std::ranges::find(m_candidates, *skin, &Candidate::skin);
                 known != m_candidates.end())
            known->isTicked = true;
        else
            m_candidates << Candidate{*skin};
    }
    fillList();
    emit variantsChanged();
}

QList<Skin> ImportPanel::variants() const {
    QList<Skin> ticked;
    for (const Candidate &candidate : m_candidates) {
        if (candidate.isTicked)
            ticked << candidate.skin;
    }
    return ticked;
}

void ImportPanel::fillList() {
    const QSignalBlocker quiet(m_list);
    const auto add = [this](const QImage &picture, const QString &text) {
        const QImage small = picture.isNull() ? picture : picture.scaled(64, 64, Qt::KeepAspectRatio);
        auto *item = new QListWidgetItem(QPixmap::fromImage(small), text, m_list);
        item->setToolTip(theme::plainToolTip(text));
        return item;
    };
    m_list->clear();
    add(m_preview.scene.actors.value(0).figure.layers.value(0).texture, tr("The usual skin"));
    for (const Candidate &candidate : std::as_const(m_candidates))
        add(QImage::fromData(candidate.skin.png), tr("Variant: %1").arg(candidate.skin.name))
            ->setCheckState(candidate.isTicked ? Qt::Checked : Qt::Unchecked);
    m_list->setCurrentRow(0);
    const bool isTaken = !m_model.isEmpty() && m_preview.refusal.isEmpty();
    m_texture->setVisible(isTaken);
    m_variants->setVisible(isTaken && m_takesVariants);
    m_list->setVisible(!m_candidates.isEmpty());
    showModel();
    showNotes();
}

void ImportPanel::showModel() {
    Scene scene = m_preview.scene;
    const bool hasModel = !scene.actors.isEmpty() && scene.mainActor().figure.model;
    if (hasModel) {
        Figure &figure = scene.mainActor().figure;
        scene.mainActor().pose = idleMoment(figure.clips);
        if (const int row = m_list->currentRow(); row > 0 && !figure.layers.isEmpty())
            figure.layers.first().texture =
                QImage::fromData(m_candidates[row - 1].skin.png).convertToFormat(QImage::Format_RGBA8888);
    }
    m_area->input().setScene(scene);
    m_area->setMessage(hasModel            ? QString()
                       : m_model.isEmpty() ? tr("The model shows here once you choose it.")
                                           : tr("This model cannot be shown."));
}

void ImportPanel::showNotes() {
    const QList<Text> notes = m_unreadable + m_preview.leftOut(variants());
    m_notes->setText(Text::joined({notes.begin(), notes.end()}, "\n").toString());
    m_notesArea->setVisible(!notes.isEmpty());
    m_notesArea->setFixedHeight(
        std::clamp(m_notes->heightForWidth(width()), 0, fontMetrics().lineSpacing() * 7));
}

} // namespace bestiary
