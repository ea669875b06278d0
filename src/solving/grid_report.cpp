#include "solving/grid_report.h"

#include <algorithm>

namespace cwh {
namespace {

struct CompleteEntry : ScoredEntry {
    std::optional<WordId> id;
};

std::vector<CompleteEntry> completeEntries(const Grid& grid, const FillWords& words) {
    std::vector<CompleteEntry> entries;
    const SlotMap map(grid);
    for (const Slot& slot : map.all()) {
        if (!isFull(grid, slot, Layer::Answers))
            continue;
        const std::string form = spell(grid, slot, Layer::Answers);
        const auto id = words.list.find(form);
        const bool isScored = id && std::ranges::count(words.banned, form) == 0;
        entries.push_back({{slot, form, isScored ? words.list.score(*id) : bannedScore}, id});
    }
    return entries;
}

void addScores(GridReport& report, const std::vector<CompleteEntry>& entries) {
    double total = 0;
    int scored = 0;
    for (const CompleteEntry& entry : entries) {
        if (!entry.id)
            continue;
        total += entry.score;
        report.meanScore = total / ++scored;
        if (!report.lowest || entry.score < report.lowest->score)
            report.lowest = entry;
    }
}

} // namespace

GridReport reportOn(const Grid& grid, Layer layer, const FillWords& words) {
    const Grid shown = asAnswers(grid, layer);
    GridReport report{statisticsOf(shown)};
    addScores(report, completeEntries(shown, words));
    return report;
}

} // namespace cwh
