#include "model/recall_wording.h"

#include "services/qt_text.h"

namespace cwh {

QString RecallWording::heading(std::span<const EarlierClue> clues) {
    int times = 0;
    for (const EarlierClue& earlier : clues)
        times += earlier.times;
    return times == 0 ? tr("No earlier clues in your library")
                      : tr("Clued %Ln times in your library", nullptr, times);
}

QString RecallWording::when(const EarlierClue& earlier) {
    const PastClue& clue = earlier.clue;
    const QString last = qt(clue.date.empty() ? clue.source : clue.date);
    return earlier.times == 1 ? last : tr("%1,\u00A0%2×").arg(last, QString::number(earlier.times));
}

} // namespace cwh
