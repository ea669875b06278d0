#include "library/progress_file.h"

#include "library/library_folder.h"

#include <QDir>
#include <QTemporaryDir>

namespace cwh {
namespace {

constexpr Schema progressSchema{1, R"(
CREATE TABLE files (path TEXT NOT NULL UNIQUE, kind INTEGER NOT NULL, identity INTEGER NOT NULL);
CREATE TABLE progress (
    key TEXT NOT NULL PRIMARY KEY, filled INTEGER NOT NULL, cells INTEGER NOT NULL, seconds INTEGER NOT NULL,
    solved INTEGER NOT NULL, played INTEGER NOT NULL, notes TEXT NOT NULL, guesses TEXT NOT NULL);
)"};

struct MovedAside {
    QString path;
    std::string cause;
};

[[noreturn]] void setProgressAside(const QString& path, const sql::Damaged& damage) {
    const QDir folder = QFileInfo(path).dir();
    QString aside;
    for (int number = 1; aside.isEmpty() || QFileInfo::exists(aside); ++number)
        aside = folder.filePath(QString("progress-damaged-%1.sqlite").arg(number));
    if (QFile file(path); !file.rename(aside))
        throw StorageError(
            fmt::format("{}, and cannot be set aside: {}", damage.what(), file.errorString().toStdString()));
    for (const char* suffix : companionSuffixes)
        QFile::rename(path + suffix, aside + suffix);
    throw MovedAside{aside, damage.what()};
}

/// Copies the rows that can be read from either end of the table.
int copySoundRows(sql::Connection& damaged, sql::Connection& fresh) {
    sql::Statement keep(fresh,
                        "INSERT OR IGNORE INTO progress SELECT ?, ?, ?, ?, ?, ?, ?, ?8 WHERE json_valid(?8)");
    for (const char* query :
         {"SELECT * FROM progress ORDER BY rowid", "SELECT * FROM progress ORDER BY rowid DESC"}) {
        try {
            for (sql::Statement row(damaged, query); row.next();)
                keep.run(row.text(0), row.number(1), row.number(2), row.number(3), row.number(4),
                         row.number(5), row.text(6), row.text(7));
        } catch (const sql::Damaged&) {
            continue;
        }
    }
    sql::Statement count(fresh, "SELECT count(*) FROM progress");
    return count.next() ? count.integer(0) : 0;
}

/// Works on a copy, so that the file stays as it was found. Returns how many puzzles have progress again.
int salvageProgress(const QString& aside, DatabaseFile& fresh) {
    const QTemporaryDir scratch;
    const QString copy = scratch.filePath(progressFileName);
    if (!scratch.isValid() || !QFile::copy(aside, copy))
        return 0;
    QFile::copy(aside + "-wal", copy + "-wal");
    int count = 0;
    try {
        sql::Connection damaged(copy);
        damaged.run("PRAGMA writable_schema = ON"); // It then reads a file that is cut short.
        fresh.use([&](sql::Connection& connection) {
            sql::Transaction transaction(connection);
            count = copySoundRows(damaged, connection);
            transaction.commit();
        });
    } catch (const StorageError&) {
        return 0;
    }
    return count;
}

} // namespace

ProgressFile::ProgressFile(const QString& folder)
    : file_(QDir(folder).filePath(progressFileName), progressSchema, setProgressAside) {}

void ProgressFile::use(const std::function<void(sql::Connection&)>& work) {
    try {
        // It fails without throwing only if another process has just set the file aside.
        if (!file_.use(work) && !file_.use(work))
            throw StorageError("the library's progress file keeps being replaced");
    } catch (const MovedAside& moved) {
        const int saved = salvageProgress(moved.path, file_);
        throw ProgressSetAside(fmt::format(
            "{}. It has been set aside as {}; {}. Your puzzles are unchanged", moved.cause,
            QFileInfo(moved.path).fileName().toStdString(),
            saved == 0
                ? "no solving progress could be recovered"
                : fmt::format("the progress of {} puzzle{} was recovered", saved, saved == 1 ? "" : "s")));
    }
}

void ProgressFile::read(const std::function<void(sql::Connection&)>& work) {
    if (file_.exists())
        use(work);
}

void ProgressFile::write(const std::function<void(sql::Connection&)>& work) {
    use([&](sql::Connection& connection) {
        sql::Transaction transaction(connection);
        work(connection);
        transaction.commit();
    });
}

std::map<QByteArray, SolveState> ProgressFile::states() {
    std::map<QByteArray, SolveState> states;
    read([&](sql::Connection& connection) {
        states.clear();
        sql::Statement row(connection, "SELECT key, filled, cells, seconds, solved, played FROM progress");
        while (row.next())
            states[row.bytes(0)] = {row.integer(1), row.integer(2), row.integer(3), row.number(4) != 0,
                                    QDateTime::fromMSecsSinceEpoch(row.number(5))};
    });
    return states;
}

std::vector<ListedFile> ProgressFile::listed() {
    std::vector<ListedFile> files;
    read([&](sql::Connection& connection) {
        files.clear();
        sql::Statement row(connection, "SELECT path, kind, identity FROM files ORDER BY rowid");
        while (row.next())
            files.push_back(
                {row.string(0), row.number(1) == 0 ? ItemKind::Puzzle : ItemKind::Collection, row.number(2)});
    });
    return files;
}

void ProgressFile::list(const std::vector<ListedFile>& files) {
    if (files.empty())
        return;
    write([&](sql::Connection& connection) {
        sql::Statement insert(connection, "INSERT INTO files VALUES (?1, ?2, ?3) "
                                          "ON CONFLICT (path) DO UPDATE SET kind = ?2, identity = ?3");
        for (const ListedFile& file : files)
            insert.run(file.path, static_cast<int>(file.kind), file.identity);
    });
}

void ProgressFile::unlist(const QStringList& paths) {
    if (paths.isEmpty())
        return;
    write([&](sql::Connection& connection) {
        sql::Statement erase(connection, "DELETE FROM files WHERE path = ?");
        for (const QString& path : paths)
            erase.run(path);
    });
}

} // namespace cwh
