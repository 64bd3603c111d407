#include "tests/support/testing.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QImage>
#include <QRegularExpression>

using namespace bestiary;

class IconsTest : public QObject {
    Q_OBJECT
private slots:
    void edgesAreSharpAtEveryScale_data() {
        QTest::addColumn<double>("scale");
        for (const double scale : {1.0, 1.5, 2.0, 3.0})
            QTest::addRow("%g", scale) << scale;
    }

    void edgesAreSharpAtEveryScale() {
        QFETCH(double, scale);
        const QImage image = theme::icon("view-pause").pixmap(QSize(16, 16), scale).toImage();
        QCOMPARE(image.size(), QSize(16, 16) * scale);
        // A line through the middle crosses two bars, so four edges, each of one pixel at most.
        int solid = 0;
        int partial = 0;
        for (int x = 0; x < image.width(); ++x) {
            const int alpha = image.pixelColor(x, image.height() / 2).alpha();
            solid += alpha >= 250 ? 1 : 0;
            partial += alpha > 5 && alpha < 250 ? 1 : 0;
        }
        QVERIFY(solid >= 2);
        QVERIFY(partial <= 4);
    }

    void colourFollowsTheTheme() {
        const QIcon icon = theme::icon("hint", theme::Role::Warning);
        for (const theme::Mode mode : {theme::Mode::Light, theme::Mode::Dark}) {
            theme::apply(mode);
            const QImage image = icon.pixmap(QSize(16, 16), 1.0).toImage();
            QCOMPARE(image.pixelColor(8, 8), theme::color(theme::Role::Warning));
            QCOMPARE(image.pixelColor(0, 0).alpha(), 0);
        }
    }

    void theStyleSheetsPicturesAreThere() {
        theme::apply(theme::Mode::Dark);
        QStringList paths{":/icons/bestiary.png", ":/icons/logo.png"};
        for (const auto &match : QRegularExpression(R"(url\((.*?)\))").globalMatch(qApp->styleSheet()))
            paths << match.captured(1);
        QVERIFY(paths.size() > 2);
        for (const QString &path : std::as_const(paths))
            QVERIFY2(!QImage(path).isNull(), qPrintable(path));
    }
};

BESTIARY_TEST(IconsTest)
#include "icons_test.moc"
