#include "widgets/viewport/viewport.h"

#include "widgets/theme/theme.h"
#include "widgets/viewport/animation_bar.h"
#include "widgets/viewport/canvas.h"
#include "widgets/viewport/notice.h"
#include "widgets/viewport/opengl.h"
#include "widgets/viewport/stage.h"
#include "widgets/viewport/view_bar.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGridLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QPainter>
#include <QSaveFile>

namespace bestiary {

Viewport::Viewport(QWidget *parent)
    : QWidget(parent),
      m_area(new QWidget),
      m_stage(new Stage(m_area)),
      m_notice(new Notice(m_area)),
      m_viewBar(new ViewBar(*m_stage)),
      m_animationBar(new AnimationBar) {
    setAccessibleName(tr("Viewport"));
    setAttribute(Qt::WA_StyledBackground);
    theme::setLook(this, "canvas");
    auto *stack = new QGridLayout(m_area);
    stack->setContentsMargins({});
    stack->addWidget(m_stage, 0, 0);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_viewBar);
    column->addWidget(m_area, 1);
    column->addWidget(m_animationBar);
    m_animationBar->hide();
    setFocusProxy(m_stage);

    connect(m_stage, &Stage::handleMoved, this, &Viewport::handleMoved);
    connect(m_stage, &Stage::handleReleased, this, &Viewport::handleReleased);
    connect(m_stage, &Stage::handleCancelled, this, &Viewport::handleCancelled);
    connect(m_stage, &Stage::partClicked, this, &Viewport::offerActionsFor);
    connect(&m_viewBar->choices(), &ChoiceControls::chosen, this, &Viewport::previewChanged);
    connect(m_viewBar, &ViewBar::copyRequested, this,
            [this] { QGuiApplication::clipboard()->setImage(snapshot()); });
    connect(m_viewBar, &ViewBar::saveRequested, this, &Viewport::saveSnapshot);
    connect(m_animationBar, &AnimationBar::momentChanged, this, [this] { m_stage->setMoment(moment()); });

    // A QOpenGLWidget that gets no context leaves its whole window black.
    if (const Result<> available = probeOpenGl())
        startDrawing();
    else
        explain(available.failure().message.toString());
}

Viewport::~Viewport() {
    delete m_canvas; // It looks at the stage's picture, so it goes first.
}

void Viewport::setScene(const Scene &scene) {
    m_animationBar->setClips(scene.figure.clips);
    m_animationBar->setVisible(m_canvas && scene.figure.model && !scene.figure.clips.isEmpty());
    m_stage->setScene(scene, moment());
    if (!m_canvas)
        QMetaObject::invokeMethod(this, &Viewport::drawn, Qt::QueuedConnection);
}

void Viewport::frame() {
    m_stage->frame();
}

void Viewport::setChoices(const QList<PreviewChoice> &choices) {
    m_viewBar->setChoices(choices);
}

void Viewport::setPreview(const Preview &preview) {
    m_viewBar->choices().setPreview(preview);
}

Preview Viewport::preview() const {
    return m_viewBar->choices().preview();
}

Moment Viewport::moment() const {
    return m_animationBar->moment();
}

void Viewport::setNotice(const QString &plainText, const QList<QAction *> &actions) {
    m_notice->set(plainText, actions);
}

void Viewport::setMenuActions(const QList<QAction *> &actions) {
    m_viewBar->setModelActions(actions);
}

QImage Viewport::snapshot() {
    if (!m_canvas)
        return {};
    QImage image = m_canvas->grabFramebuffer().convertToFormat(QImage::Format_RGB32);
    QPainter painter(&image);
    painter.setFont(m_stage->font());
    paintLabels(painter, m_stage->labels(), m_stage->grips(), {});
    return image;
}

void Viewport::startDrawing() {
    m_canvas = new Canvas(m_stage->picture());
    static_cast<QGridLayout *>(m_area->layout())->addWidget(m_canvas, 0, 0);
    m_canvas->lower();
    connect(m_stage, &Stage::pictureChanged, m_canvas, qOverload<>(&QWidget::update));
    // Queued, because both arrive in the middle of painting.
    connect(m_canvas, &Canvas::drawn, this, &Viewport::drawn, Qt::QueuedConnection);
    connect(m_canvas, &Canvas::failed, this, &Viewport::explain, Qt::QueuedConnection);
}

void Viewport::explain(const QString &reason) {
    delete std::exchange(m_canvas, nullptr);
    m_stage->hide();
    m_animationBar->hide();
    m_viewBar->disableDrawingControls();
    auto *label =
        new QLabel(reason + "\n\n" + tr("Editing, checking, saving and exporting all work without it."));
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignCenter);
    label->setMargin(24);
    theme::setLook(label, "dim");
    static_cast<QGridLayout *>(m_area->layout())->addWidget(label, 0, 0);
    label->lower();
}

void Viewport::offerActionsFor(const Pick &part, const QPoint &position) {
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const QString name = fontMetrics().elidedText(part.bone.simplified(), Qt::ElideMiddle, 300);
    menu->addAction(tr("Bone “%1”").arg(theme::plainCaption(name)))->setEnabled(false);
    menu->addSeparator();
    menu->addAction(tr("Put the eye here"), this, [this, part] { emit eyeRequested(part.point.y()); });
    menu->addAction(tr("Use as the head"), this, [this, part] { emit headPicked(part.bone); });
    menu->popup(position);
}

void Viewport::saveSnapshot() {
    const QImage image = snapshot();
    QFileDialog dialog(this, tr("Save the view"), {}, tr("PNG pictures (*.png)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("png");
    if (dialog.exec() != QDialog::Accepted)
        return;
    QSaveFile file(dialog.selectedFiles().value(0));
    if (file.open(QIODevice::WriteOnly) && image.save(&file, "png") && file.flush() && file.commit())
        return;
    QMessageBox message(QMessageBox::Warning, dialog.windowTitle(),
                        tr("%1 could not be saved: %2").arg(file.fileName(), file.errorString()),
                        QMessageBox::Ok, this);
    message.setTextFormat(Qt::PlainText);
    message.exec();
}

} // namespace bestiary
