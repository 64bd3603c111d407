#include "widgets/trial/trial_player.h"

#include "core/operations/trial/narration.h"
#include "core/operations/trial/playback.h"
#include "widgets/controls/bar_buttons.h"
#include "widgets/controls/small_widgets.h"
#include "widgets/trial/pen_view.h"
#include "widgets/trial/trial_charts.h"
#include "widgets/trial/trial_log.h"
#include "widgets/viewport/bars/time_slider.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>

#include <cmath>

namespace bestiary {
namespace {

/// Skipping stops this long before something happens.
constexpr int runUp = 30;
/// At the fastest, each frame takes this many ticks, which is about as many as can be run in its time.
constexpr double ticksInFastestFrame = 2400;
constexpr double longestFrame = 0.25;

} // namespace

TrialPlayer::TrialPlayer(QWidget *parent)
    : QSplitter(Qt::Vertical, parent),
      m_pen(new PenView),
      m_log(new TrialLog),
      m_charts(new TrialCharts),
      m_restart(barButton({}, tr("Back to the start"))),
      m_play(barButton({}, {})),
      m_skip(barButton(tr("Skip ahead"), tr("Skip ahead"))),
      m_slider(new TimeSlider),
      m_clock(plainLabel({}, "dim")),
      m_speed(new QComboBox),
      m_follow(barButton(tr("Follow"), tr("Follow"))) {
    auto *stage = new QWidget;
    theme::setLook(stage, "canvas");
    QBoxLayout *above = column(stage);
    above->addWidget(m_pen, 1);
    above->addWidget(m_controls = makeControls());
    auto *story = new QWidget;
    QBoxLayout *below = row(story, 0);
    below->addWidget(m_log, 5);
    below->addWidget(m_charts, 6);
    addWidget(stage);
    addWidget(story);
    setHandleWidth(2);
    setCollapsible(0, false);
    setStretchFactor(0, 1);
    setSizes({1, 9 * fontMetrics().height()});
    setFocusProxy(m_pen);

    m_timer.setInterval(16);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &TrialPlayer::advance);
    connect(m_pen, &PenView::creatureChosen, this, &TrialPlayer::creatureChosen);
    connect(m_charts, &TrialCharts::momentChosen, this, [this](int tick) { seek(tick); });
    connect(m_log, &TrialLog::eventChosen, this,
            [this](const TrialEvent &event) { seek(event.tick, event.who); });
    connectControls();
    refreshControls();
}

TrialPlayer::~TrialPlayer() = default;

QWidget *TrialPlayer::makeControls() {
    m_restart->setIcon(theme::icon("reset"));
    m_restart->setToolTip(m_restart->accessibleName());
    m_play->setObjectName("play-trial");
    m_skip->setToolTip(tr("Go to just before the next hunt, death or rampage."));
    m_slider->setAccessibleName(tr("Time"));
    m_slider->setSingleStep(ticksPerSecond);
    m_slider->setPageStep(10 * ticksPerSecond);

    m_clock->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_speed->setAccessibleName(tr("Speed"));
    for (const double speed : {0.25, 1.0, 2.0, 4.0, 16.0, 64.0})
        m_speed->addItem(tr("%1×").arg(formatNumber(speed)), speed);
    m_speed->addItem(tr("Fastest"), 0.0);
    m_speed->setCurrentIndex(m_speed->findData(1.0));
    m_follow->setCheckable(true);
    m_follow->setChecked(m_pen->follows());
    m_follow->setToolTip(tr("Keep the camera on the action, instead of on the whole pen."));

    auto *controls = new QWidget;
    QBoxLayout *layout = row(controls);
    layout->setContentsMargins(10, 4, 10, 6);
    for (QWidget *part :
         std::initializer_list<QWidget *>{m_restart, m_play, m_skip, m_slider, m_clock, m_speed, m_follow})
        layout->addWidget(part, part == m_slider ? 1 : 0);
    return controls;
}

void TrialPlayer::connectControls() {
    connect(m_restart, &QToolButton::clicked, this, [this] { seek(0); });
    connect(m_play, &QToolButton::clicked, this, &TrialPlayer::togglePause);
    connect(m_skip, &QToolButton::clicked, this, [this] {
        if (const TrialEvent *event = nextAction())
            seek(event->tick - runUp, event->who);
    });
    connect(m_slider, &QSlider::valueChanged, this, [this](int tick) { seek(tick); });
    connect(m_follow, &QToolButton::clicked, m_pen, &PenView::setFollows);
    connect(m_pen, &PenView::followsChanged, m_follow, &QToolButton::setChecked);
}

void TrialPlayer::setTrial(const std::shared_ptr<const StagedTrial> &staged, From from) {
    const double time = m_playback && from == From::SameMoment ? m_playback->time() : 0;
    m_playback = std::make_unique<Playback>(staged);
    m_pen->setPlayback(m_playback.get());
    m_log->setTrial(staged);
    m_charts->setRecording(staged->recording);
    markEvents();
    seek(time);
}

void TrialPlayer::clear(const QString &whyNot) {
    m_pen->setPlayback(nullptr, whyNot);
    m_playback.reset();
    m_log->setTrial(nullptr);
    m_charts->setRecording(nullptr);
    m_slider->setMarks({});
    m_clock->clear();
    refreshControls();
}

void TrialPlayer::markEvents() {
    const StagedTrial &staged = m_playback->staged();
    const int ticks = std::max(1, staged.recording->ticks());
    constexpr double closest = 0.008;
    QList<TimeSlider::Mark> marks;
    for (const TrialEvent &event : staged.recording->events()) {
        const double place = double(event.tick) / ticks;
        if (opensAction(event.what) && (marks.isEmpty() || place - marks.last().place > closest))
            marks << TimeSlider::Mark{place, sentenceOf(event, *staged.arena, staged.names).toString()};
    }
    const QSignalBlocker notByHand(m_slider);
    m_slider->setRange(0, ticks);
    m_slider->setMarks(marks);
    m_clock->setMinimumWidth(fontMetrics().horizontalAdvance(clockOf(ticks) + " / " + clockOf(ticks)) + 4);
}

void TrialPlayer::setPaused(bool paused) {
    m_isPaused = paused;
    refreshControls();
}

void TrialPlayer::togglePause() {
    const bool wasPlaying = isPlaying();
    if (m_playback && m_playback->hasEnded())
        seek(0);
    setPaused(wasPlaying);
}

void TrialPlayer::seek(double tick, int entrant) {
    if (!m_playback)
        return;
    m_playback->seek(tick);
    m_pen->cutTo(entrant);
    showTime();
    refreshControls();
}

void TrialPlayer::advance() {
    const double seconds = std::min(double(m_sinceFrame.nsecsElapsed()) / 1e9, longestFrame);
    m_sinceFrame.restart();
    if (!m_slider->isSliderDown())
        step(seconds);
}

void TrialPlayer::step(double seconds) {
    const double speed = m_speed->currentData().toDouble();
    m_playback->play(speed > 0 ? seconds * speed * ticksPerSecond : ticksInFastestFrame);
    m_pen->showFrame(seconds);
    showTime();
    if (m_playback->hasEnded())
        refreshControls();
}

const TrialEvent *TrialPlayer::nextAction() const {
    if (!m_playback)
        return nullptr;
    const Recording &recording = *m_playback->staged().recording;
    const std::vector<TrialEvent> &events = recording.events();
    const auto later = events.begin() + qsizetype(recording.eventsBy(int(m_playback->time()) + 2 * runUp));
    const auto found = std::ranges::find_if(later, events.end(), opensAction, &TrialEvent::what);
    return found == events.end() ? nullptr : &*found;
}

void TrialPlayer::showTime() {
    const int tick = int(std::ceil(m_playback->time()));
    const QSignalBlocker notByHand(m_slider);
    m_slider->setValue(tick);
    m_clock->setText(clockOf(tick) + " / " + clockOf(m_slider->maximum()));
    m_log->setTime(tick);
    m_charts->setTime(m_playback->time());
    if (!m_skip->hasFocus()) // Or the keyboard would lose its place.
        m_skip->setEnabled(nextAction() != nullptr);
}

void TrialPlayer::refreshControls() {
    const bool plays = m_playback && !m_playback->hasEnded() && !m_isPaused && isVisible();
    if (plays && !m_timer.isActive()) {
        m_sinceFrame.start();
        m_timer.start();
    } else if (!plays) {
        m_timer.stop();
    }
    m_controls->setEnabled(m_playback != nullptr);
    showPlaying(m_play, plays);
}

void TrialPlayer::showEvent(QShowEvent *event) {
    QSplitter::showEvent(event);
    refreshControls();
}

void TrialPlayer::hideEvent(QHideEvent *event) {
    QSplitter::hideEvent(event);
    m_timer.stop();
}

void TrialPlayer::keyPressEvent(QKeyEvent *event) {
    if (event->key() == Qt::Key_Space)
        togglePause();
    else
        QSplitter::keyPressEvent(event);
}

} // namespace bestiary
