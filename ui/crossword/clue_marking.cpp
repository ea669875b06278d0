#include "crossword/clue_marking.h"

#include "kit/theme.h"
#include "services/qt_text.h"

#include <algorithm>

namespace cwh {
namespace {

QString styleOfRole(ClueMark::Role role) {
    const Theme& theme = Theme::current();
    switch (role) {
    case ClueMark::Role::Definition: return "text-decoration:underline; color:" + theme.good.name();
    case ClueMark::Role::Indicator: return "font-style:italic; color:" + theme.accent.name();
    case ClueMark::Role::Fodder: return "background-color:" + theme.entry.name();
    }
    return {};
}

QString inRole(ClueMark::Role role, const QString& text) {
    return QStringLiteral("<span style='%1'>%2</span>").arg(styleOfRole(role), text.toHtmlEscaped());
}

QString wordsAt(const MarkedClue& clue, TextRange range) {
    return qt(std::string_view(clue.text).substr(range.begin, range.end - range.begin));
}

} // namespace

QString ClueMarking::html(const MarkedClue& clue) {
    QString html;
    int written = 0;
    for (const auto& [range, role] : clue.marks) {
        html += wordsAt(clue, {written, range.begin}).toHtmlEscaped() + inRole(role, wordsAt(clue, range));
        written = range.end;
    }
    return html + wordsAt(clue, {written, static_cast<int>(clue.text.size())}).toHtmlEscaped();
}

QString ClueMarking::key(const MarkedClue& clue) {
    using Role = ClueMark::Role;
    QStringList names;
    for (const Role role : {Role::Definition, Role::Indicator, Role::Fodder})
        if (std::ranges::count(clue.marks, role, &ClueMark::role) > 0)
            names << inRole(role, name(role));
    return names.join("&nbsp;&nbsp;&nbsp;");
}

QString ClueMarking::spoken(const MarkedClue& clue) {
    QStringList sentences;
    for (const auto& [range, role] : clue.marks)
        sentences << tr("%1: %2.").arg(name(role), wordsAt(clue, range));
    return sentences.join(' ');
}

QString ClueMarking::name(ClueMark::Role role) {
    switch (role) {
    case ClueMark::Role::Definition: return tr("Definition");
    case ClueMark::Role::Indicator: return tr("Indicator");
    case ClueMark::Role::Fodder: return tr("Fodder");
    }
    return {};
}

} // namespace cwh
