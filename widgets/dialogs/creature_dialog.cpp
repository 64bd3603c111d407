#include "widgets/dialogs/creature_dialog.h"

#include "core/document/apply_changes.h"
#include "core/games/beside.h"
#include "core/model/formats/reader.h"
#include "core/operations/build_scene.h"
#include "core/operations/overriding.h"
#include "widgets/controls/picker.h"
#include "widgets/controls/small_widgets.h"
#include "widgets/dialogs/change_list.h"
#include "widgets/dialogs/import_panel.h"
#include "widgets/dialogs/skin_chooser.h"

#include <QComboBox>
#include <QDir>
#include <QDropEvent>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

#include <QScopedValueRollback>
#include <algorithm>

namespace bestiary {
namespace {

QStringList describe(const ChangeSet &changes, const Contents &outcome, const Snapshot &files,
                     const Pack &pack) {
    QStringList lines;
    Contents rest = outcome;
    for (const Change &change : changes.changes) {
        if (const auto *move = std::get_if<MoveFile>(&change.action)) {
            const bool sameFolder = folderOf(move->target) == folderOf(change.file);
            lines << CreatureDialog::tr("Moves %1 to %2")
                         .arg(pack.relativePath(change.file),
                              sameFolder ? fileNameOf(move->target) : pack.relativePath(move->target));
            rest.remove(change.file);
            rest.remove(move->target);
        }
    }
    for (const QString &file : rest.keys())
        lines << (files.exists(file) ? CreatureDialog::tr("Changes %1") : CreatureDialog::tr("Creates %1"))
                     .arg(pack.relativePath(file));
    return lines;
}

QString creatureFileAfter(const ChangeSet &changes) {
    const Change &first = changes.changes.first();
    const auto *move = std::get_if<MoveFile>(&first.action);
    return move ? move->target : first.file;
}

} // namespace

CreatureDialog::CreatureDialog(QWidget *parent, Snapshot files, QList<Pack> packs,
                               const QStringList &sourceFiles)
    : FormDialog(parent, tr("New creature"), tr("Create")),
      m_files(std::move(files)),
      m_packs(std::move(packs)),
      m_start(new QComboBox),
      m_pack(new QComboBox) {
    const Authoring::DialogOptions options = m_packs.first().game->authoring().dialogOptions();
    addStartingPoints();
    addTarget();
    m_model = addFile("model", tr("Model"), fileFilter(Text::tr("Models"), options.modelSuffixes));
    m_model->setPlaceholderText(
        tr("Drop a model here (%1), or add one later").arg(u'.' + options.modelSuffixes.join(", .")));
    m_rows->addRow(tr("Skin"), m_skin = new SkinChooser);
    addTexture();
    connect(m_skin, &SkinChooser::chosen, m_texture,
            [this](const QString &picture) { m_texture->setText(QDir::toNativeSeparators(picture)); });
    m_animations = addFile("animations", tr("Animations"), fileFilter(Text::tr("Animations"), {"json"}));
    m_rows->setRowVisible(m_rows->rowCount() - 1, options.takesAnimations);
    m_pack->setObjectName("pack");
    for (const Pack &candidate : std::as_const(m_packs))
        m_pack->addItem(candidate.game->layout().nameOf(m_files, candidate));
    m_pack->setAccessibleName(tr("In the pack"));
    QPushButton *another = linkButton(tr("New pack, or another game…"));
    another->setObjectName("another-pack");
    connect(another, &QPushButton::clicked, this, [this] { done(inNewPack); });
    QBoxLayout *packRow = row(nullptr, 12);
    packRow->addWidget(m_pack, 1);
    packRow->addWidget(another);
    m_rows->addRow(tr("In the pack"), packRow);
    finishRows();
    // It takes up what the panel beside it is taller by, and gives way to remarks on a low screen.
    m_list->setMaximumHeight(QWIDGETSIZE_MAX);
    m_list->setMinimumHeight(fontMetrics().height() * 4);
    if (!options.afterCreating.isEmpty())
        m_rows->addRow(wrappingLabel(options.afterCreating.toString(), "dim"));
    addAside(m_import = new ImportPanel(options.takesVariants));
    connect(m_import, &ImportPanel::variantsChanged, this, &CreatureDialog::plan);

    setAcceptDrops(true);
    for (QLineEdit *line : findChildren<QLineEdit *>())
        line->setAcceptDrops(false);
    for (QLineEdit *line : {m_model, m_texture, m_animations})
        connect(line, &QLineEdit::textChanged, this, &CreatureDialog::plan);
    for (QComboBox *box : {m_start, m_pack})
        connect(box, &QComboBox::currentIndexChanged, this, &CreatureDialog::plan);
    // Until the author has typed a name, it follows the model's file.
    connect(m_model, &QLineEdit::textChanged, this, [this](const QString &path) {
        QString name = nameOfModel(path);
        if (!m_name->isModified() && !name.isEmpty() && QFileInfo(path).isFile())
            m_name->setText(name.replace(0, 1, name.front().toUpper()));
    });
    connect(m_model, &QLineEdit::editingFinished, this, [this] {
        if (!modelInFolder(m_model->text()).isEmpty())
            takeFiles({m_model->text()});
    });
    takeFiles(sourceFiles);
    plan();
}

CreatureDialog::CreatureDialog(QWidget *parent, Snapshot files, const Creature &original, Purpose purpose,
                               const std::optional<Pack> &into)
    : FormDialog(parent,
                 purpose == Purpose::Rename   ? tr("Rename creature")
                 : purpose == Purpose::Derive ? tr("New variant")
                                              : tr("Duplicate creature"),
                 purpose == Purpose::Rename   ? tr("Rename")
                 : purpose == Purpose::Derive ? tr("Create")
                                              : tr("Duplicate")),
      m_files(std::move(files)),
      m_packs{into.value_or(original.pack)},
      m_original(original),
      m_purpose(purpose) {
    if (purpose == Purpose::Derive) {
        addTexture();
        m_texture->setPlaceholderText(tr("The parent's, or choose another skin"));
        connect(m_texture, &QLineEdit::textChanged, this, &CreatureDialog::plan);
    }
    finishRows();
    const QString name = original.pack.game->layout().nameOf(m_files, original);
    m_name->setText(purpose == Purpose::Rename ? name : name + " 2");
    if (purpose == Purpose::Rename)
        addWarnings({original.pack.game->authoring().dialogOptions().renameWarning.arg(original.id)});
}

void CreatureDialog::addTexture() {
    m_texture = addFile("texture", tr("Texture"), fileFilter(Text::tr("Pictures"), textureSuffixes()));
}

void CreatureDialog::finishRows() {
    setMinimumWidth(fontMetrics().averageCharWidth() * 104);
    m_rows->addRow(m_list = new ChangeList(m_original ? 14 : 9));
    m_rows->addRow(m_remark = wrappingLabel({}, "warning"));
    m_remark->setObjectName("remark");
    // Without names of their own, the hidden field only suggests an id.
    m_hasNames = m_packs.first().game->authoring().dialogOptions().hasNames;
    m_rows->setRowVisible(m_name, m_hasNames);
    connect(m_name, &QLineEdit::textChanged, this, &CreatureDialog::plan);
    connect(m_id, &QLineEdit::textEdited, this, &CreatureDialog::plan);
}

void CreatureDialog::addStartingPoints() {
    const Authoring &authoring = m_packs.first().game->authoring();
    m_start->setObjectName("start");
    m_start->setMaxVisibleItems(20);
    QLabel *description = wrappingLabel({}, "dim");
    connect(m_start, &QComboBox::currentIndexChanged, description, [&authoring, description](int index) {
        description->setText(authoring.startingPoints().value(index).description.toString());
    });
    for (const Authoring::StartingPoint &start : authoring.startingPoints()) {
        m_start->addItem(start.label.toString(), start.id);
        m_start->setItemData(m_start->count() - 1, start.description.toString(), Qt::ToolTipRole);
    }
    // Room for two lines, so that the rows below stay where they are.
    description->setFixedHeight(fontMetrics().lineSpacing() * 2);
    description->setAlignment(Qt::AlignTop);
    m_rows->addRow(authoring.dialogOptions().startingPointLabel.toString(), m_start);
    m_rows->addRow(QString(), description);
}

void CreatureDialog::addTarget() {
    m_target = new QLineEdit;
    m_target->setObjectName("target");
    m_rows->insertRow(0, tr("Changes"), m_target);
    connect(m_target, &QLineEdit::textChanged, this, &CreatureDialog::plan);
}

bool CreatureDialog::hasTarget() const {
    return m_start && pack().game->authoring().startingPoints().value(m_start->currentIndex()).hasTarget;
}

void CreatureDialog::takeFiles(const QStringList &paths) {
    QStringList pictures;
    for (const QString &path : paths) {
        if (const QString inside = modelInFolder(path); !inside.isEmpty())
            m_model->setText(QDir::toNativeSeparators(inside));
        else if (holdsModel(path))
            m_model->setText(QDir::toNativeSeparators(path));
        else if (path.endsWith(".json", Qt::CaseInsensitive))
            m_animations->setText(QDir::toNativeSeparators(path));
        else
            pictures << path;
    }
    m_dropped += pictures;
    if (!m_reading.isBusy())
        takePictures();
}

void CreatureDialog::takePictures() {
    QStringList pictures = std::exchange(m_dropped, {});
    // `newt.png` is the usual skin, rather than `newt_albino.png`.
    std::ranges::stable_sort(pictures, {}, [](const QString &path) { return fileNameOf(path).size(); });
    const bool takesVariants = pack().game->authoring().dialogOptions().takesVariants;
    const bool hasTexture = !source().texture.isEmpty() || !m_import->preview().textureName.isEmpty();
    // One picture replaces the texture. Several are variants, if the model has a texture already.
    if (!pictures.isEmpty() && (!takesVariants || !hasTexture || pictures.size() == 1))
        m_texture->setText(QDir::toNativeSeparators(pictures.takeFirst()));
    pictures.removeAll(source().texture);
    if (takesVariants && !pictures.isEmpty())
        m_import->addVariants(pictures);
}

ModelSource CreatureDialog::source() const {
    ModelSource source = m_model->text().isEmpty() ? ModelSource() : ModelSource::beside(m_model->text());
    for (const auto &[line, path] :
         {std::pair(m_texture, &source.texture), {m_animations, &source.animations}})
        *path = line->text().isEmpty() ? *path : absolutePath(line->text());
    return source;
}

void CreatureDialog::dragEnterEvent(QDragEnterEvent *event) {
    acceptFiles(event);
}

void CreatureDialog::dropEvent(QDropEvent *event) {
    takeFiles(acceptFiles(event));
}

const Pack &CreatureDialog::pack() const {
    return m_packs[m_pack ? m_pack->currentIndex() : 0];
}

void CreatureDialog::suggestId(const QString &ofAmendment) {
    const QString suggested =
        hasTarget() ? ofAmendment : pack().game->authoring().suggestId(m_files, pack(), m_name->text());
    const bool renames = m_original && m_purpose == Purpose::Rename;
    if (renames && !m_hasNames)
        m_id->setText(m_original->id);
    else if (renames && m_original->id.contains(u':'))
        m_id->setText(m_original->id.section(u':', 0, 0) + u':' + suggested.section(u':', 1));
    else
        m_id->setText(suggested);
}

bool CreatureDialog::readSource() {
    const ModelSource chosen = source();
    const QStringList wanted{pack().key(), chosen.model, chosen.texture, chosen.animations};
    if (std::exchange(m_read, wanted) != wanted) {
        m_reading.cancel();
        m_reading.ask([files = m_files, into = pack(), chosen] {
            return chosen.model.isEmpty() ? Reading()
                                          : Reading{ImportPreview::of(files, into, chosen),
                                                    SkinChooser::picturesBeside(chosen.model)};
        });
        const QScopedValueRollback planning(m_isPlanning, true);
        m_reading.wait();
        if (m_reading.isBusy())
            m_import->showReading();
    }
    return !m_reading.isBusy();
}

void CreatureDialog::takeReading(const Reading &reading) {
    const ModelSource chosen = source();
    m_import->present(chosen.model, reading.preview);
    m_skin->setPictures(reading.skins);
    m_skin->setTexture(chosen.texture);
    m_rows->setRowVisible(m_skin, m_skin->hasChoice());
    for (const auto &[line, found] :
         {std::pair(m_texture, reading.preview.textureName), {m_animations, fileNameOf(chosen.animations)}})
        line->setPlaceholderText(found.isEmpty() ? tr("The model's own") : found);
    if (!m_isPlanning) {
        takePictures();
        plan();
    }
}

void CreatureDialog::plan() {
    m_awaitsPlan = false;
    m_planning.cancel();
    const Authoring &authoring = pack().game->authoring();
    if (m_target) {
        m_rows->setRowVisible(m_target, hasTarget());
        m_rows->setRowVisible(m_name, m_hasNames && !hasTarget());
    }
    if (hasTarget() && !m_target->completer()) {
        QList<Picker::Entry> targets;
        for (const QString &id : authoring.targets(m_files, pack()))
            targets << Picker::Entry{id, id};
        m_target->setCompleter(completerOf(targets, m_target));
    }
    const NewCreature amendment =
        hasTarget() ? authoring.amendment(m_files, pack(), m_target->text()) : NewCreature();
    if (!m_id->isModified())
        suggestId(amendment.id);
    NewCreature creature{m_id->text().trimmed(), m_name->text().trimmed()};
    if (m_original) {
        if (m_texture && !m_texture->text().isEmpty())
            creature.source.texture = absolutePath(m_texture->text());
        m_planning.ask(
            [subject = Subject(m_files, *m_original), purpose = m_purpose, into = pack(), creature] {
                const Authoring &own = into.game->authoring();
                return planOf(purpose == Purpose::Rename   ? own.rename(subject, creature)
                              : purpose == Purpose::Derive ? own.derive(subject, creature)
                                                           : duplicatingInto(subject, into, creature),
                              subject.files, into, false);
            });
    } else if (readSource()) {
        creature.startingPoint = m_start->currentData().toString();
        creature.target = amendment.target;
        creature.source = source();
        creature.variants = m_import->variants();
        const bool awaitsSkin = m_skin->hasChoice() && creature.source.texture.isEmpty();
        m_planning.ask([files = m_files, into = pack(), creature, awaitsSkin] {
            return planOf(into.game->authoring().create(files, into, creature), files, into,
                          !creature.source.model.isEmpty() && !awaitsSkin);
        });
    }
    m_planning.wait();
    if (m_reading.isBusy() || m_planning.isBusy()) {
        m_changes = ChangeSet(); // An earlier refusal is not about this.
        m_list->setEnabled(false);
        reconsider();
    }
}

CreatureDialog::Plan CreatureDialog::planOf(const Result<ChangeSet> &changes, const Snapshot &files,
                                            const Pack &pack, bool remarksOnModel) {
    const auto outcome = changes ? applyChanges(*changes, files) : changes.failure();
    if (!outcome)
        return {outcome.failure()};
    Plan made{changes, describe(*changes, *outcome, files, pack), changes->notes};
    made.changes->notes.clear();
    if (remarksOnModel)
        made.remarks.prepend(remarkOn(files.overlaid(*outcome), pack, creatureFileAfter(*changes)));
    made.remarks.removeAll(Text());
    return made;
}

void CreatureDialog::takePlan(const Plan &made) {
    m_changes = made.changes;
    m_list->setEnabled(true);
    m_list->clear();
    m_remark->setText(m_changes ? m_list->present(made.lines, made.remarks) : QString());
    m_rows->setRowVisible(m_remark, !m_remark->text().isEmpty());
    const bool wasAccepted = std::exchange(m_awaitsPlan, false);
    reconsider();
    if (wasAccepted && objection().isEmpty())
        accept();
}

void CreatureDialog::accept() {
    m_awaitsPlan = m_planning.isBusy();
    if (m_awaitsPlan)
        reconsider();
    else
        FormDialog::accept();
}

void CreatureDialog::done(int result) {
    m_reading.cancel();
    m_planning.cancel();
    FormDialog::done(result);
}

QString CreatureDialog::file() const {
    return creatureFileAfter(*m_changes);
}

Text CreatureDialog::objection() const {
    if (m_reading.isBusy())
        return Text::tr("Reading the model…");
    if (m_awaitsPlan)
        return Text::tr("Working out the files…");
    if (m_import && !m_import->preview().refusal.isEmpty() && !m_changes)
        return m_import->preview().refusal;
    if (m_skin && m_skin->hasChoice() && source().texture.isEmpty())
        return Text::tr("Several pictures lie beside the model. Choose its skin.");
    if (!m_hasNames && m_id->text().trimmed().isEmpty())
        return Text::tr("Give it an id.");
    if (hasTarget() && m_target->text().trimmed().isEmpty())
        return Text::tr("Choose the creature that it changes.");
    if (m_hasNames && !hasTarget() && m_name->text().trimmed().isEmpty())
        return Text::tr("Give it the name that players will see.");
    if (m_id->text().section(u':', -1).trimmed().isEmpty())
        return Text::tr("Type an id too, in the letters a to z.");
    if (m_purpose == Purpose::Rename && m_original && m_id->text().trimmed() == m_original->id)
        return m_hasNames ? Text::tr("Give it a new name or id.") : Text::tr("Give it a new id.");
    return m_changes ? Text() : m_changes.failure().message;
}

} // namespace bestiary
