#include "library/file_walk.h"

#include <QFileInfo>
#include <QSet>

#include <algorithm>
#include <filesystem>

namespace cwh {
namespace {

namespace fs = std::filesystem;

fs::path systemPath(const QString& path) {
    return QFile::encodeName(path).toStdString();
}

QString qtPath(const fs::path& path) {
    return QFile::decodeName(path.c_str());
}

fs::path withoutLinks(const fs::path& path) {
    std::error_code failure;
    const fs::path resolved = fs::weakly_canonical(path, failure);
    return failure ? path.lexically_normal() : resolved;
}

class FileWalk {
public:
    explicit FileWalk(const QString& ownFolder) : ownFolder_(libraryPath(ownFolder)) {}

    FoundFiles run(const QStringList& paths, const std::stop_token& stop) {
        for (const QString& path : paths) {
            waiting_ = {systemPath(libraryPath(path))};
            for (bool isNamed = true; !waiting_.empty() && !stop.stop_requested(); isNamed = false) {
                const fs::path next = std::move(waiting_.back());
                waiting_.pop_back();
                visit(next, isNamed);
            }
        }
        return std::move(found_);
    }

private:
    void visit(const fs::path& path, bool isNamed) {
        std::error_code failure;
        const fs::file_status status = fs::status(path, failure);
        const QString name = qtPath(path);
        if (seen_.contains(name))
            return;
        seen_.insert(name);
        if (failure)
            return skip(name, "it cannot be read: " + QString::fromStdString(failure.message()));
        if (systemPath(name) != path)
            return skip(name, "its name is not valid UTF-8; rename it");

        const fs::path target = fs::is_symlink(path, failure) ? withoutLinks(path) : path;
        if (isWithin(qtPath(target), ownFolder_))
            skip(name, "it is part of the library itself");
        else if (fs::is_regular_file(status))
            found_.files << name;
        else if (!fs::is_directory(status))
            skip(name, "it is a pipe or a device, not a file");
        else if (!isNamed && path.filename().native().starts_with('.'))
            skip(name, "it is a hidden folder");
        else if (target != path)
            waiting_.push_back(target);
        else
            enter(path);
    }

    void enter(const fs::path& folder) {
        std::error_code failure;
        const auto before = std::ssize(waiting_);
        for (fs::directory_iterator entry(folder, failure); !failure && entry != fs::directory_iterator();
             entry.increment(failure))
            waiting_.push_back(entry->path());
        if (failure)
            skip(qtPath(folder), "it cannot be read: " + QString::fromStdString(failure.message()));
        std::sort(waiting_.begin() + before, waiting_.end(),
                  [](const fs::path& one, const fs::path& other) { return one.native() > other.native(); });
    }

    void skip(const QString& path, const QString& reason) { found_.skipped.push_back({path, reason}); }

    QString ownFolder_;
    /// The next is last.
    std::vector<fs::path> waiting_;
    QSet<QString> seen_;
    FoundFiles found_;
};

} // namespace

QString libraryPath(const QString& path) {
    if (path.isEmpty())
        return {};
    std::error_code failure;
    const fs::path whole = fs::absolute(systemPath(path), failure);
    // A link to a file keeps its own name, which may hold the date.
    const bool isFolder = !whole.has_filename() || fs::is_directory(whole, failure);
    QString resolved =
        qtPath(isFolder ? withoutLinks(whole) : withoutLinks(whole.parent_path()) / whole.filename());
    if (resolved.size() > 1 && resolved.endsWith('/'))
        resolved.chop(1);
    return resolved;
}

bool isWithin(const QString& path, const QString& folder) {
    return !folder.isEmpty() && path.startsWith(folder) &&
           (path.size() == folder.size() || folder.endsWith('/') || path[folder.size()] == '/');
}

FoundFiles findFiles(const QStringList& paths, const QString& ownFolder, const std::stop_token& stop) {
    return FileWalk(ownFolder).run(paths, stop);
}

} // namespace cwh
