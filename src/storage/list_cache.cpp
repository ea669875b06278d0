#include "storage/list_cache.h"

#include "base/error.h"
#include "formats/files.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

#include <thread>

namespace cwh {
namespace {

/// Increment whenever the same sources would give a different list or note.
constexpr int cacheVersion = 3;
constexpr int cachedListsKept = 8;
constexpr qint64 clockTickMilliseconds = 20;

void pruneCache(const QDir& folder) {
    for (const QFileInfo& old : folder.entryInfoList(QDir::Files, QDir::Time).mid(cachedListsKept))
        QFile::remove(old.filePath());
}

} // namespace

ListCache::ListCache(const QStringList& sources, const Language& language, const QByteArray& recipe,
                     const QByteArray& additions) {
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::CacheLocation);
    QCryptographicHash name(QCryptographicHash::Sha1);
    std::string stamp =
        fmt::format("{}/{}", QCoreApplication::applicationVersion().toStdString(), cacheVersion);
    for (const QString& source : sources) {
        const QFileInfo file(source);
        std::error_code failure;
        const auto modified = std::filesystem::last_write_time(file.filesystemFilePath(), failure);
        if (failure || !file.isFile() || folder.isEmpty())
            return;
        // The metadata change time catches tools that restore the modification time.
        const qint64 changed = file.metadataChangeTime().toMSecsSinceEpoch();
        latestChange_ = std::max(latestChange_, changed);
        name.addData(file.canonicalFilePath().toUtf8() + '\0');
        stamp += fmt::format(" {}:{}:{}", file.size(), modified.time_since_epoch().count(), changed);
    }
    if (!language.isPlain())
        name.addData(QByteArray::fromStdString(language.id()));
    name.addData(recipe);
    if (!additions.isEmpty()) {
        name.addData("+");
        stamp += ' ' + QCryptographicHash::hash(additions, QCryptographicHash::Sha1).toHex().toStdString();
    }
    const QByteArray key = name.result().toHex();
    path_ = folder + "/lists/" + key + ".bin";
    stamp_ = fmt::format("{} {}\n", viewOf(key), stamp);
}

std::optional<WordList> ListCache::load(Recompile rebuild) const {
    const QFileInfo file(path_);
    if (!file.isFile())
        return std::nullopt;
    try {
        WordList list = WordList::fromFile(file.filesystemFilePath(), std::move(rebuild));
        return list.note().starts_with(stamp_) ? std::optional(list) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

void ListCache::waitOutClockTick() const {
    if (std::abs(QDateTime::currentMSecsSinceEpoch() - latestChange_) < clockTickMilliseconds)
        std::this_thread::sleep_for(std::chrono::milliseconds(clockTickMilliseconds));
}

void ListCache::store(std::string_view compiled) const {
    const QDir folder = QFileInfo(path_).dir();
    if (path_.isEmpty() || !folder.mkpath("."))
        return;
    try {
        writeFile(path_, QByteArray::fromRawData(compiled.data(), std::ssize(compiled)));
    } catch (const Error&) {
        return; // The list still works; it is just compiled again next time.
    }
    pruneCache(folder);
}

} // namespace cwh
