#include "library/library_clues.h"

#include "base/error.h"
#include "base/mapped_file.h"
#include "formats/files.h"

#include <QDir>

namespace cwh {
namespace {

/// A finished shelf is dated so. Any later write changes that, which shows damage without reading the file.
QDateTime sealTime() {
    return QDateTime::fromSecsSinceEpoch(1'000'000'000);
}

std::optional<ClueShelf> mapSealed(const QString& path) {
    const QFileInfo info(path);
    if (info.lastModified() != sealTime())
        return std::nullopt;
    try {
        const auto file = std::make_shared<const MappedFile>(info.filesystemFilePath());
        return ClueShelf(file->bytes(), file);
    } catch (const Error&) {
        return std::nullopt;
    }
}

void storeSealed(const QString& path, const std::string& bytes) {
    try {
        makeFolder(QFileInfo(path).path());
        writeFile(path, QByteArray::fromRawData(bytes.data(), std::ssize(bytes)));
    } catch (const Error&) {
        return; // The shelf still works; it is just compiled again next time.
    }
    if (QFile file(path); file.open(QIODevice::ReadOnly))
        file.setFileTime(sealTime(), QFileDevice::FileModificationTime);
}

ClueShelf compileAndStore(Library& library, int number, const Meanings& meanings, const QString& path) {
    std::vector<PastClue> clues;
    library.readShelf(number, [&](const StoredClue& clue) {
        clues.push_back({std::string(clue.answer), std::string(clue.text), std::string(clue.date),
                         std::string(clue.source), clue.file});
    });
    std::string bytes = compileShelf(std::move(clues), meanings);
    storeSealed(path, bytes);
    // Once mapped, only the parts in use take memory.
    const std::optional<ClueShelf> stored = mapSealed(path);
    return stored ? *stored : ClueShelf::fromBytes(std::move(bytes));
}

void removeAllBut(QDir folder, const QStringList& names) {
    for (const QString& file : folder.entryList(QDir::Files))
        // One that is being written has a longer name.
        if (std::ranges::none_of(names, [&](const QString& name) { return file.startsWith(name); }))
            folder.remove(file);
}

} // namespace

std::optional<LibraryClues> openLibraryClues(Library& library, const Meanings& meanings,
                                             const std::stop_token& stop,
                                             const std::function<void(double)>& progress) {
    const QDir folder(library.folder() + "/shelves");
    const std::vector<Shelf> shelves = library.shelves();
    const std::uint64_t version = shelves.empty() ? 0 : shelfVersion(meanings);
    std::vector<ClueShelf> opened;
    QStringList names;
    for (const auto& [number, revision] : shelves) {
        names << QString::fromStdString(fmt::format("{}-{:x}.bin", number, revision ^ version));
        const QString path = folder.filePath(names.last());
        if (std::optional<ClueShelf> shelf = mapSealed(path)) {
            opened.push_back(std::move(*shelf));
            continue;
        }
        if (stop.stop_requested())
            return std::nullopt;
        if (progress)
            progress(static_cast<double>(opened.size()) / static_cast<double>(shelves.size()));
        opened.push_back(compileAndStore(library, number, meanings, path));
    }
    removeAllBut(folder, names);
    return LibraryClues{PastClues(std::move(opened)), names.join(' ').toStdString()};
}

WordList withLibraryAnswers(const WordList& base, const WordSources& sources, const LibraryClues& library,
                            AnswerUse use) {
    if (library.clues.empty())
        return base;
    return derivedList(base, sources, use == AnswerUse::Searches ? "library" : "library for fills",
                       library.stamp,
                       [base, clues = library.clues, use] { return withPastAnswers(base, clues, use); });
}

} // namespace cwh
