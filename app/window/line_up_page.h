#pragma once

#include "core/games/creature.h"
#include "core/model/scene.h"
#include "widgets/controls/eager_query.h"

#include <QWidget>

class QToolButton;

namespace bestiary {

class LineUp;
class Session;

/// The line-up, with the buttons that choose who stands in it from every open pack and library.
class LineUpPage : public QWidget {
    Q_OBJECT
public:
    explicit LineUpPage(Session &session);

    /// Lines up `offered`, unless they are those of the last call, in which case the author's choice stays.
    void present(QList<Creature> offered);

signals:
    void chosen(const QString &file);

private:
    void pickOne(QWidget *button);
    void fillRemoveMenu();
    /// With its pack's name, where another in the line-up has the same.
    QStringList captions() const;
    void refresh();

    Session &m_session;
    LineUp *m_lineUp;
    QToolButton *m_remove;
    QStringList m_shown; ///< The creatures' files.
    QStringList m_offered;
    QStringList m_asked; ///< Those that m_loading was last asked for.
    EagerQuery<QList<Actor>> m_loading;
};

} // namespace bestiary
