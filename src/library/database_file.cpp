#include "library/database_file.h"

#include "formats/files.h"
#include "library/turn.h"

#include <QDir>

namespace cwh {
namespace {

/// A greater number is garbage, and not the work of a newer version.
constexpr int lastSchemaVersion = 0xFFFF;

QString openingLockFor(const QString& path) {
    const QFileInfo file(path);
    return file.dir().filePath(file.completeBaseName() + ".lock");
}

int schemaVersionOf(sql::Connection& connection) {
    sql::Statement version(connection, "PRAGMA user_version");
    version.next();
    return version.integer(0);
}

} // namespace

DatabaseFile::DatabaseFile(QString path, Schema schema, Disposal dispose)
    : path_(std::move(path)), schema_(schema), dispose_(dispose) {}

bool DatabaseFile::exists() const {
    return QFileInfo::exists(path_);
}

bool DatabaseFile::use(const std::function<void(sql::Connection&)>& work) {
    if (connection_ && connection_->hasMoved())
        connection_.reset();
    if (!connection_ && !open())
        return false;
    try {
        work(*connection_);
        return true;
    } catch (const sql::Damaged& damage) {
        const Turn turn(openingLockFor(path_));
        // It is closed only once it has moved, so that SQLite does not write its log into it.
        const std::optional<sql::Connection> damaged = std::exchange(connection_, std::nullopt);
        if (!damaged->hasMoved())
            dispose_(path_, damage);
        return false;
    }
}

bool DatabaseFile::open() {
    makeFolder(QFileInfo(path_).path());
    const Turn turn(openingLockFor(path_));
    if (QFileInfo(path_).size() == 0) {
        // The log of a database that was deleted or emptied must not be taken for the new one's.
        QFile::remove(path_);
        for (const char* suffix : companionSuffixes)
            QFile::remove(path_ + suffix);
    }
    try {
        connection_.emplace(path_);
        prepare();
        return true;
    } catch (const sql::Damaged& damage) {
        const std::optional<sql::Connection> damaged = std::exchange(connection_, std::nullopt);
        dispose_(path_, damage);
        return false;
    } catch (...) {
        connection_.reset();
        throw;
    }
}

void DatabaseFile::prepare() {
    const int version = schemaVersionOf(*connection_);
    if (version < 0 || version > lastSchemaVersion)
        connection_->failDamaged("its header is overwritten");
    if (version > schema_.version)
        throw StorageError(fmt::format(
            "{} is from a newer version of Crossword Helper (its schema is {}, and this version knows {}); "
            "update the program to use it",
            QDir::toNativeSeparators(path_).toStdString(), version, schema_.version));
    connection_->run("PRAGMA synchronous = NORMAL; PRAGMA secure_delete = OFF; PRAGMA cell_size_check = ON;"
                     "PRAGMA journal_size_limit = 4000000");
    if (version == schema_.version)
        return;
    connection_->run("PRAGMA auto_vacuum = FULL; PRAGMA journal_mode = WAL");
    sql::Transaction creation(*connection_);
    connection_->run(schema_.script);
    connection_->run(fmt::format("PRAGMA user_version = {}", schema_.version).c_str());
    creation.commit();
}

} // namespace cwh
