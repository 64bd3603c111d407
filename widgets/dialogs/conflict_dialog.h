#pragma once

#include "core/pack/files.h"

#include "widgets/controls/keyboard.h"

class QCheckBox;

namespace bestiary {

/// Shows how a file on disk differs from its unsaved version, and asks which is to stay.
class ConflictDialog : public Dialog {
    Q_OBJECT
public:
    enum class Choice { Mine, Theirs, Neither };

    struct Conflict {
        QString name;
        Content theirs;
        Content mine;
    };

    /// `keepVerb` labels the choice of one's own version. `others` more files wait for the same question.
    ConflictDialog(QWidget *parent, const Conflict &conflict, const QString &keepVerb, qsizetype others);

    Choice ask();
    bool appliesToOthers() const;

private:
    QCheckBox *m_forAll;
    Choice m_choice = Choice::Neither;
};

} // namespace bestiary
