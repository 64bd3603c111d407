#pragma once

#include "widgets/controls/background_query.h"

#include <QImage>
#include <QStackedWidget>

class QLabel;

namespace bestiary {

class Inspector;
class Session;

/// What stands in for the viewport while the open file is no creature: its form or text, or its picture.
class FilePane : public QStackedWidget {
    Q_OBJECT
public:
    /// What there is to show of a file that is not text.
    struct Glimpse {
        QImage picture;
        Text caption; ///< Empty for text.
    };

    /// Takes `inspector` for its own.
    FilePane(Session &session, Inspector *inspector);

    /// Call after every change.
    void present(const QString &file);
    Inspector &inspector() const { return *m_inspector; }

private:
    void showGlimpse(const Glimpse &glimpse);

    Session &m_session;
    Inspector *m_inspector;
    QLabel *m_picture;
    QLabel *m_caption;
    BackgroundQuery<Glimpse> m_reading; ///< A large picture.
};

} // namespace bestiary
