#include "widgets/dialogs/creature_dialog.h"

#include "core/games/game.h"
#include "widgets/controls/basics.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace bestiary {

CreatureDialog::CreatureDialog(QWidget *parent, Snapshot files, Pack pack, std::optional<Creature> original)
    : FormDialog(parent, original ? tr("Duplicate creature") : tr("New creature"),
                 original ? tr("Duplicate") : tr("Create")),
      m_files(std::move(files)),
      m_pack(std::move(pack)),
      m_original(std::move(original)),
      m_name(addLine("name", tr("Name"), {})),
      m_id(addLine("id", tr("Id"), {})) {
    const Game &game = *m_pack.game;
    if (!m_original) {
        m_start = new QComboBox;
        m_start->setObjectName("start");
        for (const auto &[id, label] : game.authoring().startingPoints())
            m_start->addItem(label.toString(), id);
        m_rows->addRow(tr("Starting point"), m_start);
    }
    m_rows->addRow(tr("In the pack"), wrappingLabel(game.layout().nameOf(m_files, m_pack), "dim"));

    const auto followName = [this, &game] {
        if (!m_id->isModified())
            m_id->setText(game.authoring().suggestId(m_files, m_pack, m_name->text()));
    };
    connect(m_name, &QLineEdit::textChanged, this, followName);
    if (m_original)
        m_name->setText(tr("%1 copy").arg(game.layout().nameOf(m_files, *m_original)));
    followName();
}

Result<ChangeSet> CreatureDialog::changes() const {
    const NewCreature creature{m_id->text().trimmed(), m_name->text().trimmed(),
                               m_start ? m_start->currentData().toString() : QString()};
    const Authoring &authoring = m_pack.game->authoring();
    return m_original ? authoring.duplicate({m_files, *m_original}, creature)
                      : authoring.create(m_files, m_pack, creature);
}

Text CreatureDialog::objection() const {
    if (m_name->text().trimmed().isEmpty())
        return Text::tr("Give it the name that players will see.");
    const auto result = changes();
    return result ? Text() : result.failure().message;
}

} // namespace bestiary
