#include "model/fill_wording.h"

#include "model/board_wording.h"
#include "services/qt_text.h"

#include <algorithm>

namespace cwh {

QString FillWording::scores(const std::vector<ScoredEntry>& entries) {
    if (entries.empty())
        return tr("No complete entry to score");
    double sum = 0;
    for (const ScoredEntry& entry : entries)
        sum += entry.score;
    return tr("Mean score %L1 · lowest %2")
        .arg(sum / static_cast<double>(entries.size()), 0, 'f', 1)
        .arg(entries.front().score);
}

QString FillWording::standing(const RatedEntry& entry) {
    QString name = BoardWording::entry(entry.slot);
    switch (entry.rating) {
    case RatedEntry::Rating::Banned: return tr("%1 · banned").arg(name);
    case RatedEntry::Rating::Unlisted: return tr("%1 · in no list").arg(name);
    case RatedEntry::Rating::BelowMinimum: return tr("%1 · under the minimum").arg(name);
    case RatedEntry::Rating::Allowed: break;
    }
    return name;
}

QString FillWording::objections(const std::vector<RatedEntry>& entries) {
    const auto count = [&](RatedEntry::Rating rating) {
        return static_cast<int>(std::ranges::count(entries, rating, &RatedEntry::rating));
    };
    QStringList sentences;
    if (const int banned = count(RatedEntry::Rating::Banned))
        sentences << tr("%n banned words are in the grid.", nullptr, banned);
    if (const int low = count(RatedEntry::Rating::BelowMinimum))
        sentences << tr("%n entries are under the minimum score.", nullptr, low);
    return sentences.join(' ');
}

QString FillWording::changes(const Alternative& alternative) {
    QStringList parts;
    // No-break spaces keep each change on one line.
    for (const auto& [was, entry] : alternative.changes)
        parts << QString("%1\u00A0→\u00A0%2\u00A0%3")
                     .arg(qt(was), qt(entry.word), QString::number(entry.score));
    return parts.isEmpty() ? tr("changes no other word") : parts.join(tr(", "));
}

} // namespace cwh
