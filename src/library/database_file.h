#pragma once

#include "library/sqlite.h"

#include <array>
#include <functional>
#include <optional>

namespace cwh {

struct Schema {
    int version = 0;
    /// Creates the tables in an empty database.
    const char* script = "";
};

/// A database that is opened when first used, and that any process may replace if it is damaged.
///
/// Opening and replacing take turns, so nobody pairs one database with the log of another. Whoever still has
/// the old files open harms only those, and follows to the new ones at the next use().
class DatabaseFile {
public:
    /// Called with the path of a damaged database, which it must move or remove. It may throw.
    using Disposal = void (*)(const QString& path, const sql::Damaged& damage);

    DatabaseFile(QString path, Schema schema, Disposal dispose);

    bool exists() const;
    /// Runs `work`, which must leave no statement or transaction open. False if it met damage, in which case
    /// the file has been disposed of. Throws if the file is from a newer version.
    bool use(const std::function<void(sql::Connection&)>& work);

private:
    /// False if the file was damaged.
    bool open();
    void prepare();

    QString path_;
    Schema schema_;
    Disposal dispose_;
    std::optional<sql::Connection> connection_;
};

/// What SQLite adds to a database's path to name the files that go with it.
inline constexpr std::array<const char*, 3> companionSuffixes{"-wal", "-shm", "-journal"};

} // namespace cwh
