#include "layout/themed_grid.h"

#include "layout/lattice_words.h"
#include "layout/theme_rows.h"

#include <algorithm>

namespace cwh {
namespace {

BuiltGrid builtFrom(const Filled& filled, const BuildRequest& request) {
    const Grid& grid = filled.grid;
    std::map<std::string, SlotKey> places;
    const SlotMap map(grid);
    for (const Slot& slot : map.all())
        places[spell(grid, slot, Layer::Answers)] = slot.key();
    BuiltGrid built{filled};
    for (const CellTexts& entry : request.entries) {
        std::string spelling;
        for (const std::string& text : entry)
            spelling += grid.folded(text);
        const auto place = places.find(spelling);
        built.places.push_back(place == places.end() ? std::nullopt : std::optional(place->second));
    }
    return built;
}

std::optional<ProvenPattern> findAmerican(const BuildRequest& request, const Deadline& deadline) {
    const ThemeRows rows(request);
    const RulesSource rules = [&](Random& random) { return rows.draw(random); };
    return findCleanestPattern({rules, request.words, request.threads, request.seed}, deadline);
}

std::optional<ProvenPattern> findBritish(const BuildRequest& request, const Deadline& deadline,
                                         const FillProgress& progress) {
    const auto report = [&](const ProvenPattern& proven) { progress(proven.fill); };
    constexpr double shareForClean = 0.9;
    if (const std::optional<FillWords> clean = cleanWords(request.words))
        if (auto proven =
                seatInLattice(request, *clean, deadline.within(deadline.left() * shareForClean), report))
            return proven;
    return seatInLattice(request, request.words, deadline, report);
}

} // namespace

std::optional<BuiltGrid> buildThemedGrid(const BuildRequest& request, const std::stop_token& stop,
                                         const BuildProgress& progress) {
    constexpr double shareForSearch = 0.95;
    const Deadline deadline(request.timeout, stop);
    const Deadline forSearch = deadline.within(request.timeout * shareForSearch);
    const FillProgress report = [&](const Filled& filled) {
        if (progress)
            progress(builtFrom(filled, request));
    };
    const std::optional<ProvenPattern> proven = request.style == BuildStyle::British
                                                    ? findBritish(request, forSearch, report)
                                                    : findAmerican(request, forSearch);
    if (!proven)
        return std::nullopt;
    constexpr Seconds improvementPerCell{0.007};
    const Seconds improvement = improvementPerCell * proven->pattern.width() * proven->pattern.height();
    const FillRequest polish{.grid = proven->pattern,
                             .words = proven->words,
                             .improve = std::min(improvement, deadline.left()),
                             .threads = request.threads,
                             .seed = request.seed};
    return builtFrom(improveKnownFill(polish, proven->fill.grid, stop, report), request);
}

std::vector<int> unpairedEntries(const BuildRequest& request) {
    return ThemeRows(request).unpaired();
}

bool hasRowsForTheme(const BuildRequest& request) {
    return ThemeRows(request).haveRoom();
}

} // namespace cwh
