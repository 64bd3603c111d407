#pragma once

#include "core/operations/check.h"

#include <QStackedWidget>

class QMenu;

namespace bestiary {

class CreatureTable;
class LineUp;
class Session;

/// A whole pack at a glance, as a table or as a line-up. Only the page in sight is kept up to date.
class Overview : public QStackedWidget {
    Q_OBJECT
public:
    enum class Page { Table, LineUp };

    explicit Overview(Session &session);

    void present(Page page, const PackStatus &pack);

signals:
    void creatureChosen(const QString &file);

private:
    void makeLineUp();
    void fillMenu();
    void refreshLineUp();

    Session &m_session;
    PackStatus m_pack;
    CreatureTable *m_table;
    LineUp *m_lineUp = nullptr; ///< Made when first shown, since it costs an OpenGL context.
    QMenu *m_menu = nullptr;
    QStringList m_chosen;  ///< The files of those in the line-up.
    QStringList m_offered; ///< Those that the table last put forward.
};

} // namespace bestiary
