#pragma once

#include <QStringList>

class QWidget;

// What is wrong with the widgets in sight, a line for each fault.
namespace bestiary::testing {

/// Controls for which a screen reader has no name.
QStringList unnamedControls(QWidget *root);
/// Labels and buttons too small for their text, and whatever reaches past the side of its parent.
QStringList clippedText(QWidget *root);
/// Presses Tab until the focus has gone round `window`, and names the controls that it passed over.
QStringList missedByTab(QWidget *window);
/// Opens every section and entry of the forms in `root`, to this depth.
void unfold(QWidget *root, int levels);

} // namespace bestiary::testing
