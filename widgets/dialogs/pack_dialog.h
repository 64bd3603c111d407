#pragma once

#include "core/games/game.h"
#include "widgets/dialogs/form_dialog.h"

class QBoxLayout;
class QComboBox;
class QPushButton;

namespace bestiary {

/// A pack's game, name, description, icon and game versions.
class PackDialog final : public FormDialog {
    Q_OBJECT
public:
    /// For the settings of an existing pack.
    PackDialog(QWidget *parent, const Game &game, const PackSettings &settings);
    /// For a new pack, for any of `games`. The first is chosen to begin with.
    PackDialog(QWidget *parent, const QList<const Game *> &games, const QString &location);

    const Game &game() const;

    PackSettings settings() const;
    /// The folder of a new pack.
    QString root() const;
    /// Takes a picture in any format that textures can have.
    void loadIcon(const QString &path);

private:
    PackDialog(QWidget *parent, const QList<const Game *> &games, const PackSettings &settings,
               const QString &location);

    Text objection() const override;
    /// Shows the rows that the chosen game has.
    void showGame(const QStringList &versions);
    void setIcon(const QByteArray &png);

    QList<const Game *> m_games;
    QComboBox *m_game = nullptr;
    QWidget *m_versions = nullptr;
    QBoxLayout *m_iconRow;
    QLineEdit *m_name;
    QLineEdit *m_description;
    QLineEdit *m_location = nullptr;
    QLabel *m_iconView;
    QPushButton *m_removeIcon;
    QByteArray m_icon;
};

} // namespace bestiary
