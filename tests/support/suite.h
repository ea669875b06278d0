#pragma once

#include "base/error.h"

#include <QTest>

#include <functional>
#include <memory>

namespace cwh::test {

using SuiteFactory = std::unique_ptr<QObject> (*)();

/// Makes a test class runnable under the stem of its file's name.
bool registerSuite(const char* file, SuiteFactory make);
/// `test_words` runs every suite; `test_words matcher_test [Qt Test options]` runs one.
/// Settings, caches and autosaves go to a temporary folder, which child processes inherit.
int runSuites(int argc, char** argv, std::unique_ptr<QCoreApplication> (*makeApplication)(int&, char**));

/// The path of a file under tests/fixtures.
QString fixture(const QString& name);
QByteArray contentsOf(const QString& path);
void writeTo(const QString& path, const QByteArray& bytes);
/// The message of the Error that `action` throws; empty if it throws none.
QString errorFrom(const std::function<void()>& action);

} // namespace cwh::test

#define CWH_SUITE(Class)                                                                                     \
    [[maybe_unused]] const bool registered##Class = cwh::test::registerSuite(                                \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

/// The text is copied, because it may be part of a temporary.
#define CWH_VERIFY_CONTAINS(text, part)                                                                      \
    do {                                                                                                     \
        const QString& actualText = QString(text);                                                           \
        QVERIFY2(actualText.contains(part), qPrintable(actualText));                                         \
    } while (false)
