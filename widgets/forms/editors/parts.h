#pragma once

#include "widgets/forms/binding.h"

class QLabel;
class QLayout;

// The pieces that editors are laid out with.
namespace bestiary {

/// The room for a field's label, which is the same for all so that the inputs line up.
int labelWidthIn(const QWidget *widget);
/// The label beside an input.
QLabel *fieldLabel(const Binding &binding);
/// The label above an editor of several rows.
QLabel *fieldCaption(const Binding &binding);
/// Holds a widget that is as wide as the form, clear of its scroll bar.
QLayout *inset(QWidget *widget);

} // namespace bestiary
