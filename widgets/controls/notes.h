#pragma once

#include "core/report/diagnostic.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace bestiary {

/// The lines under a field: a remark, then each problem with a link to its fix. Hidden when there are none.
class Notes : public QWidget {
    Q_OBJECT
public:
    explicit Notes(QWidget *parent = nullptr);

    void present(const Diagnostics &problems, const QString &remark, bool fixable);

signals:
    void fixChosen(const bestiary::ChangeSet &fix);

private:
    struct Line {
        QWidget *widget;
        QLabel *icon;
        QLabel *message;
        QPushButton *link;
        ChangeSet fix;
    };

    void addLine();

    QLabel *m_remark = nullptr;
    QList<Line> m_lines;
};

} // namespace bestiary
