#include "library/sqlite.h"

#include <QDir>

#include <sqlite3.h>

namespace cwh::sql {
namespace {

/// Writers to the progress file are brief, and those to the index take turns first, so this is a last resort.
constexpr int busyMilliseconds = 10'000;

} // namespace

Connection::Connection(const QString& path) : path_(path), handle_(nullptr, sqlite3_close_v2) {
    sqlite3* opened = nullptr;
    const int code =
        sqlite3_open_v2(QFile::encodeName(QFileInfo(path).absoluteFilePath()).constData(), &opened,
                        SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
    handle_.reset(opened);
    if (code != SQLITE_OK)
        failWith(code);
    sqlite3_busy_timeout(opened, busyMilliseconds);
}

void Connection::run(const char* script) {
    if (const int code = sqlite3_exec(handle_.get(), script, nullptr, nullptr, nullptr); code != SQLITE_OK)
        failWith(code);
}

bool Connection::hasMoved() const {
    int moved = 0;
    sqlite3_file_control(handle_.get(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

void Connection::failDamaged(std::string_view cause) const {
    throw Damaged(fmt::format("{} is damaged ({})", QDir::toNativeSeparators(path_).toStdString(), cause));
}

void Connection::failWith(int code) const {
    std::string cause = sqlite3_errmsg(handle_.get());
    // The statements are fixed, so a plain error or a broken constraint means that the file is not as it was
    // left.
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR || code == SQLITE_CONSTRAINT)
        failDamaged(cause);
    if (code == SQLITE_BUSY)
        cause = "another program has locked it";
    else if (const int number = sqlite3_system_errno(handle_.get());
             number != 0 && (code == SQLITE_IOERR || code == SQLITE_CANTOPEN))
        cause = std::generic_category().message(number);
    throw StorageError(
        fmt::format("cannot use {}: {}", QDir::toNativeSeparators(path_).toStdString(), cause));
}

Statement::Statement(Connection& connection, const char* text)
    : connection_(connection), handle_(nullptr, sqlite3_finalize) {
    sqlite3_stmt* prepared = nullptr;
    const int code = sqlite3_prepare_v2(connection.handle_.get(), text, -1, &prepared, nullptr);
    handle_.reset(prepared);
    if (code != SQLITE_OK)
        connection.failWith(code);
}

bool Statement::next() {
    const int code = sqlite3_step(handle_.get());
    if (code != SQLITE_ROW && code != SQLITE_DONE)
        connection_.failWith(code);
    return code == SQLITE_ROW;
}

std::int64_t Statement::number(int column) const {
    return sqlite3_column_int64(handle_.get(), column);
}

std::string_view Statement::text(int column) const {
    const auto* data = static_cast<const char*>(sqlite3_column_blob(handle_.get(), column));
    return data ? std::string_view(data, sqlite3_column_bytes(handle_.get(), column)) : "";
}

QString Statement::string(int column) const {
    const std::string_view value = text(column);
    return QString::fromUtf8(value.data(), std::ssize(value));
}

QByteArray Statement::bytes(int column) const {
    const std::string_view value = text(column);
    return {value.data(), std::ssize(value)};
}

void Statement::reset() {
    sqlite3_reset(handle_.get());
}

void Statement::bind(int index, std::int64_t value) {
    sqlite3_bind_int64(handle_.get(), index, value);
}

void Statement::bind(int index, std::string_view value) {
    // A null pointer would be stored as NULL.
    const int code =
        sqlite3_bind_text64(handle_.get(), index, value.empty() ? "" : value.data(), value.size(),
                            SQLITE_TRANSIENT, SQLITE_UTF8); // NOLINT(performance-no-int-to-ptr)
    if (code != SQLITE_OK)
        connection_.failWith(code);
}

Transaction::Transaction(Connection& connection, Kind kind) : connection_(connection) {
    connection.run(kind == Kind::Write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
    if (sqlite3_get_autocommit(connection_.handle_.get()) == 0)
        sqlite3_exec(connection_.handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

} // namespace cwh::sql
