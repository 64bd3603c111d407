#pragma once

#include "core/report/diagnostic.h"

#include <QListView>

namespace bestiary {

/// A row for each problem: severity, message, a link to its fix, and its place.
/// A click or Enter goes to the place; the link, or Ctrl+Enter, applies the fix.
class ProblemList : public QListView {
    Q_OBJECT
public:
    explicit ProblemList(QWidget *parent = nullptr);

    /// While `isChecking`, an empty list does not yet mean that there are none.
    void present(const Diagnostics &problems, bool isChecking = false);
    void setChecking(bool isChecking);
    bool isChecking() const { return m_isChecking; }
    /// Sound files can still make a creature that is not ready to play. An empty list then says so.
    void setUnready(bool isUnready);
    /// What stands in place of the rows when there are none.
    QString textWhenEmpty() const;
    const Diagnostics &problems() const;
    /// Where a row's fix link is, in the viewport; empty when it has none.
    QRect linkRect(int row) const;

signals:
    void chosen(const bestiary::Diagnostic &problem);
    void fixChosen(const bestiary::ChangeSet &fix);
    void explanationRequested(const QString &code);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    class Model;
    void activate(int row, bool fix);

    Model *m_model;
    bool m_isChecking = false;
    bool m_isUnready = false;
    bool m_isSecondClick = false;
};

} // namespace bestiary
