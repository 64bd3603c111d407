#include "widgets/viewport/bars/animation_bar.h"

#include "core/model/animation/clip_player.h"
#include "widgets/controls/bar_buttons.h"
#include "widgets/controls/small_widgets.h"
#include "widgets/theme/theme.h"
#include "widgets/viewport/bars/time_slider.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolTip>

#include <cmath>

namespace bestiary {
namespace {

constexpr int sliderSteps = 1000;
constexpr double endlessRange = 4; // Seconds on the slider, for an animation that has no length.

/// How much of their names all clips share, up to a dot: the "animation.dodo." of "animation.dodo.walk".
qsizetype sharedPrefix(const QList<Clip> &clips) {
    QString prefix = clips.value(0).name;
    for (const Clip &clip : clips)
        prefix.truncate(std::ranges::mismatch(std::as_const(prefix), clip.name).in1 - prefix.cbegin());
    return prefix.lastIndexOf(u'.') + 1;
}

QString warningsOf(const Animation &animation) {

    QStringList lines;
    for (const Text &warning : animation.warnings)
        lines << warning.toString();
    return abridged(lines, 8).join(u'\n');
}

} // namespace

AnimationBar::AnimationBar(QWidget *parent)
    : QWidget(parent),
      m_play(barButton({}, {})),
      m_list(new QComboBox),
      m_warnings(barButton({}, tr("Animation warnings"))),
      m_slider(new TimeSlider),
      m_reading(plainLabel({}, "dim")) {
    m_list->setAccessibleName(tr("Animation"));
    m_list->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_list->setMaximumWidth(22 * fontMetrics().averageCharWidth());
    m_list->setMaxVisibleItems(20);
    m_warnings->setIcon(theme::icon("warning", theme::Role::Warning));
    theme::setLook(m_warnings, "flat");
    m_slider->setAccessibleName(tr("Time"));
    m_slider->setRange(0, sliderSteps);
    m_slider->setSingleStep(sliderSteps / 100);
    m_slider->setPageStep(sliderSteps / 10);

    QBoxLayout *line = row(this);
    line->setContentsMargins(10, 4, 10, 8);

    line->addWidget(m_play);
    line->addWidget(m_list);
    line->addWidget(m_warnings);
    line->addWidget(m_slider, 1);
    line->addWidget(m_reading);
    line->addWidget(makeSpeedButton());

    m_timer.setInterval(16);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &AnimationBar::advance);
    connect(m_play, &QToolButton::clicked, this, [this] {
        if (m_player && m_player->hasEnded())
            return playState(m_player->activity().state);
        if (!m_player && m_playsOnce && !m_playing && m_time >= range())
            seek(0);
        setPlaying(!m_playing);
    });
    connect(m_list, &QComboBox::activated, this, [this](int row) {
        m_player.reset();
        m_chosen = row > 0 ? m_clips[row - 1].name : QString();
        showClip();
        seek(0);
    });
    connect(m_slider, &QSlider::valueChanged, this, &AnimationBar::scrub);
    connect(m_warnings, &QToolButton::clicked, this, [this] {
        QToolTip::showText(m_warnings->mapToGlobal(QPoint()), m_warnings->toolTip(), m_warnings);
    });
    showClip();
}

void AnimationBar::setClips(const QList<Clip> &clips) {
    const bool sameNames = std::ranges::equal(clips, m_clips, {}, &Clip::name, &Clip::name);
    if (sameNames && std::ranges::equal(clips, m_clips, {}, &Clip::animation, &Clip::animation) &&
        std::ranges::equal(clips, m_clips, {}, &Clip::playsOnce, &Clip::playsOnce))
        return;
    m_clips = clips;
    if (!sameNames) {
        m_list->clear();
        m_list->addItem(tr("Rest pose"));
        const qsizetype prefix = sharedPrefix(clips);
        for (const Clip &clip : clips) {
            m_list->addItem(clip.name.mid(prefix));
            m_list->setItemData(m_list->count() - 1, theme::plainToolTip(clip.name), Qt::ToolTipRole);
        }
    }
    if (!m_player)
        return showClip();
    showAnimation(m_animation);
    followState();
}

void AnimationBar::setGraph(const std::shared_ptr<const AnimationGraph> &graph) {
    m_graph = graph;
    if (!graph)
        return leaveState();
    if (m_player) {
        m_player->setGraph(graph);
        followState();
    }
}

void AnimationBar::playState(CreatureState state) {
    if (!m_graph)
        return;
    if (!m_player)
        m_player.emplace(m_graph);
    m_player->enter(state);
    m_play->setEnabled(true);
    setPlaying(true);
    advanceState(0);
}

void AnimationBar::leaveState() {
    if (!m_player)
        return;
    m_player.reset();
    setPlaying(false);
    showClip();
    seek(0);
}

QStringList AnimationBar::describeState() const {
    if (!m_player)
        return {};
    const AnimationFrame &frame = m_player->frame();
    const qsizetype prefix = sharedPrefix(m_clips);
    QStringList states;
    for (const auto &[name, state] : frame.controllers)
        states << (frame.controllers.size() > 1 ? tr("%1 (%2)").arg(state, name) : state);
    QStringList clips;
    for (const Moment &moment : frame.playing) {
        const auto clip = std::ranges::find(m_clips, moment.animation, &Clip::animation);
        clips << (clip == m_clips.end() ? moment.animation->name : clip->name.mid(prefix));
    }
    clips.removeDuplicates();

    QStringList lines;
    if (!states.isEmpty())
        lines << (m_graph->stateCaption.isEmpty() ? tr("Controller state: %1").arg(states.join(", "))
                                                  : m_graph->stateCaption.arg(states.join(", ")).toString());
    lines << (clips.isEmpty() ? tr("No clip plays") : tr("Playing: %1").arg(clips.join(", ")));
    if (const double speed = m_player->activity().speed; speed > 0 && m_graph->knowsSpeeds)
        lines << Text::tr("%1 blocks/s").arg(speed, 2).toString();
    for (const Text &fault : m_graph->faults)
        lines << fault.toString();
    return lines;
}

void AnimationBar::hideEvent(QHideEvent *) {
    m_timer.stop();
}

void AnimationBar::showEvent(QShowEvent *) {
    setPlaying(m_playing);
}

QToolButton *AnimationBar::makeSpeedButton() {
    const auto caption = [](double speed) { return tr("%1×").arg(formatNumber(speed)); };
    QToolButton *button = menuButton(caption(m_speed), tr("Speed"));
    button->setToolTip(button->accessibleName());
    auto *group = new QActionGroup(button);
    for (const double speed : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0}) {
        QAction *action = group->addAction(caption(speed));
        action->setCheckable(true);
        action->setChecked(speed == m_speed);
        connect(action, &QAction::triggered, this, [this, button, action, speed] {
            m_speed = speed;
            button->setText(action->text());
        });
    }
    button->menu()->addActions(group->actions());
    return button;
}

void AnimationBar::showClip() {
    auto clip = m_chosen ? std::ranges::find(m_clips, *m_chosen, &Clip::name) : m_clips.end();
    if (clip == m_clips.end() && m_chosen != QString())
        clip = std::ranges::find(m_clips, idleMoment(m_clips).animation, &Clip::animation);
    showAnimation(clip == m_clips.end() ? nullptr : clip->animation);
    if (m_playsOnce)
        m_time = std::min(m_time, range());
    m_play->setEnabled(m_animation != nullptr);
    setPlaying(m_playing && m_animation);
    showTime();
}

void AnimationBar::showAnimation(const std::shared_ptr<const Animation> &animation) {
    m_animation = animation;
    // Two names may share one animation, and then the list stays on the one that was chosen.
    auto clip = std::ranges::find_if(
        m_clips, [&](const Clip &one) { return one.animation == animation && one.name == m_chosen; });
    if (clip == m_clips.end())
        clip = std::ranges::find(m_clips, animation, &Clip::animation);
    const bool isListed = animation && clip != m_clips.end();
    m_playsOnce = isListed && clip->playsOnce;
    m_list->setCurrentIndex(isListed ? int(clip - m_clips.begin()) + 1 : animation ? -1 : 0);

    QList<TimeSlider::Mark> marks;
    for (const SoundKey &key : animation ? animation->sounds : std::vector<SoundKey>()) {
        if (key.time <= range())
            marks << TimeSlider::Mark{key.time / range(),
                                      tr("Sound “%1” at %2 s").arg(key.effect, formatNumber(key.time, 2))};
    }
    m_slider->setMarks(marks);

    const QString warnings = m_animation ? warningsOf(*m_animation) : QString();
    m_warnings->setToolTip(theme::plainToolTip(warnings));
    m_warnings->setAccessibleDescription(warnings);
    m_warnings->setVisible(!warnings.isEmpty());
    m_slider->setEnabled(isListed);
}

void AnimationBar::followState() {
    // Of clips with the same weight the last leads, since a gait is usually laid over the idle.
    Moment lead;
    for (const Moment &moment : m_player->frame().playing) {
        if (!lead.animation || moment.weight >= lead.weight)
            lead = moment;
    }
    if (lead.animation != m_animation)
        showAnimation(lead.animation);
    m_time = lead.time;
    showTime();
}

void AnimationBar::scrub(int step) {
    if (m_player && m_list->currentIndex() > 0)
        m_chosen = m_clips[m_list->currentIndex() - 1].name;
    m_player.reset();
    setPlaying(false);
    seek(range() * step / sliderSteps);
}

void AnimationBar::showTime() {
    const double time = moment().time;
    const double shown = time > range() ? std::fmod(time, range()) : time;
    const QSignalBlocker quiet(m_slider);
    m_slider->setValue(qRound(shown / range() * sliderSteps));
    const bool endless = !m_animation || m_animation->length <= 0;
    m_reading->setText(endless ? tr("%1 s").arg(time, 0, 'f', 2)
                               : tr("%1 / %2 s").arg(shown, 0, 'f', 2).arg(range(), 0, 'f', 2));
}

void AnimationBar::setPlaying(bool playing) {
    m_playing = playing;
    showPlaying(m_play, playing);
    m_clock.start();
    if (playing && isVisible())
        m_timer.start();
    else
        m_timer.stop();
}

void AnimationBar::advance() {
    const double seconds = m_speed * double(m_clock.restart()) / 1000;
    if (m_player)
        return advanceState(seconds);
    const double time = m_time + seconds;
    const auto animation = m_animation;
    for (const SoundKey &key : animation->sounds) {
        if (passesKey(key.time, m_time, time, m_playsOnce ? 0 : animation->length))
            emit soundFired(key.effect);
    }
    if (m_playsOnce && time >= range()) {
        setPlaying(false);
        return seek(range());
    }
    // Any other preview repeats, even what the game plays once.
    const bool over =
        m_animation->ending != Animation::Ending::Loop && m_animation->length > 0 && time > range();
    seek(over ? std::fmod(time, range()) : time);
}

void AnimationBar::advanceState(double seconds) {
    // After a stall, a short state is still shown rather than skipped.
    constexpr double longestFrame = 0.25;
    m_player->advance(std::min(seconds, longestFrame));
    if (m_player->hasEnded())
        setPlaying(false);
    followState();
    const QStringList sounds = m_player->frame().sounds;
    emit momentChanged();
    for (const QString &sound : sounds)
        emit soundFired(sound);
}

void AnimationBar::seek(double time) {
    m_time = time;
    showTime();
    emit momentChanged();
}

double AnimationBar::range() const {
    return m_animation && m_animation->length > 0 ? m_animation->length : endlessRange;
}

} // namespace bestiary
