#pragma once

#include "library/database_file.h"
#include "library/library_item.h"

#include <map>

namespace cwh {

/// What is known of an added file even without the index.
struct ListedFile {
    QString path;
    ItemKind kind = ItemKind::Puzzle;
    /// Equal for copies, so that a file can be recognised after a move.
    std::int64_t identity = 0;
};

/// The database of what cannot be rebuilt: the list of added files, and solving progress.
class ProgressFile {
public:
    explicit ProgressFile(const QString& folder);

    /// Both throw ProgressSetAside if the file is damaged. Reading does nothing if there is no file.
    void read(const std::function<void(sql::Connection&)>& work);
    void write(const std::function<void(sql::Connection&)>& work);

    std::map<QByteArray, SolveState> states();
    /// In the order added.
    std::vector<ListedFile> listed();
    void list(const std::vector<ListedFile>& files);
    void unlist(const QStringList& paths);

private:
    void use(const std::function<void(sql::Connection&)>& work);

    DatabaseFile file_;
};

} // namespace cwh
