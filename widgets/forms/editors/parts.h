#pragma once

#include "widgets/forms/binding.h"

class QLabel;
class QLayout;

// The pieces that several editors are made with.
namespace bestiary {

/// The room for a field's label, which is the same for all so that the inputs line up.
int labelWidthIn(const QWidget *widget);
/// The label beside an input.
QLabel *fieldLabel(const Binding &binding);
/// The label above an editor of several rows.
QLabel *fieldCaption(const Binding &binding);
/// Holds a widget that is as wide as the form, clear of its scroll bar.
QLayout *inset(QWidget *widget);

/// The emptiest value of a shape, for a field that cannot be left absent.
QByteArray blankOf(const Field &shape);

} // namespace bestiary
