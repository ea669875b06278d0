#pragma once

#include "support/suite.h"

#include <QTemporaryDir>

namespace cwh::test {

struct Outcome {
    /// -1 after a crash.
    int exit = -1;
    QString out;
    QString err;

    QStringList lines() const { return out.split('\n', Qt::SkipEmptyParts); }
};

/// Runs the real `cwh` in an empty folder of its own.
class Terminal {
public:
    /// Splits at spaces; double quotes keep an argument together.
    Outcome run(const QString& arguments, const QByteArray& input = {}) const;
    /// Runs a line of POSIX shell, in which $0 is the program.
    Outcome shell(const QString& script) const;

    void write(const QString& name, const QByteArray& bytes) const { writeTo(path(name), bytes); }
    QByteArray read(const QString& name) const { return contentsOf(path(name)); }
    QString path(const QString& name) const { return folder_.filePath(name); }

private:
    Outcome start(const QString& program, const QStringList& arguments, const QByteArray& input) const;

    QTemporaryDir folder_;
};

} // namespace cwh::test

/// Checks for bad input: exit 2, no results, and a message that contains `cause`.
#define CWH_VERIFY_REFUSED(outcome, cause)                                                                   \
    do {                                                                                                     \
        const cwh::test::Outcome refusal = (outcome);                                                        \
        CWH_VERIFY_CONTAINS(refusal.err, cause);                                                             \
        QCOMPARE(refusal.exit, 2);                                                                           \
        QCOMPARE(refusal.out, "");                                                                           \
    } while (false)
