#include "model/grid_report.h"

#include "fill/near_duplicates.h"
#include "services/qt_text.h"
#include "storage/personal_list.h"

#include <QCoreApplication>

#include <algorithm>

namespace cwh {
namespace {

struct CompleteEntry {
    Slot slot;
    std::string form;
    std::optional<WordId> word;

    QString name() const { return qt(form + " (" + slot.name() + ')'); }
};

std::vector<CompleteEntry> completeEntries(const Grid& grid, const WordList& list) {
    std::vector<CompleteEntry> entries;
    const SlotMap map(grid);
    for (const Slot& slot : map.all()) {
        if (isFull(grid, slot, Layer::Answers)) {
            const std::string form = spell(grid, slot, Layer::Answers);
            entries.push_back({slot, form, list.find(form)});
        }
    }
    return entries;
}

void addScores(GridReport& report, const std::vector<CompleteEntry>& entries, const FillWords& words) {
    double total = 0;
    int scored = 0;
    for (const CompleteEntry& entry : entries) {
        if (!entry.word)
            continue;
        const bool banned = std::ranges::find(words.banned, entry.form) != words.banned.end();
        const int score = banned ? bannedScore : words.list.score(*entry.word);
        total += score;
        report.meanScore = total / ++scored;
        if (!report.lowestScore || score < *report.lowestScore) {
            report.lowestScore = score;
            report.lowestEntry = entry.name();
        }
    }
}

GridReport::Warning duplicateWarning(const CompleteEntry& earlier, const CompleteEntry& later) {
    const QString text = earlier.form == later.form
                             ? QCoreApplication::translate("GridReport", "%1 repeats %2")
                             : QCoreApplication::translate("GridReport", "%1 shares a word with %2");
    std::vector<Position> cells = later.slot.cells();
    std::ranges::copy(earlier.slot.cells(), std::back_inserter(cells));
    return {text.arg(later.name(), earlier.name()), cells, later.slot};
}

/// At most one for each entry.
void addDuplicates(GridReport& report, const std::vector<CompleteEntry>& entries, const FillWords& words) {
    StemFinder finder;
    std::vector<StemFinder::Stems> stems(entries.size());
    for (std::size_t later = 0; later < entries.size(); ++later) {
        const CompleteEntry& entry = entries[later];
        if (words.avoidNearDuplicates)
            stems[later] = finder.stemsOf(entry.word ? words.list.display(*entry.word) : entry.form);
        for (std::size_t earlier = 0; earlier < later; ++earlier) {
            if (entries[earlier].form == entry.form || StemFinder::overlap(stems[earlier], stems[later])) {
                report.warnings.push_back(duplicateWarning(entries[earlier], entry));
                break;
            }
        }
    }
}

} // namespace

GridReport reportOn(Grid grid, Layer layer, const FillWords& words) {
    for (Cell& cell : grid)
        cell.answer = cell.text(layer);
    GridReport report{statisticsOf(grid)};
    const SlotMap map(grid);
    for (const GridWarning& warning : lintGrid(grid)) {
        const auto slot = std::ranges::find(map.all(), warning.cells, &Slot::cells);
        report.warnings.push_back({qt(warning.message), warning.cells,
                                   slot == map.all().end() ? std::nullopt : std::optional(*slot)});
    }
    const auto entries = completeEntries(grid, words.list);
    addScores(report, entries, words);
    addDuplicates(report, entries, words);
    return report;
}

} // namespace cwh
