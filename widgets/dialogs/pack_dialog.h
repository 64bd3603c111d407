#pragma once

#include "core/games/authoring.h"
#include "widgets/dialogs/form_dialog.h"

class QPushButton;

namespace bestiary {

/// A pack's name, description, icon and game versions.
class PackDialog final : public FormDialog {
    Q_OBJECT
public:
    /// With a `location` it is for a new pack, and also asks where that goes.
    PackDialog(QWidget *parent, const Authoring &authoring, const PackSettings &settings,
               const QString &location = {});

    PackSettings settings() const;
    /// The folder of a new pack.
    QString root() const;
    /// Takes a picture in any format that textures can have.
    void loadIcon(const QString &path);

private:
    Text objection() const override;
    void setIcon(const QByteArray &png);

    QLineEdit *m_name;
    QLineEdit *m_description;
    QLineEdit *m_location = nullptr;
    QLabel *m_iconView;
    QPushButton *m_removeIcon;
    QByteArray m_icon;
};

} // namespace bestiary
