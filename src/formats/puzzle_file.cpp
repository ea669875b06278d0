#include "formats/puzzle_file.h"

#include "base/error.h"
#include "base/text.h"
#include "formats/files.h"
#include "formats/ipuz.h"
#include "formats/text_formats.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace cwh {
namespace {

constexpr qint64 maxPuzzleBytes = 32 * megabyte;

template <typename Test>
const Format* firstFormat(Test test) {
    const auto found = std::ranges::find_if(formats(), test);
    return found == formats().end() ? nullptr : &*found;
}

/// Only binary data gets past every format.
[[noreturn]] void refuseBinary(const QByteArray& bytes) {
    const std::string text = decodeText(viewOf(bytes));
    const auto foreign = std::ranges::find_if(text, [](const char& byte) { return looksBinary({&byte, 1}); });
    fail("line {}: this is binary data, not a puzzle in a known format",
         std::count(text.begin(), foreign, '\n') + 1);
}

} // namespace

std::span<const Format> formats() {
    static const std::array table{
        Format{"ipuz", "ipuz crossword", "ipuz", recognisesIpuz, readIpuz, writeIpuz},
        plainFormat(),
        boardFormat(),
    };
    return table;
}

const Format* formatForName(const QString& path) {
    const QString extension = QFileInfo(path).suffix().toLower();
    return firstFormat([&](const Format& format) { return extension == format.extension; });
}

const Format* formatForId(std::string_view id) {
    return firstFormat([&](const Format& format) { return id == format.id; });
}

QStringList losses(const Puzzle& puzzle, const Format& format) {
    return format.lost ? format.lost(puzzle) : QStringList();
}

LoadedPuzzle readPuzzle(const QByteArray& bytes) {
    if (bytes.isEmpty())
        fail("the file is empty");
    const Format* format = firstFormat([&](const Format& candidate) { return candidate.recognises(bytes); });
    if (!format)
        refuseBinary(bytes);
    return {format->read(bytes), format};
}

LoadedPuzzle loadPuzzle(const QString& path) {
    const QByteArray bytes = readFile(path, maxPuzzleBytes);
    try {
        return readPuzzle(bytes);
    } catch (const Error& error) {
        fail("{}: {}", QDir::toNativeSeparators(path).toStdString(), error.what());
    }
}

void savePuzzle(const Puzzle& puzzle, const QString& path, const Format& format) {
    writeFile(path, format.write(puzzle));
}

} // namespace cwh
