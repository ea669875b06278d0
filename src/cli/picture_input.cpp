#include "cli/picture_input.h"

#include "base/error.h"
#include "cli/console.h"
#include "cli/progress_line.h"

namespace cwh::cli {
namespace {

[[noreturn]] void failForNoGrid(const PictureFile& file, const ScanRequest& request, int pageCount) {
    const char* sought = request.subject == Subject::SudokuGrid ? "sudoku" : "crossword grid";
    const std::string name = file.name.toStdString();
    if (request.page)
        fail("found no {} on page {} of {}", sought, *request.page, name);
    if (pageCount > mostPagesSearched)
        fail("found no {} on the first {} pages of {}; name its page with --page", sought, mostPagesSearched,
             name);
    fail("found no {} in {}; in the window, you can mark its corners by hand", sought, name);
}

} // namespace

std::vector<PageReading> scanPictureInput(const QString& path, Subject subject, const Arguments& arguments) {
    const ScanRequest request{
        .subject = subject, .page = subject == Subject::Clues ? std::nullopt : arguments.integer("page", 1)};
    const PictureFile file = path == "-"
                                 ? PictureFile{QString::fromStdString(inputName(path)), readStandardInput()}
                                 : readPictureFile(path);
    const ProgressLine line("Scanning");
    const ScanWatch watch{
        .progress = [&](double done) { line.show(fmt::format("Scanning: {:.0f}%", 100 * done)); }};
    std::vector<PageReading> pages = scanCrossword(file, request, watch);
    if (subject != Subject::Clues && !pages.front().grid && !pages.front().sudoku)
        failForNoGrid(file, request, pages.front().pageCount);
    return pages;
}

} // namespace cwh::cli
