#pragma once

#include "core/report/diagnostic.h"
#include "widgets/theme/theme.h"

#include <QLabel>

class QBoxLayout;
class QDropEvent;
class QPushButton;
class QToolButton;

// Small pieces that every panel uses. Labels made here show markup from a pack as text.
namespace bestiary {

QLabel *plainLabel(const QString &text = {}, const QString &look = {});
/// A label that wraps, and never makes its panel wider.
QLabel *wrappingLabel(const QString &text = {}, const QString &look = {});
/// The least width at which it cuts off no word.
int widestWordIn(const QLabel *label);
QPushButton *linkButton(const QString &text = {});
QToolButton *iconButton(const QString &icon, const QString &name);
/// A layout without margins.
QBoxLayout *column(QWidget *parent = nullptr, int spacing = 0);
QBoxLayout *row(QWidget *parent = nullptr, int spacing = 6);

/// So that its neighbours stay where they are as it comes and goes.
void keepRoomWhenHidden(QWidget *widget);
/// Takes a widget out of sight now and deletes it later, which is safe from within its own signals.
void discard(QWidget *widget);

/// Accepts a drag or a drop of local files as a copy, so that they stay where they are, and returns them.
QStringList acceptFiles(QDropEvent *event);

/// Fits facts that are joined with " · " into `width`. Whole ones give way, from the side `mode`, before a
/// word is cut.
QString fittedFacts(const QString &facts, const QFontMetrics &metrics, int width, Qt::TextElideMode mode);

/// The first `most` of `lines`, and then one that says how many are left out.
QStringList abridged(const QStringList &lines, qsizetype most);
/// A share from 0 to 1 as "25%". The smaller it is, the more decimals it gets.
Text percentOf(double share);
/// For a file dialog: "Pictures (*.png *.tga)", and then all files.
QString fileFilter(const Text &kind, const QStringList &suffixes);

theme::Role colorOf(Severity severity);
/// Each severity has its own shape as well as its own colour.
QIcon iconOf(Severity severity);
/// For screen readers.
QString wordFor(Severity severity);

/// One line of text that gives way in the middle when there is no room.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const QString &look = {}, QWidget *parent = nullptr);
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace bestiary
