#include "library/adder.h"

#include <QFileInfo>
#include <QSet>

namespace cwh {
namespace {

constexpr int filesPerCommit = 200;
/// Opening a file and parsing a puzzle takes about as long as this many bytes of a collection.
constexpr double bytesPerFile = 10'000;
/// Checking a collection's rows is this part of adding it.
constexpr double checkingShare = 0.25;
constexpr double smallestStep = 0.002;

struct AddingStopped {};

} // namespace

std::vector<ListedFile> filesToReread(const std::vector<ListedFile>& listed,
                                      const std::vector<IndexedFile>& indexed) {
    QSet<QString> upToDate;
    for (const IndexedFile& file : indexed)
        if (!file.isUnread() || file.stamp == fileStamp(file.path))
            upToDate.insert(file.path);
    std::vector<ListedFile> files = listed;
    std::erase_if(files, [&](const ListedFile& file) { return upToDate.contains(file.path); });
    return files;
}

std::vector<ListedFile> filesToRelist(const std::vector<ListedFile>& listed,
                                      const std::vector<IndexedFile>& indexed) {
    QSet<QString> paths;
    for (const ListedFile& file : listed)
        paths.insert(file.path);
    std::vector<ListedFile> files;
    for (const IndexedFile& file : indexed)
        if (!paths.contains(file.path))
            files.push_back({file.path, file.kind, file.identity});
    return files;
}

Adder::Adder(sql::Connection& index, ProgressFile& list, std::stop_token stop,
             std::function<void(double)> progress)
    : index_(index), list_(list), stop_(std::move(stop)), progress_(std::move(progress)) {}

Adder::Outcome Adder::run(const QStringList& files) {
    const std::vector<ListedFile> listed = list_.listed();
    const std::vector<IndexedFile> indexed = indexedFiles(index_);
    list_.list(filesToRelist(listed, indexed));
    for (const ListedFile& file : filesToReread(listed, indexed))
        tasks_.push_back({file, true});
    for (const QString& path : files)
        tasks_.push_back({{path}});
    for (Task& task : tasks_)
        totalWeight_ += task.weight = bytesPerFile + static_cast<double>(QFileInfo(task.file.path).size());

    Outcome outcome;
    try {
        for (int count = 1; !tasks_.empty(); ++count) {
            pulse(0);
            const Task task = tasks_.front();
            process(task, task.isRepair ? outcome.repaired : outcome.added);
            doneWeight_ += task.weight;
            tasks_.pop_front();
            if (count % filesPerCommit == 0)
                commit();
        }
    } catch (const AddingStopped&) {
        outcome.repaired.stopped = outcome.added.stopped = true;
    }
    commit();
    if (progress_ && !outcome.added.stopped)
        progress_(1);
    return outcome;
}

void Adder::process(const Task& task, AddReport& report) {
    const QString& path = task.file.path;
    const std::optional<IndexedFile> old = change().atPath(path);
    if (old && !old->isUnread() && !old->stamp.isEmpty() && old->stamp == fileStamp(path)) {
        ++report.known;
        return;
    }
    try {
        const SourceFile source(path, [this](double read) { pulse(read * checkingShare); });
        place(source, old, report);
    } catch (const StorageError&) {
        throw;
    } catch (const Error& error) {
        report.skipped.push_back({path, QString::fromUtf8(error.what())});
        if (task.isRepair)
            keepUnread(task.file, old);
    }
}

void Adder::place(const SourceFile& source, const std::optional<IndexedFile>& old, AddReport& report) {
    const IndexedFile& file = source.facts();
    const bool isSameItem = old && old->identity == file.identity;
    const std::optional<IndexedFile> twin = isSameItem ? std::nullopt : change().twinOf(file);
    if (twin && isStillThere(*twin)) {
        if (old)
            change().erase(*old);
        toUnlist_ << file.path;
        ++report.known;
        return;
    }

    // A collection has a transaction to itself, so that giving up on it undoes nothing else.
    const bool isCollection = file.kind == ItemKind::Collection;
    if (isCollection)
        commit();
    const std::optional<IndexedFile>& earlier = twin ? twin : old;
    const bool keepsClues = earlier && earlier->digest == file.digest;
    if (twin && old)
        change().erase(*old);
    if (keepsClues) {
        change().update(*earlier, file);
        ++report.known;
        report.moved += twin ? 1 : 0;
    } else {
        if (earlier)
            change().erase(*earlier);
        storeNew(source);
        ++(isCollection ? report.collections : report.puzzles);
        report.clues += file.clues;
        if (!source.flaw().isEmpty())
            report.flawed.push_back({file.path, source.flaw()});
    }
    toUnlist_.removeAll(file.path);
    toList_.push_back({file.path, file.kind, file.identity});
    if (twin)
        leave(twin->path);
    if (isCollection)
        commit();
}

void Adder::storeNew(const SourceFile& source) {
    try {
        change().insert(source.facts(), [&](const ClueVisitor& visit) {
            source.readClues(visit,
                             [this](double read) { pulse(checkingShare + read * (1 - checkingShare)); });
        });
    } catch (...) {
        change_.reset();
        throw;
    }
}

void Adder::leave(const QString& path) {
    toUnlist_ << path;
    // Another file has taken the name, as when two are swapped.
    const auto isWaiting = [&](const Task& task) { return task.file.path == path; };
    if (QFileInfo(path).isFile() && std::ranges::none_of(tasks_, isWaiting))
        tasks_.push_back({{path}});
}

void Adder::keepUnread(const ListedFile& file, const std::optional<IndexedFile>& old) {
    IndexedFile unread{{.path = file.path, .kind = file.kind, .title = QFileInfo(file.path).fileName()}};
    unread.identity = file.identity;
    unread.stamp = fileStamp(file.path);
    if (old)
        change().erase(*old);
    // A kill can leave both the old and the new place of a moved file on the list.
    if (change().twinOf(unread))
        toUnlist_ << file.path;
    else
        change().insert(unread, [](const ClueVisitor&) {});
}

bool Adder::isStillThere(const IndexedFile& file) {
    if (file.isUnread())
        return false;
    if (!file.stamp.isEmpty() && file.stamp == fileStamp(file.path))
        return true;
    try {
        return SourceFile(file.path, [this](double) { pulse(0); }).facts().identity == file.identity;
    } catch (const Error&) {
        return false;
    }
}

void Adder::pulse(double fraction) {
    if (stop_.stop_requested())
        throw AddingStopped();
    const double done = (doneWeight_ + std::min(fraction, 1.0) * tasks_.front().weight) / totalWeight_;
    if (progress_ && done >= shown_ + smallestStep)
        progress_(shown_ = std::min(done, 1.0));
}

IndexChange& Adder::change() {
    return change_ ? *change_ : change_.emplace(index_);
}

void Adder::commit() {
    list_.list(std::exchange(toList_, {}));
    if (change_)
        change_->commit();
    change_.reset();
    list_.unlist(std::exchange(toUnlist_, {}));
}

} // namespace cwh
