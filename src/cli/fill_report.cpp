#include "cli/fill_report.h"

#include "base/text.h"
#include "cli/console.h"
#include "cli/wording.h"
#include "formats/files.h"
#include "formats/text/grid.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

namespace cwh::cli {
namespace {

void printFillJson(const QJsonObject& object) {
    printLine(viewOf(QJsonDocument(object).toJson(QJsonDocument::Compact)));
}

QJsonArray rowsJson(const Grid& grid) {
    QJsonArray rows;
    for (const std::string& row : plainRows(grid, Layer::Answers))
        rows << QString::fromStdString(row);
    return rows;
}

QJsonArray conflictJson(const Grid& grid, const std::vector<Slot>& conflict) {
    QJsonArray entries;
    for (const Slot& slot : conflict)
        entries << QJsonObject{
            {"row", slot.start.row},
            {"col", slot.start.col},
            {"direction", QString::fromStdString(lowerCase(directionName(slot.direction)))},
            {"pattern", QString::fromStdString(spell(grid, slot, Layer::Answers))}};
    return entries;
}

QJsonArray repairsJson(const Grid& grid, const std::vector<Repair>& repairs) {
    QJsonArray entries;
    for (const Repair& repair : repairs)
        entries << QJsonObject{{"text", QString::fromStdString(repairText(grid, repair))},
                               {"grid", rowsJson(repair.grid)},
                               {"rows", rowsJson(repair.fill.grid)}};
    return entries;
}

void printRepair(const Grid& grid, const Repair& repair) {
    printLine("\n" + repairText(grid, repair) + ":");
    const std::vector<std::string> before = plainRows(repair.grid, Layer::Answers);
    const std::vector<std::string> after = plainRows(repair.fill.grid, Layer::Answers);
    for (std::size_t row = 0; row < before.size(); ++row)
        printLine(fmt::format("  {}   {}", before[row], after[row]));
}

void printExplanation(const Grid& grid, const Explanation& explanation) {
    printLine(explanation.conflict.size() == 1 ? "This entry cannot be filled:"
                                               : "These entries cannot all be filled:");
    for (const Slot& slot : explanation.conflict)
        printLine(
            fmt::format("  {} ({}): {}", slot.name(), slot.start.name(), spell(grid, slot, Layer::Answers)));
    printLine(explanation.repairs.empty() ? "\nNo repair was found."
                                          : "\nRepairs, the smallest first, each beside a fill:");
    for (const Repair& repair : explanation.repairs)
        printRepair(grid, repair);
}

} // namespace

void reportFilled(const Filled& filled, FillNotation notation, QJsonObject more) {
    constexpr double hundredths = 100;
    if (notation == FillNotation::Text) {
        print(plainText(filled.grid, Layer::Answers));
        return;
    }
    more["status"] = "filled";
    more["rows"] = rowsJson(filled.grid);
    more["mean_score"] = std::round(filled.meanScore * hundredths) / hundredths;
    more["min_score"] = filled.minScore;
    printFillJson(more);
}

void reportTimeout(Seconds timeout, FillNotation notation) {
    warn(fmt::format("no fill was found in {:g} s, though there may be one; --timeout allows more time",
                     timeout.count()));
    if (notation == FillNotation::Json)
        printFillJson({{"status", "timeout"}});
}

void reportImpossible(const Grid& grid, const Impossible& failure,
                      const std::optional<Explanation>& explanation, FillNotation notation) {
    const std::string reason =
        failureText(explanation ? Impossible{explanation->conflict, explanation->obstacle} : failure);
    warn(fmt::format("there is no fill: {}{}", reason, explanation ? "" : "; --explain looks for repairs"));
    if (explanation && explanation->ranOutOfTime)
        warn("time ran out before every repair was tested; --timeout allows more time");
    if (notation == FillNotation::Text) {
        if (explanation)
            printExplanation(grid, *explanation);
        return;
    }
    QJsonObject object{{"status", "impossible"}, {"reason", QString::fromStdString(reason)}};
    if (explanation) {
        object["conflict"] = conflictJson(grid, explanation->conflict);
        object["repairs"] = repairsJson(grid, explanation->repairs);
        object["timed_out"] = explanation->ranOutOfTime;
    }
    printFillJson(object);
}

} // namespace cwh::cli
