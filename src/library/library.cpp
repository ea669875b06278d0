#include "library/library.h"

#include "formats/files.h"
#include "library/adder.h"
#include "library/file_walk.h"
#include "library/turn.h"

#include <QDir>

namespace cwh {
namespace {

QString writersLockIn(const QString& folder) {
    return QDir(folder).filePath("writer.lock");
}

} // namespace

class Library::Files {
public:
    explicit Files(const QString& folder) : index(indexFileIn(folder)), list(folder), folder_(folder) {}

    /// Empty if the index was damaged.
    std::vector<IndexedFile> indexed() {
        std::vector<IndexedFile> files;
        index.use([&](sql::Connection& connection) { files = indexedFiles(connection); });
        return files;
    }

    /// Takes the writer's turn, and starts the work again if the index was damaged. False if it was stopped
    /// first.
    bool write(const std::stop_token& stop, const std::function<void(sql::Connection&)>& work) {
        constexpr int attempts = 3;
        makeFolder(folder_);
        const Turn turn(writersLockIn(folder_), stop);
        for (int attempt = 0; attempt < attempts; ++attempt) {
            if (stop.stop_requested())
                return false;
            if (index.use(work))
                return true;
        }
        throw StorageError(fmt::format("the index in {} is damaged as soon as it is written; check the disk",
                                       QDir::toNativeSeparators(folder_).toStdString()));
    }

    Adder::Outcome add(const QStringList& files, const std::stop_token& stop,
                       const ProgressHandler& progress) {
        Adder::Outcome outcome{{.stopped = true}, {.stopped = true}};
        write(stop, [&](sql::Connection& connection) {
            outcome = Adder(connection, list, stop, progress).run(files);
        });
        return outcome;
    }

    DatabaseFile index;
    ProgressFile list;

private:
    QString folder_;
};

bool Library::exists(const QString& folder) {
    return QDir(folder).exists(indexFileName) || QDir(folder).exists(progressFileName);
}

bool Library::isBusy(const QString& folder) {
    return Turn::isTaken(writersLockIn(folder));
}

Library::Library(const QString& folder) : folder_(folder), files_(std::make_unique<Files>(folder)) {}
Library::Library(Library&& other) noexcept = default;
Library& Library::operator=(Library&& other) noexcept = default;
Library::~Library() = default;

AddReport Library::add(const QStringList& paths, const std::stop_token& stop,
                       const ProgressHandler& progress) {
    const FoundFiles found = findFiles(paths, folder_, stop);
    AddReport report = files_->add(found.files, stop, progress).added;
    report.skipped.insert(report.skipped.begin(), found.skipped.begin(), found.skipped.end());
    return report;
}

int Library::remove(const QString& path, const std::stop_token& stop) {
    // A folder may have been replaced by a link since its files were added.
    const QStringList places{libraryPath(path),
                             path.isEmpty() ? path : QDir::cleanPath(QDir().absoluteFilePath(path))};
    const auto isMeant = [&](const QString& file) {
        return isWithin(file, places[0]) || isWithin(file, places[1]);
    };
    QStringList removed;
    files_->write(stop, [&](sql::Connection& connection) {
        QStringList meant;
        for (const ListedFile& file : files_->list.listed())
            if (isMeant(file.path))
                meant << file.path;
        IndexChange change(connection);
        for (const IndexedFile& file : indexedFiles(connection)) {
            if (isMeant(file.path)) {
                change.erase(file);
                meant << file.path;
            }
        }
        change.commit();
        meant.removeDuplicates();
        files_->list.unlist(meant);
        removed = meant;
    });
    return static_cast<int>(removed.size());
}

std::vector<LibraryItem> Library::items() {
    const std::map<QByteArray, SolveState> states = files_->list.states();
    std::vector<LibraryItem> items;
    for (LibraryItem& item : files_->indexed()) {
        item.isMissing = !QFileInfo::exists(item.path);
        if (const auto kept = states.find(item.key); kept != states.end())
            item.progress = kept->second;
        items.push_back(std::move(item));
    }
    return items;
}

std::vector<Shelf> Library::shelves() {
    std::vector<Shelf> shelves;
    files_->index.use([&](sql::Connection& connection) { shelves = indexedShelves(connection); });
    return shelves;
}

void Library::readShelf(int number, const ClueVisitor& visit) {
    files_->index.use([&](sql::Connection& connection) { readIndexedShelf(connection, number, visit); });
}

bool Library::needsRepair() {
    if (isBusy(folder_))
        return false;
    const std::vector<IndexedFile> indexed = files_->indexed();
    const std::vector<ListedFile> listed = files_->list.listed();
    const bool differ = !filesToReread(listed, indexed).empty() || !filesToRelist(listed, indexed).empty();
    // The two also differ for a moment during an add, which may have begun since.
    return differ && !isBusy(folder_);
}

AddReport Library::repair(const std::stop_token& stop, const ProgressHandler& progress) {
    return files_->add({}, stop, progress).repaired;
}

} // namespace cwh
