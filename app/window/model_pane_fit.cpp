// The part of ModelPane that proposes a hitbox.
#include "app/window/model_pane.h"
#include "core/games/body.h"
#include "core/operations/advice.h"
#include "widgets/controls/picker.h"
#include "widgets/viewport/actor_overlays.h"
#include "widgets/viewport/viewport.h"

#include <QAction>

#include <algorithm>
#include <cmath>

namespace bestiary {

void ModelPane::proposeFit(bool proposing) {
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    m_proposing = m_focusesProposal = proposing;
    refreshScene();
    if (!m_proposal && hadFocus)
        setFocus();
}

void ModelPane::propose(const LoadedCreature &loaded, Scene &scene) {
    const auto shape = body().shape(loaded.subject, m_viewport->preview());
    const bool seatsOnTop = shape && shape->seatIsTopOfBox;
    const std::optional<Fit> &toBack = loaded.fitToBack;
    const bool differs = toBack && std::abs(toBack->height - m_proposal->height) > 0.02F;
    m_back = differs ? std::optional(toBack->height) : std::nullopt;
    if (differs && m_endsAtBack)
        m_proposal = toBack;
    if (!shape || !shape->isFreeBox || m_keepsSquare)
        m_proposal->snug = Box::standing(m_proposal->width, m_proposal->height);
    scene.overlays << proposalOverlay({m_proposal->snug, m_proposal->eyeHeight});
    if (seatsOnTop)
        scene.seats = {Seat{{0, m_proposal->height, 0}}};
}

void ModelPane::showProposal() {
    const auto shape = body().shape(*m_lastGood, m_viewport->preview());
    const double scale = shape ? shape->scale : 1;
    const Text head = m_proposal->headIsCertain
                          ? Text::tr("The head is “%1”; click another part to change that.")
                          : Text::tr("The head is guessed to be “%1”; click another part to change that.");
    const bool isFree = shape && shape->isFreeBox;
    const QVector3D size = m_proposal->snug.size() / float(scale);
    const bool takesEye = !shape || std::ranges::any_of(shape->handles, &Handle::onEyePlane);
    const Text sizes = (isFree     ? Text::tr("Proposed: width %1, length %4, height %2, eye %3.")
                        : takesEye ? Text::tr("Proposed: width %1, height %2, eye %3.")
                                   : Text::tr("Proposed: width %1, height %2."))
                           .arg(size.x(), 2)
                           .arg(size.y(), 2)
                           .arg(m_proposal->eyeHeight / scale, 2)
                           .arg(size.z(), 2);
    m_reshapeFit->setText(m_keepsSquare ? tr("Follow the body") : tr("Keep it square"));
    m_fitBack->setText(m_endsAtBack ? tr("Height of the body") : tr("Height of the back"));
    QList actions{m_applyFit, m_chooseHead, m_cancelFit};
    if (isFree || m_back)
        actions.insert(1, isFree ? m_reshapeFit : m_fitBack);
    const Text rider = m_back ? riderFault(m_proposal->height, *m_back) : Text();
    m_viewport->setNotice(Text::joined({sizes, rider, head.arg(m_proposal->headBone)}, " ").toString(),
                          actions);
}

void ModelPane::takeAsHead(const QString &bone) {
    m_headBone = bone;
    proposeFit(true);
}

void ModelPane::chooseHead() {
    Picker::Options options{tr("Search the bones")};
    for (const Bone &bone : m_figure.model->bones)
        options.entries << Picker::Entry{bone.name, bone.name};
    std::ranges::stable_partition(options.entries, [&](const Picker::Entry &entry) {
        return m_proposal && entry.id == m_proposal->headBone;
    });
    auto *picker = new Picker(this, options, [this](const QString &bone) { takeAsHead(bone); });
    picker->popUp(mapToGlobal(rect().center()), 280);
}

} // namespace bestiary
