#include "scan/scanner.h"

#include "base/error.h"
#include "formats/files.h"
#include "scan/scanned_puzzle.h"
#include "scan/wire.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>

#include <algorithm>

namespace cwh {
namespace {

constexpr qint64 largestPictureFile = 64 * megabyte;
constexpr int stopPollMilliseconds = 40;
/// How many pages on each side of the grid's may hold its clues.
constexpr int mostCluePages = 4;

QString scanProgram() {
    const QString folder = QCoreApplication::applicationDirPath() + "/../libexec/crossword-helper";
    return QStandardPaths::findExecutable("cwh-scan", {QDir::cleanPath(folder)});
}

void startScanProgram(QProcess& process) {
    if (!canScan())
        fail("this build of Crossword Helper cannot read pictures or PDFs");
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // Tesseract's own threads slow it down, and it reads this limit only as it loads.
    environment.insert("OMP_THREAD_LIMIT", "1");
    process.setProcessEnvironment(environment);
    process.start(scanProgram(), QStringList());
    if (!process.waitForStarted(-1))
        fail("cannot start {}: {}", scanProgram().toStdString(), process.errorString().toStdString());
}

/// Empty if stopped.
std::optional<ScanReply> nextReply(QProcess& process, const std::stop_token& stop) {
    QDataStream replies(&process);
    while (!stop.stop_requested()) {
        if (std::optional<ScanReply> reply = takeReply(replies))
            return reply;
        if (process.state() == QProcess::NotRunning) {
            const QByteArray lastWords = process.readAllStandardError().trimmed().split('\n').last();
            return "cwh-scan ended unexpectedly" +
                   (lastWords.isEmpty() ? "" : ": " + lastWords.toStdString());
        }
        process.waitForReadyRead(stopPollMilliseconds);
    }
    return std::nullopt;
}

/// The entries that still have no clue.
std::size_t cluesMissingFrom(const std::vector<PageReading>& pages) {
    return interpretPages(pages).fit.withoutClue.size();
}

} // namespace

bool canScan() {
    return !scanProgram().isEmpty();
}

bool isPictureFile(const QString& path) {
    const QFileInfo info(path);
    if (QStringList{"pdf", "png", "jpg", "jpeg", "webp", "gif", "bmp", "tif", "tiff", "heic"}.contains(
            info.suffix().toLower()))
        return true;
    QFile file(path);
    // Reading from a pipe would take its first bytes away from the real reader.
    const QByteArray head = info.isFile() && file.open(QIODevice::ReadOnly) ? file.read(8) : QByteArray();
    return head.startsWith("%PDF-") || head.startsWith("\x89PNG") || head.startsWith("\xFF\xD8\xFF");
}

PictureFile readPictureFile(const QString& path) {
    return {QDir::toNativeSeparators(path), readFile(path, largestPictureFile)};
}

std::optional<PageReading> scanPage(const PictureFile& file, const ScanRequest& request,
                                    const ScanWatch& watch) {
    if (file.bytes.size() > largestPictureFile)
        fail("cannot read {}: it is larger than the limit of {} MB", file.name.toStdString(),
             largestPictureFile / megabyte);
    QProcess process;
    startScanProgram(process);
    process.write(encoded(ScanOrder{file.bytes, request}));
    process.closeWriteChannel();

    std::optional<ScanReply> reply;
    while ((reply = nextReply(process, watch.stop)) && std::holds_alternative<double>(*reply))
        if (watch.progress)
            watch.progress(std::get<double>(*reply));
    process.kill();
    process.waitForFinished(-1);

    if (!reply)
        return std::nullopt;
    if (const auto* message = std::get_if<std::string>(&*reply))
        fail("cannot read {}: {}", file.name.toStdString(), *message);
    return std::get<PageReading>(std::move(*reply));
}

std::vector<PageReading> scanCrossword(const PictureFile& file, const ScanRequest& request,
                                       const ScanWatch& watch) {
    std::optional<PageReading> first = scanPage(file, request, watch);
    if (!first)
        return {};
    std::vector pages{*first};
    if (!first->grid || !request.wantsWords || first->pageCount == 1)
        return pages;

    std::size_t missing = cluesMissingFrom(pages);
    for (const int step : {1, -1}) {
        ScanRequest more{.turns = first->turns, .wantsPictures = request.wantsPictures};
        for (int away = 1; missing > 0 && away <= mostCluePages; ++away) {
            more.page = first->page + step * away;
            if (more.page < 1 || more.page > first->pageCount)
                break;
            std::optional<PageReading> neighbour = scanPage(file, more, {.stop = watch.stop});
            if (!neighbour)
                return {};
            // A page with a grid of its own is another puzzle, or the solution.
            if (neighbour->grid)
                break;
            // Earlier pages go in front of later ones, so that the clues stay in order.
            const auto added =
                pages.insert(step > 0 ? pages.end() : pages.begin() + 1, std::move(*neighbour));
            const std::size_t before = std::exchange(missing, cluesMissingFrom(pages));
            if (missing >= before) {
                pages.erase(added);
                missing = before;
                break;
            }
        }
    }
    return pages;
}

} // namespace cwh
