#include "model/library_wording.h"

#include <QDir>

namespace cwh {

QString LibraryWording::summary(const AddReport& report) {
    QStringList sentences;
    if (report.stopped)
        sentences << tr("Stopped.");
    const QString puzzles = tr("%Ln puzzles", nullptr, report.puzzles);
    const QString collections = tr("%Ln collections", nullptr, report.collections);
    const QString clues = tr("%Ln clues", nullptr, report.clues);
    if (report.puzzles > 0 && report.collections > 0)
        sentences << tr("Added %1 and %2, with %3.").arg(puzzles, collections, clues);
    else if (report.puzzles > 0 || report.collections > 0)
        sentences << tr("Added %1, with %2.").arg(report.puzzles > 0 ? puzzles : collections, clues);
    else if (report.moved == 0)
        sentences << tr("Nothing was added.");
    if (report.moved > 0)
        sentences << tr("%Ln files were found in a new place.", nullptr, report.moved);
    if (report.known > report.moved)
        sentences << tr("%Ln files were in the library already.", nullptr, report.known - report.moved);
    if (!report.skipped.empty())
        sentences << tr("%Ln files were passed over.", nullptr, static_cast<int>(report.skipped.size()));
    if (!report.flawed.empty())
        sentences << tr("%Ln collections had rows that were left out.", nullptr,
                        static_cast<int>(report.flawed.size()));
    return sentences.join(' ');
}

QStringList LibraryWording::skipped(const AddReport& report) {
    QStringList lines;
    for (const auto* files : {&report.flawed, &report.skipped})
        for (const SkippedFile& file : *files)
            lines << tr("%1: %2").arg(QDir::toNativeSeparators(file.path), file.reason);
    return lines;
}

} // namespace cwh
