#include "print/export_command.h"

#include "base/controls.h"
#include "base/error.h"
#include "formats/cautions.h"
#include "formats/puzzle_file.h"
#include "formats/text/givens.h"
#include "print/output.h"

#include <QCommandLineParser>
#include <QFile>
#include <QGuiApplication>
#include <QLoggingCategory>

#include <algorithm>
#include <span>

namespace cwh {
namespace {

constexpr int badInputExit = 2;

/// `names` are in the order of the enumerators.
template <typename Choice>
Choice chosen(const QCommandLineParser& parser, const char* option, const QStringList& names,
              Choice fallback) {
    if (!parser.isSet(option))
        return fallback;
    const qsizetype index = names.indexOf(parser.value(option).toLower());
    if (index < 0)
        fail("--{} takes one of {}, not '{}'", option, names.join(", ").toStdString(),
             parser.value(option).toStdString());
    return static_cast<Choice>(index);
}

PrintOptions optionsAsked(const QCommandLineParser& parser) {
    const QStringList layouts{"newspaper", "manuscript", "worksheet"};
    const PageLayout layout = chosen(parser, "layout", layouts, PageLayout::Newspaper);
    for (const auto& [option, owner] : {std::pair{"show", PageLayout::Newspaper},
                                        {"grid-only", PageLayout::Newspaper},
                                        {"address", PageLayout::Manuscript},
                                        {"word-bank", PageLayout::Worksheet}}) {
        if (parser.isSet(option) && layout != owner)
            fail("--{} goes only with --layout {}", option, layouts[static_cast<int>(owner)].toStdString());
    }
    return {.show = chosen(parser, "show", {"blank", "progress", "solved"}, Show::Blank),
            .paper = chosen(parser, "paper", {"a4", "letter"}, localPaper()),
            .saveInk = parser.isSet("save-ink"),
            .gridOnly = parser.isSet("grid-only"),
            .layout = layout,
            .wordBank = parser.isSet("word-bank"),
            .address = parser.values("address").join('\n')};
}

LoadedPuzzle puzzleToDraw(const QStringList& operands) {
    if (operands.size() != 1)
        fail("--export needs one puzzle to draw");
    if (operands.front() != u"-")
        return loadPuzzle(operands.front());
    QFile input;
    if (!input.open(stdin, QIODevice::ReadOnly))
        fail("cannot read standard input: {}", input.errorString().toStdString());
    return readPuzzle(input.readAll());
}

} // namespace

bool asksForExport(int argc, char** argv) {
    return std::ranges::any_of(std::span(argv, argc), [](std::string_view word) {
        return word == "--export" || word.starts_with("--export=");
    });
}

void goOffScreen() {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    QGuiApplication::setDesktopSettingsAware(false);
    // Qt's warnings about a missing desktop could be mistaken for warnings about the puzzle.
    QLoggingCategory::setFilterRules("*.warning=false");
}

void addExportOptions(QCommandLineParser& parser) {
    parser.addOptions(
        {{"export", QObject::tr("Draw the puzzle to a PDF, PNG or SVG file, and open no window."), "out"},
         {"show", QObject::tr("With --export: blank, progress or solved."), "what"},
         {"paper", QObject::tr("With --export: a4 or letter."), "size"},
         {"save-ink", QObject::tr("With --export: grey blocks in place of black.")},
         {"grid-only", QObject::tr("With --export: no title and no clues.")},
         {"layout", QObject::tr("With --export: newspaper, manuscript or worksheet."), "name"},
         {"address", QObject::tr("With --export: a line of a manuscript's address block."), "line"},
         {"word-bank", QObject::tr("With --export: list the answers on a worksheet.")}});
}

int runExport(const QCommandLineParser& parser) {
    try {
        const PrintOptions options = optionsAsked(parser);
        LoadedPuzzle loaded = puzzleToDraw(parser.positionalArguments());
        settleTextLetters(loaded.puzzle);
        for (const QString& warning : cautionsFor(loaded.puzzle) + loaded.warnings)
            fmt::print(stderr, "{}: {}\n",
                       withoutControls(parser.positionalArguments().constFirst().toStdString()),
                       withoutControls(warning.toStdString()));
        exportDrawing(loaded.puzzle, options, parser.value("export"));
        return 0;
    } catch (const Error& error) {
        fmt::print(stderr, "{}\n", withoutControls(error.what()));
        return badInputExit;
    }
}

} // namespace cwh
