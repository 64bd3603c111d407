#include "core/games/registry/registry.h"
#include "tests/app/window_rig.h"
#include "widgets/dialogs/manual.h"
#include "widgets/panels/problem_list.h"
#include "widgets/theme/theme.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTextBlock>
#include <QTextBrowser>

#include <algorithm>

using namespace bestiary;
using namespace bestiary::testing;

class ManualTest : public QObject {
    Q_OBJECT

    static QStringList allPages() {
        QStringList pages{"README.md", "CHANGELOG.md"};
        for (const QString &name : QDir(sourcePath("docs")).entryList({"*.md"}))
            pages << "docs/" + name;
        return pages;
    }

    static QList<QImage> picturesIn(const QTextDocument &document) {
        QList<QImage> pictures;
        for (const QTextFormat &format : document.allFormats()) {
            if (format.isImageFormat())
                pictures << document
                                .resource(QTextDocument::ImageResource, QUrl(format.toImageFormat().name()))
                                .value<QImage>();
        }
        return pictures;
    }

private slots:
    void theIndexListsEveryPage() {
        const QString index = testing::readFile(sourcePath("docs/README.md"));
        for (const QString &name : QDir(sourcePath("docs")).entryList({"*.md"}))
            QVERIFY2(name == "README.md" || index.contains(u'(' + name + u')'), qPrintable(name));
    }

    void helpListsThePathsFirstAndNothingForEngineers() {
        QStringList first{"docs/README.md"};
        for (const Game *game : allGames())
            first << "docs/" + game->id() + ".md";
        QCOMPARE(Manual::pages().mid(0, first.size()), first);
        QVERIFY(Manual::pages().contains("CHANGELOG.md"));
        QVERIFY(!Manual::pages().contains("docs/architecture.md"));
    }

    void authorsPagesCiteNoSources() {
        const QRegularExpression source(R"(\.\./shared|\b(core|widgets|tests|tools)/\w|\.(cpp|h|py)\b)");
        for (const QString &page : Manual::pages()) {
            const QString cited = source.match(QString(testing::readFile(sourcePath(page)))).captured();
            QVERIFY2(cited.isEmpty() || page == "CHANGELOG.md", qPrintable(page + ": " + cited));
        }
    }

    void everyCodeInTheSourcesIsExplained() {
        const QString page = testing::readFile(sourcePath("docs/diagnostics.md"));
        const QRegularExpression reported(
            R"re((?:\b(?:error|warning|hint|fatal)\(|Severity::\w+,|\.code =)\s*"([a-z-]*[a-z])")re");
        QSet<QString> codes;
        for (QDirIterator file(sourcePath("core"), {"*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();) {
            const QString text = testing::readFile(file.next());
            for (const QRegularExpressionMatch &match : reported.globalMatch(text))
                codes << match.captured(1);
        }
        QVERIFY(codes.size() > 100);
        for (const QString &code : std::as_const(codes))
            QVERIFY2(page.contains(u'`' + code + u'`'), qPrintable(code));
    }

    void picturesFitThePageAndFollowTheTheme() {
        const auto restore = qScopeGuard([] { theme::apply(theme::Mode::Dark); });
        theme::apply(theme::Mode::Light);
        Manual manual(nullptr);
        const auto *text = manual.findChild<QTextBrowser *>();
        manual.showPage("docs/bedrock.md");
        manual.resize(700, 500);
        const auto pictures = [text] { return picturesIn(*text->document()); };
        const auto fits = [text](const QImage &picture) {
            return !picture.isNull() && picture.deviceIndependentSize().width() < text->viewport()->width();
        };
        QVERIFY(pictures().size() >= 2);
        QTRY_VERIFY(manual.width() == 700 && std::ranges::all_of(pictures(), fits));
        QVERIFY(pictures().first().pixelColor(4, 4).lightness() > 128);
        theme::apply(theme::Mode::Dark);
        QTRY_VERIFY(pictures().first().pixelColor(4, 4).lightness() < 128);
    }

    void everyLinkLeadsSomewhere() {
        Manual manual(nullptr);
        auto *text = manual.findChild<QTextBrowser *>();
        const QRegularExpression link("(!?)\\[[^]]*\\]\\((?!http)([^)]+)\\)");
        int followed = 0;
        for (const QString &page : allPages()) {
            const QString markdown = testing::readFile(sourcePath(page));
            for (const QRegularExpressionMatch &match : link.globalMatch(markdown)) {
                const QByteArray place = (page + ": " + match.captured()).toUtf8();
                const QUrl target(match.captured(2));
                manual.showPage(page);
                if (match.capturedLength(1) > 0) {
                    QVERIFY2(!text->document()
                                  ->resource(QTextDocument::ImageResource, target)
                                  .value<QImage>()
                                  .isNull(),
                             place);
                    const QString twin = "docs/images/dark/" + target.fileName();
                    QVERIFY2(QFileInfo::exists(sourcePath(twin)), place);
                    continue;
                }
                emit text->anchorClicked(target);
                QVERIFY2(!text->document()->isEmpty(), place);
                QVERIFY2(!target.hasFragment() || text->textCursor().position() > 0, place);
                ++followed;
            }
        }
        QVERIFY(followed > 20);
    }

    void helpLeadsToTheGameAndToACode() {
        WindowRig rig;
        rig.open(rig.pack.species());
        rig.run("game-manual");
        const auto *text = visible<QTextBrowser>(&rig.window);
        QVERIFY(text->toPlainText().startsWith("Ancient Creature"));
        emit visible<ProblemList>(&rig.window)->explanationRequested("out-of-range");
        QVERIFY(text->toPlainText().startsWith("Diagnostics"));
        QCOMPARE(text->textCursor().selectedText(), "out-of-range");
    }

    void aCodeIsExplainedAsItsGameMeansIt() {
        Manual manual(nullptr);
        const auto *text = manual.findChild<QTextBrowser *>();
        const auto chapter = [&](const QString &code, const QString &game) {
            manual.explain(code, "docs/" + game + ".md");
            QTextBlock block = text->textCursor().block();
            while (block.isValid() && block.blockFormat().headingLevel() != 2)
                block = block.previous();
            return block.text();
        };
        QCOMPARE(chapter("missing-state", "ancient-creature"), "Ancient Creature");
        QCOMPARE(chapter("missing-state", "hytale"), "Hytale");
        QCOMPARE(chapter("missing-state", "bedrock"), "Minecraft Bedrock");
        QCOMPARE(chapter("syntax", "hytale"), "Common codes");
    }
};

BESTIARY_TEST(ManualTest)
#include "manual_test.moc"
