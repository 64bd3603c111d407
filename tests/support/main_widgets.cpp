#include "tests/support/testing.h"
#include "widgets/theme/theme.h"

#include "widgets/controls/waiting.h"
#include <QApplication>

int main(int argc, char **argv) {
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    bestiary::theme::apply(bestiary::theme::Mode::Dark);
    // However busy the machine is, an edit shows its results at once. Tests of late results say otherwise.
    bestiary::waiting::setPatience(std::chrono::minutes(1));
    return bestiary::testing::runTests(QApplication::arguments());
}
