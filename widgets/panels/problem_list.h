#pragma once

#include "core/report/diagnostic.h"

#include <QListView>

class QStringListModel;

namespace bestiary {

/// One line for each problem: severity, message, a link to its fix, and its place.
/// A click or Enter goes to the place; the link, or Ctrl+Enter, applies the fix.
class ProblemList : public QListView {
    Q_OBJECT
public:
    explicit ProblemList(QWidget *parent = nullptr);

    /// While `isChecking`, an empty list does not yet mean that there are none.
    void present(const Diagnostics &problems, bool isChecking = false);
    const Diagnostics &problems() const { return m_problems; }
    /// Where a row's fix link is, in the viewport; empty when it has none.
    QRect linkRect(int row) const;

signals:
    void chosen(const bestiary::Diagnostic &problem);
    void fixChosen(const bestiary::ChangeSet &fix);

protected:
    void paintEvent(QPaintEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    class Delegate;
    void activate(int row, bool fix);

    Diagnostics m_problems;
    bool m_isChecking = false;
    QStringListModel *m_messages;
    bool m_isSecondClick = false;
};

} // namespace bestiary
