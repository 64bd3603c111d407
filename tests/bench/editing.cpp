// Works the real window, and prints what it measured as "name value" lines.
//   bench_editing keystroke FILE POINTER | large FILE POINTER LARGE | trial FILE | browse FOLDER... | table
//   FOLDER
#include "app/window/editor_page.h"
#include "app/window/inspector.h"
#include "app/window/main_window.h"
#include "widgets/forms/form.h"
#include "widgets/trial/pen_view.h"
#include "widgets/trial/trial_player.h"
#include "widgets/trial/trial_view.h"
#include "widgets/viewport/render/opengl.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QKeyEvent>
#include <QSurfaceFormat>
#include <QTimer>

#include <algorithm>
#include <cstdio>
#include <ctime>

using namespace bestiary;

namespace {

void report(const char *name, double value) {
    std::printf("%s %.3f\n", name, value);
}

void waitUntil(const std::function<bool()> &isDone) {
    QTimer heartbeat;
    heartbeat.start(5);
    while (!isDone())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

double millisecondsOf(const std::function<void()> &work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e6;
}

double quantile(QList<double> values, double share) {
    std::ranges::sort(values);
    return values[qsizetype(share * double(values.size() - 1))];
}

double residentMebibytes() {
    QFile status("/proc/self/status");
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.mid(text.indexOf("VmRSS:") + 6).simplified().split(' ').first().toDouble() / 1024;
}

class PaintCounter final : public QObject {
public:
    int count = 0;

private:
    bool eventFilter(QObject *, QEvent *event) override {
        count += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }
};

void rest(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Finds the longest time for which the window's thread could not have taken a key.
class HoldMeter {
public:
    HoldMeter() {
        QObject::connect(&m_pulse, &QTimer::timeout, &m_pulse, [this] { beat(); });
        m_pulse.setTimerType(Qt::PreciseTimer);
        m_pulse.start(2);
        m_sinceBeat.start();
    }

    double longest() {
        beat();
        return m_longest;
    }

private:
    void beat() {
        m_longest = std::max(m_longest, double(m_sinceBeat.nsecsElapsed()) / 1e6);
        m_sinceBeat.start();
    }

    QTimer m_pulse;
    QElapsedTimer m_sinceBeat;
    double m_longest = 0;
};

/// From `step` until the open creature's form, verdict and model are painted, and the display has taken them.
double millisecondsToShow(MainWindow &window, const std::function<void()> &step) {
    return millisecondsOf([&] {
        step();
        QApplication::processEvents();
        waitUntil([&] { return window.editor().hasDrawn(); });
        QApplication::sync();
    });
}

void press(MainWindow &window, int key) {
    const QString text = key < Qt::Key_Escape ? QString(QChar(key)) : QString();
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        QKeyEvent event(type, key, Qt::NoModifier, text);
        QApplication::sendEvent(window.focusWidget(), &event);
    }
}

/// Each key adds a digit to a number or takes it away, and so changes the hitbox.
int keyNumber(int index) {
    return index % 2 == 0 ? '1' + index % 9 : int(Qt::Key_Backspace);
}

/// At a typist's uneven pace, so that some keys meet the check of the whole pack.
QList<double> keystrokes(MainWindow &window) {
    QList<double> times;
    for (int index = 0; index < 60; ++index) {
        const QByteArray before = *window.session().files().read(window.editor().currentFile());
        times << millisecondsToShow(window, [&] { press(window, keyNumber(index)); });
        if (before == *window.session().files().read(window.editor().currentFile()))
            qFatal("A key changed nothing");
        rest(60 + index * 37 % 160);
    }
    return times;
}

void typing(MainWindow &window, const json::Pointer &address) {
    Inspector &inspector = window.editor().inspector();
    inspector.form().reveal(address);
    for (const int key : {'0', '.', '6'})
        press(window, key);
    waitUntil([&] { return window.isSettled(); });
    HoldMeter holds;
    const QList<double> inForm = keystrokes(window);
    report("keystroke", quantile(inForm, 0.5));
    report("keystroke_slow", quantile(inForm, 0.95));
    report("typing_holds", holds.longest());

    inspector.choosePage(Inspector::Page::Json); // The caret comes to the start of the value.
    for (int step = 0; step < 3; ++step)
        press(window, Qt::Key_Right);
    waitUntil([&] { return window.isSettled(); });
    report("keystroke_in_json", quantile(keystrokes(window), 0.5));
}

/// Opens another pack at a creature with a very large model, and types while that is read.
void largeModel(MainWindow &window, const json::Pointer &address, const QString &file) {
    HoldMeter holds;
    report("large_shows", millisecondsToShow(window, [&] {
               window.open({file});
               window.editor().inspector().form().reveal(address);
               for (const int key : {'1', '.', '2', '5'}) {
                   press(window, key);
                   rest(100);
               }
           }));
    report("large_holds", holds.longest());
}

/// A whole frame of a trial: its ticks, every creature's controllers, and painting.
void trialFrames(MainWindow &window) {
    window.editor().setMode(EditorPage::Mode::Trial);
    TrialView &trial = *window.editor().trial();
    trial.player().setPaused(true);
    trial.findChild<PenView *>()->setFollows(false); // So that both show the same pen.
    for (const auto &[name, count] : {std::pair("frame_of_one", 1), std::pair("frame_of_twenty", 20)}) {
        trial.setCast({{window.editor().currentFile(), count}});
        waitUntil([&] { return window.isSettled(); });
        QList<double> times;
        for (int frame = 0; frame < 240; ++frame) {
            times << millisecondsOf([&] {
                trial.player().step(1.0 / 60);
                QApplication::sendPostedEvents();
            });
            QApplication::processEvents();
        }
        report(name, quantile(times, 0.5));
    }
}

/// Opening the table, and bringing it up to date after an edit of one row.
void table(MainWindow &window) {
    report("table_opens", millisecondsOf([&] {
               window.editor().setMode(EditorPage::Mode::Table);
               window.repaint();
           }));
    Session &session = window.session();
    const Creature creature = session.creatureIn(window.editor().currentFile()).value();
    const json::Pointer address = creature.pack.game->schema().columns().first();
    QList<double> times;
    for (int edit = 1; edit <= 9; ++edit) {
        waitUntil([&] { return window.isSettled(); });
        session.apply(creature.pack.game->values({session.files(), creature})
                          ->assign(address, QByteArray::number(edit)));
        times << millisecondsOf([&] {
            emit session.statusesChanged();
            window.repaint();
        });
    }
    report("table_refreshes", quantile(times, 0.5));
}

void idle() {
    PaintCounter paints;
    rest(1000);
    qApp->installEventFilter(&paints);
    const std::clock_t before = std::clock();
    rest(3000);
    report("idle_cpu", 1000.0 * double(std::clock() - before) / CLOCKS_PER_SEC);
    report("idle_paints", paints.count);
}

void browse(MainWindow &window) {
    QStringList files;
    for (const PackStatus &pack : window.session().statuses()) {
        for (const CreatureStatus &status : pack.creatures)
            files << status.creature.file;
    }
    constexpr int visits = 500;
    constexpr int stride = 101; // Mixes the packs, and those with a model among those without.
    QList<double> times;
    QList<double> holds;
    for (int visit = 1; visit <= visits; ++visit) {
        const QString before = window.editor().currentFile();
        HoldMeter meter;
        times << millisecondsToShow(window,
                                    [&] { window.editor().openFile(files[visit * stride % files.size()]); });
        holds << meter.longest();
        window.editor().closeFile(before);
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        waitUntil([&] { return window.isSettled(); }); // As it would while the author looks.
        QApplication::processEvents();
        if (visit == visits / 2)
            report("memory_halfway", residentMebibytes());
    }
    report("memory_at_end", residentMebibytes());
    report("switch", quantile(times, 0.5));
    report("switch_slow", quantile(times, 0.95));
    report("switch_holds", quantile(holds, 1));
    waitUntil([&] { return window.isSettled(); });
    idle();
}

} // namespace

int main(int argc, char **argv) {
    QSurfaceFormat::setDefaultFormat(openGlFormat());
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    const bool types = arguments.value(1) == "keystroke" || arguments.value(1) == "large";
    MainWindow::applySavedTheme();
    MainWindow window;
    window.show();
    window.open(arguments.mid(2, types ? 1 : -1));
    waitUntil([&] { return window.isSettled(); });
    window.activateWindow(); // Or a field would not select its text when it gets the focus.
    waitUntil([&] { return window.isActiveWindow(); });
    if (arguments.value(1) == "keystroke")
        typing(window, json::Pointer::parse(arguments.value(3)).value());
    else if (arguments.value(1) == "large")
        largeModel(window, json::Pointer::parse(arguments.value(3)).value(), arguments.value(4));
    else if (arguments.value(1) == "trial")
        trialFrames(window);
    else if (arguments.value(1) == "table")
        table(window);
    else
        browse(window);
}
