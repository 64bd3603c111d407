#include "app/window/model_pane.h"

#include "app/window/events_pane.h"
#include "app/window/menu_preview.h"
#include "app/window/session.h"
#include "core/games/body.h"
#include "core/games/origin.h"
#include "core/games/voices.h"
#include "core/operations/advice.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/small_widgets.h"
#include "widgets/dialogs/prompts.h"
#include "widgets/dialogs/stand_in_dialog.h"
#include "widgets/forms/editors/play_button.h"
#include "widgets/viewport/actor_overlays.h"
#include "widgets/viewport/viewport.h"

#include <QAction>
#include <QBoxLayout>
#include <QDir>

namespace bestiary {

ModelPane::ModelPane(Session &session)
    : m_session(session),
      m_viewport(new Viewport),
      m_events(new EventsPane(session, *m_viewport)),
      m_menuPreview(new MenuPreview(session, *m_viewport)),
      m_standIn(session.disk()),
      m_loading([this](const LoadedCreature &loaded) { take(loaded); }),
      m_fit(makeAction("fit", tr("Fit to model"), [this] { proposeFit(true); })),
      m_applyFit(makeAction("apply-fit", tr("Apply"),
                            [this] {
                                const ChangeSet changes =
                                    fitting(subject(), m_viewport->preview(), m_proposal.value_or(Fit()));
                                proposeFit(false);
                                m_session.apply(changes);
                            })),
      m_cancelFit(makeAction("cancel-fit", tr("Cancel"), [this] { proposeFit(false); })),
      m_load(makeAction("load-model", tr("Load model…"), [this] { chooseModel(); })),
      m_adjust(makeAction("adjust-model", tr("Scale and facing…"), [this] { adjustStandIn(); })),
      m_unload(makeAction("unload-model", tr("Stop previewing"), [this] { setStandIn(std::nullopt); })) {
    m_fit->setToolTip(tr("Proposes a hitbox sized to the body, with the eye in the head."));
    m_cancelFit->setShortcut(Qt::Key_Escape);
    addAction(m_cancelFit);
    column(this)->addWidget(m_events);
    setFocusProxy(m_viewport);
    m_chooseHead = makeAction("choose-head", tr("Another head…"), [this] { chooseHead(); });
    m_pen = makeAction("show-pen", tr("Show pen"), [this] { m_viewport->showOverlay("pen"); });
    m_reshapeFit = makeAction("reshape-fit", {}, [this] {
        m_keepsSquare = !m_keepsSquare;
        refreshScene();
    });
    m_reshapeFit->setToolTip(
        tr("The hitbox does not turn with the creature, so a square one suits any facing."));
    makeRiderActions();
    makeImportActions();
    m_viewport->setMenuActions({m_fit, m_update, m_load, m_adjust, m_adopt, m_unload});
    connect(m_viewport, &Viewport::previewChanged, this, &ModelPane::refreshScene);
    connect(m_events, &EventsPane::previewChanged, this, &ModelPane::refreshScene);
    connect(m_viewport, &Viewport::drawn, this, [this] {
        if (m_shownFile.isEmpty())
            return;
        m_hasDrawn = true;
        m_session.finishOpening();
    });
    connect(m_viewport, &Viewport::soundFired, this, [this](const QString &shortName) {
        // A file that cannot be played is among the creature's problems.
        if (m_lastGood)
            std::ignore = playOneOf(m_lastGood->files, soundFilesOf(*m_lastGood, shortName));
    });
    connect(&m_standIn, &StandInModel::loaded, this, &ModelPane::askForScene);
    m_slowLoading.setSingleShot(true);
    m_slowLoading.setInterval(300);
    connect(&m_slowLoading, &QTimer::timeout, this, [this] {
        if (!m_proposing) // Its buttons stay where they are.
            m_viewport->setNotice(tr("Reading the model…"),
                                  m_standIn.isLoading() ? QList{m_unload} : QList<QAction *>());
    });
    connectGestures();
}

QAction *ModelPane::makeAction(const QString &name, const QString &text, const std::function<void()> &run) {
    auto *action = new QAction(text, this);
    action->setObjectName(name);
    connect(action, &QAction::triggered, this, run);
    return action;
}

void ModelPane::makeRiderActions() {
    m_rider = makeAction("show-rider", tr("Show rider"), [this] {
        m_viewport->showOverlay(riderSwitchId);
        m_viewport->showOverlay("ability");
    });
    m_fitBack = makeAction("fit-back", {}, [this] {
        m_endsAtBack = !m_endsAtBack;
        refreshScene();
    });
    m_fitBack->setToolTip(tr("A rider sits on top of the hitbox."));
}

bool ModelPane::importFrom(const QString &file) {
    auto changes =
        waiting::read<ChangeSet>(this, tr("Reading the model…"), [now = subject(), file](Progress &) {
            return now.game().authoring().importModel(now, sourceOf(now.creature.pack.roots, file));
        });
    if (!changes)
        return false;
    QStringList notes;
    for (const Text &note : std::exchange(changes->notes, {}))
        notes << note.toString();
    return (notes.isEmpty() || prompts::confirm(this, changes->label.toString(), notes, tr("Update"),
                                                prompts::Stakes::Harmless)) &&
           m_session.apply(*changes);
}

void ModelPane::makeImportActions() {
    const auto previewed = [this] { return m_standIn.current().value_or(StandIn()).file; };
    m_update = makeAction("update-model", tr("Update from model"), [this] {
        const QString project = m_origin.value_or(Authoring::Origin()).file;
        if (mayFollow(m_creature.pack.roots, project) ||
            prompts::confirm(this,
                             tr("The pack names this project, which lies outside it. Read it into the pack?"),
                             {QDir::toNativeSeparators(project)}, tr("Update")))
            importFrom(project);
    });
    m_adopt = makeAction("adopt-model", tr("Use in the pack"), [this, previewed] {
        if (importFrom(previewed()))
            setStandIn(std::nullopt);
    });
    m_create = makeAction("creature-from-model", tr("New creature from it…"), [this, previewed] {
        const QString file = previewed();
        setStandIn(std::nullopt);
        emit newCreatureRequested(file);
    });
    connect(&m_session.disk(), &DiskWatcher::fileChanged, this, [this] {
        if (m_origin && m_session.files().exists(m_creature.file))
            refreshScene();
    });
}

void ModelPane::connectGestures() {
    connect(m_viewport, &Viewport::handleMoved, this, [this](const QString &handle, double value) {
        m_session.apply(body().drag(subject(), m_viewport->preview(), handle, value), m_drag);
    });
    connect(m_viewport, &Viewport::handleReleased, this, [this] { m_drag = newGesture(); });
    connect(m_viewport, &Viewport::handleCancelled, this,
            [this] { m_session.workspace().cancel(std::exchange(m_drag, newGesture())); });
    connect(m_viewport, &Viewport::eyeRequested, this, [this](float height) {
        ChangeSet changes = body().resize(subject(), m_viewport->preview(), {.eyeHeight = height});
        changes.label = Text::tr("Move the eye");
        m_session.apply(changes);
    });
    connect(m_viewport, &Viewport::headPicked, this, &ModelPane::takeAsHead);
}

QList<QAction *> ModelPane::viewActions() const {
    QList<QAction *> actions = m_viewport->viewActions();
    if (m_events->showAction()->isEnabled())
        actions << m_events->showAction();
    return actions;
}

QAction *ModelPane::menuFrameAction() const {
    return m_menuPreview->showAction();
}

Subject ModelPane::subject() const {
    return {m_session.files(), m_creature};
}

const Body &ModelPane::body() const {
    return m_creature.pack.game->body();
}

bool ModelPane::isEditable() const {
    return !subject().document->error && m_session.files().isWritable(m_creature.file);
}

bool ModelPane::hasDrawn() const {
    return m_hasDrawn && !isLoading() && m_viewport->isDrawn();
}

void ModelPane::present(const Creature &creature) {
    if (std::exchange(m_creature, creature).file != creature.file) {
        m_loading.cancel();
        m_viewport->leaveState();
        m_events->leaveCreature();
        m_lastGood.reset();
        m_origin.reset();
        m_proposing = false;
        m_endsAtBack = false;
        m_framesNext = true;
        m_headBone.clear();
        m_standIn.set(settings::standInFor(creature.file));
    }
    askForScene();
}

void ModelPane::putAside() {
    m_loading.cancel();
    m_slowLoading.stop();
    if (m_standIn.isLoading()) { // It is read again when the creature comes back.
        m_standIn.set(std::nullopt);
        m_creature.file.clear();
    }
    m_session.finishLoading(std::nullopt);
}

void ModelPane::askForScene() {
    if (!m_session.files().exists(m_creature.file))
        return;
    const Subject now = subject();
    if (!now.document->error || !m_lastGood) {
        m_framesNext |= !m_figure.model && m_lastGood && m_lastGood->document->error;
        m_lastGood = now;
    }
    m_session.startLoading();
    if (!m_slowLoading.isActive())
        m_slowLoading.start();
    if (m_standIn.isLoading())
        return m_loading.cancel();
    const LoadedCreature::Request request{*m_lastGood, m_viewport->wantedPreview(), m_standIn.figure(),
                                          m_proposing && isEditable(), m_headBone};
    m_loading.ask([request] { return LoadedCreature::of(request); });
}

void ModelPane::waitForModel() {
    m_standIn.wait();
    m_loading.wait();
    if (m_shownFile != m_creature.file)
        showNothing();
}

void ModelPane::refreshScene() {
    askForScene();
    waitForModel();
}

void ModelPane::take(const LoadedCreature &loaded) {
    const bool isLatest = !isLoading();
    if (!isLatest && loaded.built.scene.mainActor().figure.model != m_figure.model)
        m_session.learnFrom(loaded.subject.files);
    showScene(loaded);
    if (!isLatest)
        return m_slowLoading.start(); // A drag that the scene merely trails is not worth a notice.
    m_slowLoading.stop();
    if (std::exchange(m_focusesProposal, false) && m_proposal)
        m_viewport->focusNotice();
    m_session.finishLoading(m_creature);
}

void ModelPane::showScene(const LoadedCreature &loaded) {
    const bool editable = isEditable();
    Scene scene = loaded.built.scene;
    const bool hadModel = m_figure.model != nullptr;
    m_shownFile = m_creature.file;
    m_figure = scene.mainActor().figure;
    m_viewport->setChoices(loaded.choices);
    m_proposal = m_proposing ? loaded.fit : std::nullopt;
    if (m_proposal)
        propose(loaded, scene);
    if (!editable || m_proposal)
        scene.handles.clear();
    m_events->simplify(scene, loaded.subject.game());
    m_viewport->setGraph(loaded.graph);
    m_viewport->setScene(scene);
    m_menuPreview->present(loaded.subject, editable);
    m_events->present(*m_lastGood, editable);
    m_origin = loaded.origin;
    m_session.disk().follow(this, loaded.originFiles);
    enableActions(scene);
    showNotice(loaded);
    if (std::exchange(m_framesNext, false) || (!hadModel && m_figure.model))
        m_viewport->frame();
    m_viewport->drawAhead();
    emit measured(m_figure.model ? Text::tr("Model %1 × %2 × %3 blocks")
                                       .arg(loaded.size.x(), 2)
                                       .arg(loaded.size.y(), 2)
                                       .arg(loaded.size.z(), 2)
                                       .toString()
                                 : QString());
}

void ModelPane::showNothing() {
    if (m_lastGood)
        m_events->present(*m_lastGood, isEditable());
    if (!std::exchange(m_shownFile, {}).isEmpty()) {
        m_figure = {};
        m_proposal.reset();
        m_viewport->showMenu(-1);
        m_viewport->setChoices({});
        m_viewport->setGraph(nullptr);
        m_viewport->setScene({});
        m_viewport->setNotice({});
        emit measured({});
    }
    enableActions({});
}

void ModelPane::enableActions(const Scene &scene) {
    const bool editable = isEditable();
    m_fit->setEnabled(editable && m_figure.model);
    m_update->setEnabled(editable && m_origin);
    m_adopt->setEnabled(editable && m_standIn.current() && !m_creature.pack.isLoose);
    m_pen->setEnabled(scene.hasSwitch("pen"));
    m_rider->setEnabled(!scene.seats.isEmpty());
    m_rider->setText(scene.hasSwitch("ability") ? tr("Show rider and area") : tr("Show rider"));
    m_cancelFit->setEnabled(m_proposal.has_value());
    m_adjust->setEnabled(m_standIn.current().has_value());
    m_unload->setEnabled(m_standIn.current().has_value());
    m_menuPreview->showAction()->setEnabled(!m_shownFile.isEmpty());
}

void ModelPane::showNotice(const LoadedCreature &loaded) {
    const BuiltScene &built = loaded.built;
    if (m_proposal) {
        showProposal();
    } else if (const auto &standIn = m_standIn.current()) {
        const Text previewing =
            m_figure.model
                ? Text::tr("Previewing %1, which is not part of the pack.").arg(fileNameOf(standIn->file))
                : built.whyNoModel;
        const bool holdsCubes = std::ranges::any_of(
            m_lastGood->game().authoring().dialogOptions().modelSuffixes, [&](const QString &suffix) {
                return standIn->file.endsWith(suffix.section(u'.', -1), Qt::CaseInsensitive);
            });
        m_viewport->setNotice(
            Text::joined({previewing, built.textureProblem, loaded.standInAdvice}, " ").toString(),
            !m_figure.model ? QList{m_load, m_unload}
            : holdsCubes    ? QList{m_adopt, m_create, m_adjust, m_unload}
                            : QList{m_adjust, m_unload});
    } else if (m_origin && m_origin->hasChanged) {
        m_viewport->setNotice(
            tr("%1 has changed since the pack was last updated from it.").arg(fileNameOf(m_origin->file)),
            {m_update});
    } else if (!built.scene.mainActor().hitbox && !m_lastGood->document->error) {
        const bool canFit = m_fit->isEnabled();
        m_viewport->setNotice(
            Text::joined({Text::tr("The hitbox is not set, or its size is not valid."), built.remark}, " ")
                .toString(),
            canFit ? QList{m_fit} : QList<QAction *>());
    } else if (!m_figure.model) {
        m_viewport->setNotice(built.whyNoModel.toString(), {m_load});
    } else {
        m_viewport->setNotice(Text::joined({built.textureProblem, built.remark}, " ").toString());
    }
}

void ModelPane::setStandIn(const std::optional<StandIn> &standIn) {
    m_viewport->showMenu(-1);
    settings::setStandIn(m_creature.file, standIn);
    m_loading.cancel();
    m_standIn.set(standIn);
    m_framesNext = true;
    refreshScene();
}

void ModelPane::loadModel(const QString &file) {
    const StandIn standIn = settings::lastUseOf(absolutePath(file));
    const auto model = waiting::read<Result<ModelFile>>(
        this, tr("Reading the model…"), [standIn](Progress &) { return loadModelFile(standIn.file); });
    if (!model)
        return;
    m_standIn.set(standIn, *model);
    setStandIn(standIn);
}

void ModelPane::chooseModel() {
    const QString filter = fileFilter(Text::tr("Models"), modelSuffixes());
    const QString file =
        file_dialogs::openFile({this, "model", tr("Load model"), filter, m_creature.pack.roots.last(),
                                m_standIn.current().value_or(StandIn()).file});
    if (!file.isEmpty())
        loadModel(file);
}

void ModelPane::showPreview(const Preview &wanted) {
    Preview preview = m_viewport->preview();
    preview.insert(wanted);
    m_viewport->showMenu(-1);
    m_viewport->setPreview(preview);
    refreshScene();
}

void ModelPane::adjustStandIn() {
    const std::optional<StandIn> before = m_standIn.current();
    StandInDialog dialog(this, before.value_or(StandIn()));
    connect(&dialog, &StandInDialog::changed, this, [this](const StandIn &standIn) { setStandIn(standIn); });
    if (dialog.exec() != QDialog::Accepted)
        setStandIn(before);
}

} // namespace bestiary
