#include "library/source_file.h"

#include "base/controls.h"
#include "formats/files.h"
#include "formats/puzzle_file.h"
#include "library/collection_reader.h"
#include "library/digest.h"

#include <QFileInfo>

#include <algorithm>

namespace cwh {
namespace {

/// As loadPuzzle() has it.
constexpr qint64 largestPuzzle = 32 * megabyte;

void openRegularFile(QFile& file) {
    // Opening a pipe would wait for ever.
    if (!QFileInfo(file).isFile())
        fail("it is missing");
    if (!file.open(QIODevice::ReadOnly))
        fail("it cannot be read: {}", file.errorString().toStdString());
}

struct CollectionScan {
    int clues = 0;
    std::int64_t digest = 0;
    BadRows bad;
};

CollectionScan scanCollection(CollectionReader& reader, const QFile& file, const ClueVisitor& visit,
                              const SourceFile::Pulse& pulse) {
    CollectionScan scan;
    Digest digest;
    const auto size = static_cast<double>(std::max<qint64>(file.size(), 1));
    scan.bad = reader.read(
        [&](const StoredClue& clue) {
            ++scan.clues;
            digest.add(clue.answer).add(clue.text).add(clue.date).add(clue.source);
            if (visit)
                visit(clue);
        },
        [&] { pulse(static_cast<double>(file.pos()) / size); });
    scan.digest = digest.value();
    return scan;
}

std::string badRowsText(const BadRows& bad) {
    if (bad.count == 1)
        return fmt::format("line {} was left out: {}", bad.firstLine, bad.firstFault);
    return fmt::format("{} rows were left out; the first is line {}: {}", bad.count, bad.firstLine,
                       bad.firstFault);
}

bool isArchive(const QByteArray& start) {
    constexpr std::array signatures{"\x1F\x8B",    "PK\x03\x04", "BZh9",
                                    "\xFD\x37zXZ", "7z\xBC\xAF", "\x28\xB5\x2F\xFD"};
    return std::ranges::any_of(signatures,
                               [&](const char* signature) { return start.startsWith(signature); });
}

/// A reader's own message helps only if the file was meant to be in its format.
[[noreturn]] void refuseFile(const QString& path, const QByteArray& start, std::string_view readerMessage) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix != u"txt" && formatForName(path))
        fail("{}", readerMessage);
    if (suffix == u"xlsx" || suffix == u"xls" || suffix == u"ods")
        fail("it is a spreadsheet; save it as CSV, and add that");
    if (isArchive(start) && suffix != u"docx" && suffix != u"odt")
        fail("it is a compressed archive; unpack it, and add what it holds");
    if (suffix == u"csv" || suffix == u"tsv")
        fail("it has no header that names a 'clue' and an 'answer' column");
    if (QByteArray(start).trimmed().startsWith("<ACROSS"))
        fail("{}", readerMessage);
    fail("it is not a puzzle or a clue collection");
}

/// Any few words of one length can be read as a plain grid.
bool isOnlyText(const LoadedPuzzle& loaded) {
    const Grid& grid = loaded.puzzle.grid;
    if (std::string_view(loaded.format->id) != "plain")
        return false;
    const bool isAllLetters = std::ranges::all_of(
        grid, [](const Cell& cell) { return cell.isOpen() && !cell.answerOrGuess().empty(); });
    return grid.width() < 2 || grid.height() < 2 || (isAllLetters && grid.width() != grid.height());
}

} // namespace

QString fileStamp(const QString& path) {
    const QFileInfo file(path);
    if (!file.isFile())
        return {};
    return QString("%1 %2 %3")
        .arg(file.size())
        .arg(file.lastModified().toMSecsSinceEpoch())
        .arg(file.metadataChangeTime().toMSecsSinceEpoch());
}

SourceFile::SourceFile(const QString& path, const Pulse& pulse) {
    // A file that was changed a moment ago can change again without getting a later time.
    constexpr int coarsestTick = 2000;
    const bool isSettled =
        std::abs(QFileInfo(path).lastModified().msecsTo(QDateTime::currentDateTimeUtc())) > coarsestTick;
    facts_.stamp = isSettled ? fileStamp(path) : QString();
    facts_.path = path;

    QFile file(path);
    openRegularFile(file);
    CollectionReader reader(file);
    if (!reader.hasHeader()) {
        readAsPuzzle(file);
        return;
    }
    const CollectionScan scan = scanCollection(reader, file, {}, pulse);
    if (scan.clues == 0)
        fail("it holds no clues{}", scan.bad.count > 0 ? "; " + badRowsText(scan.bad) : "");
    facts_.kind = ItemKind::Collection;
    facts_.title =
        QString::fromStdString(withoutControls(QFileInfo(path).fileName().toStdString())).simplified();
    facts_.clues = scan.clues;
    facts_.identity = facts_.digest = scan.digest;
    if (scan.bad.count > 0)
        flaw_ = QString::fromStdString(badRowsText(scan.bad));
}

void SourceFile::readAsPuzzle(QFile& file) {
    constexpr qint64 signatureSize = 16;
    file.seek(0);
    const QByteArray start = file.peek(signatureSize);
    LoadedPuzzle loaded;
    try {
        if (file.size() > largestPuzzle)
            fail("it is larger than the limit of {} MB for a puzzle", largestPuzzle / megabyte);
        loaded = readPuzzle(file.read(file.size()));
    } catch (const Error& error) {
        refuseFile(facts_.path, start, error.what());
    }
    if (isOnlyText(loaded))
        refuseFile(facts_.path, start, "it is not a puzzle");

    puzzleClues_ = answeredClues(loaded.puzzle);
    static_cast<LibraryItem&>(facts_) =
        itemOf(loaded.puzzle, facts_.path, static_cast<int>(puzzleClues_.size()));
    facts_.identity = puzzleIdentity(loaded.puzzle, facts_.key);
    Digest digest;
    digest.add(facts_.clues);
    for (const AnsweredClue& clue : puzzleClues_)
        digest.add(clue.answer).add(clue.text);
    facts_.digest = digest.value();
}

void SourceFile::readClues(const ClueVisitor& visit, const Pulse& pulse) const {
    for (const AnsweredClue& clue : puzzleClues_)
        visit({clue.answer, clue.text});
    if (facts_.kind == ItemKind::Puzzle)
        return;
    QFile file(facts_.path);
    openRegularFile(file);
    CollectionReader reader(file);
    if (scanCollection(reader, file, visit, pulse).digest != facts_.digest)
        fail("it changed while it was being read; add it again");
}

} // namespace cwh
