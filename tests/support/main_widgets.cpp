#include "tests/support/testing.h"
#include "widgets/theme/theme.h"

#include <QApplication>

int main(int argc, char **argv) {
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    bestiary::theme::apply(bestiary::theme::Mode::Dark);
    return bestiary::testing::runTests(QApplication::arguments());
}
