#pragma once

#include "cli/console.h"
#include "cli/progress_line.h"
#include "library/library.h"

#include <fmt/format.h>

// How commands open the library, and report on it.
namespace cwh::cli {

/// A damaged progress file is reported, and does not stop the command.
template <typename Work>
auto despiteLostProgress(const Work& work) {
    try {
        return work();
    } catch (const ProgressSetAside& setAside) {
        warn(setAside.what());
        return work();
    }
}

/// Runs `work`, which takes a progress handler, with a percentage on the terminal.
template <typename Work>
auto withLibraryProgress(const char* activity, const Work& work) {
    return despiteLostProgress([&] {
        const ProgressLine line(activity);
        return work([&](double done) { line.show(fmt::format("{}: {:.0f}%", activity, 100 * done)); });
    });
}

/// The same for work that must wait its turn.
template <typename Work>
auto writeLibrary(const char* activity, const Work& work) {
    if (Library::isBusy())
        warn("waiting for another program to finish changing the library");
    return withLibraryProgress(activity, work);
}

/// "1 puzzle", "2 puzzles".
std::string libraryCount(int count, std::string_view noun);
/// On one line, whatever the file is called.
std::string shownPath(QString path);
void warnOfFiles(const AddReport& report);
void repairIfNeeded(Library& library);

} // namespace cwh::cli
