#pragma once

#include <QTest>

namespace cwh::test {

/// How long a test waits for work to end. Qt's five seconds are too few under a sanitizer on a busy machine.
inline constexpr int patienceMs = 120'000;

} // namespace cwh::test

#define CWH_TRY_VERIFY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, cwh::test::patienceMs)
#define CWH_TRY_COMPARE(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, cwh::test::patienceMs)
