#pragma once

#include "core/model/preview.h"
#include "core/model/scene.h"

#include <QWidget>

namespace bestiary {

class AnimationBar;
class AnimationGraph;
class DrawingArea;
class MenuView;
class Notice;
class StateBar;
class ViewportInput;
class ViewBar;
struct Pick;

/// A creature in 3D, between its view bar and its animation bar. It edits nothing: it reports gestures.
class Viewport : public QWidget {
    Q_OBJECT
public:
    explicit Viewport(QWidget *parent = nullptr);

    /// Cheap enough for every keystroke. The camera, the chosen clip and its time stay, and the
    /// animation bar poses the main actor.
    void setScene(Scene scene);
    /// The wiring that the state bar runs; null hides that bar. A state that is playing carries on with it.
    /// Call it before setScene().
    void setGraph(const std::shared_ptr<const AnimationGraph> &graph);
    /// Goes back to the chosen clip, at a standstill, if a state is playing.
    void leaveState();
    /// Zooms to the creature, from the same angle.
    void frame();
    /// Call when the scene, the bars and the notice are all set. The frame is then drawn while the rest of
    /// the window is brought up to date.
    void drawAhead();
    /// Switches on the overlays whose Overlay::Switch is `id`, and zooms to them.
    void showOverlay(const QString &id);

    /// Offers a game's menu pictures among the views. Other labels than before close the one that is shown.
    void setMenus(const QStringList &labels);
    /// Shows one of those in place of the scene; -1 goes back to the scene.
    void showMenu(int index);
    int shownMenu() const { return m_shownMenu; }
    /// Null while the scene is shown.
    MenuView *shownMenuView() const { return m_shownMenu < 0 ? nullptr : m_menuView; }

    /// Neither of these setters emits previewChanged().
    void setChoices(const QList<PreviewChoice> &choices);
    void setPreview(const Preview &preview);
    Preview preview() const;
    /// With the options that this creature does not offer, and that the next one may.
    Preview wantedPreview() const;
    Moment moment() const;
    /// Whether the scene is on the screen as it is now, or is out of sight.
    bool isDrawn() const;

    /// A banner under the canvas, with a button for each action. Empty text hides it.
    void setNotice(const QString &plainText, const QList<QAction *> &actions = {});
    void focusNotice();
    /// The fixed views, and the switches of the Show menu.
    QList<QAction *> viewActions() const;
    /// The entries of the Model menu, which is hidden without any.
    void setMenuActions(const QList<QAction *> &actions);

    /// Leaves only the canvas, for when there is little room.
    void setBare(bool bare);

    /// The canvas with its labels, and without the bars or the notice.
    QImage snapshot();

    QSize sizeHint() const override { return {760, 560}; }

signals:
    void previewChanged();
    /// Once, when a menu's picture is first asked for.
    void menuViewMade(bestiary::MenuView *view);
    /// shownMenuView() needs its picture.
    void menuShown();
    /// `value` is in the file's units. A drag ends with one of the next two signals.
    void handleMoved(const QString &id, double value);
    void handleReleased();
    void handleCancelled();
    void eyeRequested(float heightInBlocks);
    void headPicked(const QString &bone);
    /// Playing has passed a sound key of a clip or of a controller's state. Scrubbing fires none.
    void soundFired(const QString &shortName);
    /// After each frame; without OpenGL, after each setScene().
    void drawn();

private:
    void showMoment();
    void stopDrawing();
    void offerActionsFor(const Pick &part, const QPoint &position);
    void saveSnapshot();

    DrawingArea *m_area;
    ViewportInput *m_input;
    Notice *m_notice;
    ViewBar *m_viewBar;
    StateBar *m_stateBar;
    AnimationBar *m_animationBar;
    QWidget *m_underCanvas = nullptr; ///< The notice and the bars.
    QWidget *m_scenePage;             ///< All that a menu's picture takes the place of.
    MenuView *m_menuView = nullptr;
    QStringList m_menus;
    int m_shownMenu = -1;
    bool m_hasGraph = false;
};

} // namespace bestiary
