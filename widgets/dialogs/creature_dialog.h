#pragma once

#include "core/games/authoring.h"
#include "core/operations/import_preview.h"
#include "widgets/controls/eager_query.h"
#include "widgets/dialogs/form_dialog.h"
#include "widgets/dialogs/skin_chooser.h"

class QComboBox;

namespace bestiary {

class ChangeList;
class ImportPanel;

/// Names a creature that is to be made, duplicated or renamed, and lists the files that this will change.
/// The id follows the name until it is edited.
class CreatureDialog final : public FormDialog {
    Q_OBJECT
public:
    enum class Purpose { Duplicate, Derive, Rename };
    /// What exec() gives when the author wants the creature in a new pack instead.
    static constexpr int inNewPack = 2;

    /// A new creature in one of `packs`, at first the first. Files may be dropped on it.
    CreatureDialog(QWidget *parent, Snapshot files, QList<Pack> packs, const QStringList &sourceFiles);
    /// A duplicate goes into the pack `into`, or else into the original's.
    CreatureDialog(QWidget *parent, Snapshot files, const Creature &original, Purpose purpose,
                   const std::optional<Pack> &into = {});

    /// The step, and the creature's file after it. Valid once the dialog is accepted, which has shown its
    /// notes.
    const ChangeSet &changes() const { return *m_changes; }
    QString file() const;

    /// While a worker is still at the step, it takes effect when that is done.
    void accept() override;
    void done(int result) override;

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    /// What a worker reads of the chosen model.
    struct Reading {
        ImportPreview preview;
        QList<SkinChooser::Picture> skins;
    };
    struct Plan {
        Result<ChangeSet> changes;
        QStringList lines; ///< One for each file.
        QList<Text> remarks;
    };

    /// `remarksOnModel` adds what the game has to say of the creature's look.
    static Plan planOf(const Result<ChangeSet> &changes, const Snapshot &files, const Pack &pack,
                       bool remarksOnModel);
    void finishRows();
    void addStartingPoints();
    void addTarget();
    void addTexture();
    bool hasTarget() const;
    void takeFiles(const QStringList &paths);
    const Pack &pack() const;
    ModelSource source() const;
    void takePictures();
    void suggestId(const QString &ofAmendment);
    /// Whether the import panel has the chosen files. If not, plan() runs again once it has.
    bool readSource();
    void takeReading(const Reading &reading);
    void plan();
    void takePlan(const Plan &made);
    Text objection() const override;

    Snapshot m_files;
    QList<Pack> m_packs;
    std::optional<Creature> m_original;
    Purpose m_purpose = Purpose::Duplicate;
    bool m_hasNames = true;
    QLineEdit *m_name = addLine("name", tr("Name"), {});
    QLineEdit *m_id = addLine("id", tr("Id"), {});
    QLineEdit *m_target = nullptr;
    QLineEdit *m_model = nullptr;
    QLineEdit *m_texture = nullptr;
    QLineEdit *m_animations = nullptr;
    SkinChooser *m_skin = nullptr;
    ImportPanel *m_import = nullptr;
    QComboBox *m_start = nullptr;
    QComboBox *m_pack = nullptr;
    QLabel *m_remark = nullptr;
    ChangeList *m_list = nullptr;
    Result<ChangeSet> m_changes;
    QStringList m_read;    ///< The pack and the source's files that m_reading was last asked about.
    QStringList m_dropped; ///< Pictures, which wait until the model's own texture is known.
    bool m_isPlanning = false;
    bool m_awaitsPlan = false; ///< The author has accepted.
    EagerQuery<Reading> m_reading{[this](const Reading &reading) { takeReading(reading); }};
    EagerQuery<Plan> m_planning{[this](const Plan &made) { takePlan(made); }};
};

} // namespace bestiary
