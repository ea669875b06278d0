#pragma once

#include "library/index.h"
#include "library/puzzle_facts.h"

#include <QFile>

namespace cwh {

/// Changes when the file does. Empty if it is not a regular file.
QString fileStamp(const QString& path);

/// A user's puzzle or clue collection, read in order to be added.
class SourceFile {
public:
    /// Called now and then with the fraction read. It may throw, to stop the reading.
    using Pulse = std::function<void(double)>;

    /// Reads the whole file, but keeps none of a collection's clues. Throws an Error whose message is a
    /// SkippedFile's reason.
    SourceFile(const QString& path, const Pulse& pulse);

    const IndexedFile& facts() const { return facts_; }
    /// What was wrong with some of a collection's rows; usually empty.
    const QString& flaw() const { return flaw_; }
    /// Reads a collection again, and throws if it is no longer the same.
    void readClues(const ClueVisitor& visit, const Pulse& pulse) const;

private:
    void readAsPuzzle(QFile& file);

    IndexedFile facts_;
    QString flaw_;
    std::vector<AnsweredClue> puzzleClues_;
};

} // namespace cwh
