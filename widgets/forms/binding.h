#pragma once

#include "core/document/workspace.h"
#include "core/games/game.h"
#include "core/model/preview.h"
#include "widgets/controls/picker.h"

#include <QImage>

class QMenu;

namespace bestiary {

/// What every editor in a form shares. The form replaces `values` after each change.
struct FormContext {
    std::unique_ptr<Values> values;
    bool readOnly = false;
    bool isRefreshing = false;
    /// Carries out a change. By the time it returns, the form has been refreshed.
    std::function<void(const ChangeSet &, Gesture)> submit;
    /// Assigns the path of a file that has to be read, which a worker does. False if the author cancels.
    std::function<bool(const json::Pointer &, const QByteArray &json)> importFile;
    /// Takes back all that was submitted with a gesture.
    std::function<void(Gesture)> withdraw;
    /// Says under the field at an address why what was typed there is not taken. No reason clears that.
    std::function<void(const json::Pointer &, const Text &)> refuse;
    std::function<void()> refresh;
    /// Has the viewport show the creature with these choices.
    std::function<void(const Preview &)> preview;
    std::function<void(const json::Pointer &)> reveal;
    /// Leaves the form for a place in another file.
    std::function<void(const QString &file, json::Span)> goTo;
    /// Who else uses one of the creature's files. It is empty until that is known, which may take a moment.
    std::function<Text(const QString &file)> whyShared;
    std::function<void(const QString &file, bool forAll)> editForAll;
    /// A small picture of a creature. It is null until it is drawn, and then the form is refreshed.
    std::function<QImage(const Creature &)> thumbnail;

    const Summaries &summaries() const { return values->summaries(); }
    /// The ids that `field` can take, each under its name where it has one.
    QList<Picker::Entry> completions(const Field &field) const;
    /// Where a dialog for a file to import opens at first.
    QString importFolder() const;
};

/// Ties a widget to one field of whichever creature the form shows.
struct Binding {
    FormContext &form;
    const Field &field;
    json::Pointer address;
    bool isEntry = false; ///< Of a list or map, so that taking its value away takes its row away too.
    std::function<void(QMenu *)> moreActions; ///< Adds to the menu at the end of its row.

    Effective value() const { return form.values->at(address); }
    /// The object, list or map that holds it.
    Effective holder() const { return form.values->at(address.parent()); }
    /// As an entry of its list or map, or with an `offset`, a neighbour there.
    std::optional<Item> item(qsizetype offset = 0) const;
    /// What the game makes of its value, such as "ticks · 1 min".
    Text reading() const { return form.summaries().reading(*form.values, address); }
    Binding inner(const Field &part, const QString &token, bool entry = false) const {
        return {form, part, address / token, entry};
    }

    QString label() const;
    /// The help, the range, the default and the key.
    QString toolTip() const;
    /// Whether `target`, an address or a pointer into the file, is this field or lies inside it.
    bool covers(const json::Pointer &target) const;
    /// Takes those of `problems` that are about this field, or something inside it.
    Diagnostics claim(Diagnostics &problems) const;

    void assign(const QByteArray &json, Gesture gesture = Gesture::None) const;
    void reset(Gesture gesture = Gesture::None) const;
};

} // namespace bestiary
