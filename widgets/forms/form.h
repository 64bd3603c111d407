#pragma once

#include "widgets/controls/background_query.h"
#include "widgets/forms/binding.h"

#include <QWidget>

class QScrollArea;

namespace bestiary {

class Editor;
class Notes;
class OtherKeysSection;
class Section;

/// A creature or another file as a form, built from its schema. It changes nothing itself: it emits edited().
class Form : public QWidget {
    Q_OBJECT
public:
    /// A field that can be jumped to.
    struct Destination {
        json::Pointer address;
        QString label;
        QString trail; ///< Such as "Behaviour › Wander".
    };

    explicit Form(QWidget *parent = nullptr);
    ~Form() override;

    /// Offers `action` to sections whose schema asks for `name`. Call before the first present().
    void offerAction(const QString &name, QAction *action) { m_actions.insert(name, action); }

    /// Where editors get small pictures of creatures. Call showNewPictures() when it has more of them.
    void setThumbnails(std::function<QImage(const Creature &)> source);
    void showNewPictures();

    /// Updates the widgets in place. While the text does not parse, the last good state stays, read-only.
    void present(const Subject &subject, const Diagnostics &problems);
    /// While a worker reads the creature's model, a section that needs a large file is left for later.
    void setHurried(bool isHurried) { m_isHurried = isHurried; }
    /// Whether a section has been left so. The next present() without hurry completes it.
    bool isIncomplete() const { return m_isIncomplete; }
    /// While the JSON is shown instead, present() of the same file leaves the widgets as they are.
    void setCovered(bool isCovered) { m_isCovered = isCovered; }
    /// Opens, scrolls to and focuses the field at an address or a pointer into the file.
    void reveal(const json::Pointer &target);
    QList<Destination> destinations() const;
    /// The place in the file of the field that has the focus.
    std::optional<json::Pointer> lastFocused() const;
    /// Says under the field that has the focus why its edit could not be carried out.
    void showRefusal(const Text &reason);

signals:
    void edited(const bestiary::ChangeSet &changes, bestiary::Gesture gesture);
    /// The edits of this gesture are to be taken back.
    void withdrawn(bestiary::Gesture gesture);
    void previewRequested(const bestiary::Preview &preview);
    void fileRequested(const QString &file, bestiary::json::Span span);

private:
    using Sharing = QHash<QString, Text>; ///< whyShared() of each file that an editor has asked about.

    const Editor *focusedEditor() const;
    /// Returns false if `work` had to be left for later.
    bool attempt(const std::function<void()> &work);
    void placeProblems(const Subject &subject, const Diagnostics &problems);
    Text whyShared(const QString &file);
    void askWhoShares(BackgroundQuery<Sharing>::When when);
    void editForAll(const QString &file, bool forAll);
    void submit(const ChangeSet &changes, Gesture gesture);
    bool importAt(const json::Pointer &address, const QByteArray &json);
    void refuse(const json::Pointer &address, const Text &reason);
    void build();
    void refresh();
    void listDestinations(const json::Pointer &address, const QString &trail, QList<Destination> &all) const;

    FormContext m_context;
    Diagnostics m_problems;
    Diagnostics m_refusal; ///< Of what was last typed, until the file changes.
    Sharing m_sharing;
    BackgroundQuery<Sharing> m_sharingQuery;
    QSet<QString> m_editedForAll; ///< Until another creature is shown.
    bool m_showsPictures = false;
    bool m_isCovered = false;
    bool m_isHurried = false;
    bool m_isIncomplete = false;
    bool m_isBroken = false;
    bool m_isSwitching = false; ///< To another creature.
    QHash<QString, QAction *> m_actions;
    const Schema *m_builtFor = nullptr;
    QHash<const Schema *, QList<Section *>> m_putAside; ///< Hidden, for when their kind of file comes back.
    Notes *m_notes;
    QScrollArea *m_scroller;
    QWidget *m_sheet;
    QList<Section *> m_sections;
    OtherKeysSection *m_otherKeys = nullptr;
};

} // namespace bestiary
