#include "model/style_choices.h"

#include "library/puzzle_facts.h"

namespace cwh {
namespace {

constexpr int mostStylesRemembered = 200;

QString styleRecord(const QByteArray& key, ClueStyle style) {
    return QString::fromLatin1(key) + (style == ClueStyle::Cryptic ? ":cryptic" : ":plain");
}

} // namespace

std::optional<ClueStyle> chosenStyle(const Preferences& preferences, const Puzzle& puzzle) {
    const QStringList records = preferences.get(setting::clueStyles);
    if (records.isEmpty())
        return std::nullopt;
    const QByteArray key = progressKey(puzzle);
    for (const ClueStyle style : {ClueStyle::Plain, ClueStyle::Cryptic})
        if (records.contains(styleRecord(key, style)))
            return style;
    return std::nullopt;
}

void rememberStyle(Preferences& preferences, const Puzzle& puzzle, ClueStyle style) {
    const QByteArray key = progressKey(puzzle);
    QStringList records = preferences.get(setting::clueStyles);
    records.removeIf([&](const QString& record) { return record.startsWith(key); });
    records.prepend(styleRecord(key, style));
    preferences.set(setting::clueStyles, records.mid(0, mostStylesRemembered));
}

} // namespace cwh
