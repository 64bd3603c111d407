#pragma once

#include "app/window/loaded_creature.h"
#include "app/window/stand_in_model.h"
#include "core/document/workspace.h"
#include "core/model/fitting/fit.h"

#include <QTimer>
#include <QWidget>

namespace bestiary {

class EventsPane;
class MenuPreview;
class Session;
class Viewport;

/// The viewport for the open creature: turns the creature into a scene, and gestures into change sets.
class ModelPane : public QWidget {
    Q_OBJECT
public:
    explicit ModelPane(Session &session);

    /// Call after every change. While the text does not parse, the last good scene stays.
    /// It sets a worker going, and is to be followed by waitForModel().
    void present(const Creature &creature);
    /// Waits a moment. If that is not enough, nothing of another creature stays in sight.
    void waitForModel();
    /// Stops any reading, since no creature is open.
    void putAside();
    /// Shows a model file in the place of the creature's own, and remembers that.
    void loadModel(const QString &file);
    /// Makes these choices in the view bar, and keeps the others.
    void showPreview(const Preview &wanted);

    EventsPane &eventsPane() const { return *m_events; }
    QAction *fitAction() const { return m_fit; }
    QAction *loadAction() const { return m_load; }
    QAction *penAction() const { return m_pen; }
    QAction *riderAction() const { return m_rider; }
    QAction *menuFrameAction() const;
    /// Enabled while the creature's model is known to come from a file outside the pack.
    QAction *updateAction() const { return m_update; }
    QList<QAction *> viewActions() const;
    bool hasDrawn() const;

signals:
    /// Such as "Model 1.7 × 2.3 × 5.6 blocks"; empty without a model.
    void measured(const QString &text);
    void newCreatureRequested(const QString &modelFile);

private:
    QAction *makeAction(const QString &name, const QString &text, const std::function<void()> &run);
    void makeRiderActions();
    void makeImportActions();
    void connectGestures();
    Subject subject() const;
    const Body &body() const;
    bool isEditable() const;
    bool isLoading() const { return m_loading.isBusy() || m_standIn.isLoading(); }
    void askForScene();
    void refreshScene();
    void take(const LoadedCreature &loaded);
    void showScene(const LoadedCreature &loaded);
    void showNothing();
    void enableActions(const Scene &scene);
    void showNotice(const LoadedCreature &loaded);
    void setStandIn(const std::optional<StandIn> &standIn);
    bool importFrom(const QString &file);
    void chooseModel();
    void adjustStandIn();

    // In model_pane_fit.cpp.
    void proposeFit(bool proposing);
    void propose(const LoadedCreature &loaded, Scene &scene);
    void showProposal();
    void chooseHead();
    void takeAsHead(const QString &bone);

    Session &m_session;
    Viewport *m_viewport;
    EventsPane *m_events;
    MenuPreview *m_menuPreview;
    std::optional<Subject> m_lastGood;
    Creature m_creature;
    StandInModel m_standIn;
    EagerQuery<LoadedCreature> m_loading;
    QTimer m_slowLoading; ///< Until the author is told of it.
    QString m_shownFile;  ///< Whose scene the viewport has.
    bool m_framesNext = false;
    bool m_focusesProposal = false;
    Figure m_figure;
    bool m_proposing = false;
    bool m_keepsSquare = false;
    bool m_endsAtBack = false;
    std::optional<Fit> m_proposal;
    std::optional<float> m_back; ///< Its height, while the proposal would seat a rider.
    QString m_headBone;
    Gesture m_drag = newGesture();
    bool m_hasDrawn = false;
    QAction *m_fit;
    QAction *m_applyFit;
    QAction *m_cancelFit;
    QAction *m_load;
    QAction *m_adjust;
    QAction *m_unload;
    QAction *m_reshapeFit = nullptr;
    QAction *m_chooseHead = nullptr;
    QAction *m_pen = nullptr;
    QAction *m_rider = nullptr;
    QAction *m_fitBack = nullptr;
    QAction *m_update = nullptr;
    QAction *m_adopt = nullptr;
    QAction *m_create = nullptr;
    std::optional<Authoring::Origin> m_origin;
};

} // namespace bestiary
