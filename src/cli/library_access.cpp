#include "cli/library_access.h"

namespace cwh::cli {

std::string libraryCount(int count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string shownPath(QString path) {
    return path.replace('\n', ' ').replace('\t', ' ').toStdString();
}

void warnOfFiles(const AddReport& report) {
    for (const SkippedFile& file : report.skipped)
        warn(fmt::format("passed over {}: {}", shownPath(file.path), file.reason.toStdString()));
    for (const SkippedFile& file : report.flawed)
        warn(fmt::format("{}: {}", shownPath(file.path), file.reason.toStdString()));
}

void repairIfNeeded(Library& library) {
    if (!despiteLostProgress([&] { return library.needsRepair(); }))
        return;
    const AddReport report = writeLibrary("Rebuilding the index",
                                          [&](const auto& progress) { return library.repair({}, progress); });
    if (const int files = report.puzzles + report.collections; files > 0)
        warn(fmt::format("the library's index was damaged or incomplete; read {} again",
                         libraryCount(files, "file")));
    warnOfFiles(report);
}

} // namespace cwh::cli
