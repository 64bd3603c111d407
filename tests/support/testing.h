#pragma once

#include "core/base/result.h"

#include <QFileInfo>
#include <QTest>

#include <functional>

namespace bestiary::testing {

bool registerTest(std::function<QObject *()> create);

/// Runs every registered class, or the one named by the first argument: `test_json ParserTest [function]`.
int runTests(QStringList arguments);

/// A path in the checkout.
QString sourcePath(const QString &relative);
/// A path in the reference material beside the checkout, which may be absent: see REQUIRE_SHARED.
QString sharedPath(const QString &relative = {});

QByteArray readFile(const QString &path);
/// Makes missing folders too, and returns `path`.
QString writeFile(const QString &path, const QByteArray &bytes);
/// Copies a folder's files without their permissions, and returns `target`.
QString copyFolder(const QString &source, const QString &target);

/// The failure's message, or nothing after a success.
template <typename T>
QString failureOf(const Result<T> &result) {
    return result ? QString() : result.failure().message.untranslated();
}

} // namespace bestiary::testing

#define BESTIARY_TEST(Class)                                                                                 \
    [[maybe_unused]] static const bool registered##Class =                                                   \
        bestiary::testing::registerTest([] { return new Class; });

#define REQUIRE_SHARED()                                                                                     \
    if (!QFileInfo::exists(bestiary::testing::sharedPath("corpus")))                                         \
    QSKIP("The reference packs in ../shared are absent.")

#define VERIFY_OK(result) QCOMPARE(bestiary::testing::failureOf(result), QString())
