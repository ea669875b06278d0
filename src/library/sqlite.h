#pragma once

#include "library/library_errors.h"

#include <QString>

#include <memory>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

// As much of SQLite as the library needs. Every failure throws a StorageError.
namespace cwh::sql {

/// The file is not the database that was written.
class Damaged : public StorageError {
public:
    using StorageError::StorageError;
};

class Connection {
public:
    /// Creates the file if need be.
    explicit Connection(const QString& path);

    /// Runs statements that have no parameters.
    void run(const char* script);
    /// Whether the file has been deleted, renamed or replaced since it was opened.
    bool hasMoved() const;
    [[noreturn]] void failDamaged(std::string_view cause) const;

private:
    friend class Statement;
    friend class Transaction;
    [[noreturn]] void failWith(int code) const;

    QString path_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

class Statement {
public:
    Statement(Connection& connection, const char* text);

    /// Starts again with these parameters.
    template <typename... Values>
    Statement& with(const Values&... values) {
        reset();
        int index = 0;
        (bind(++index, values), ...);
        return *this;
    }
    /// Moves to the next row; false if there is none.
    bool next();
    template <typename... Values>
    void run(const Values&... values) {
        with(values...).next();
    }

    std::int64_t number(int column) const;
    int integer(int column) const { return static_cast<int>(number(column)); }
    /// Lasts until the next row.
    std::string_view text(int column) const;
    QString string(int column) const;
    QByteArray bytes(int column) const;

private:
    void reset();
    void bind(int index, std::int64_t value);
    void bind(int index, std::string_view value);
    void bind(int index, const QString& value) { bind(index, value.toUtf8()); }
    void bind(int index, const QByteArray& value) {
        bind(index, std::string_view(value.data(), value.size()));
    }

    Connection& connection_;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
};

/// Rolls back unless it is committed.
class Transaction {
public:
    enum class Kind : std::uint8_t { Read, Write };

    explicit Transaction(Connection& connection, Kind kind = Kind::Write);
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();

    void commit() { connection_.run("COMMIT"); }

private:
    Connection& connection_;
};

} // namespace cwh::sql
