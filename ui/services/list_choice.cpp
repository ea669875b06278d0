#include "services/list_choice.h"

#include <algorithm>

namespace cwh {
namespace {

/// A puzzle may declare only an alphabet, which any language with those letters can serve.
bool serves(const Language& ofList, const Language& ofPuzzle) {
    if (ofPuzzle.code().empty())
        return !ofPuzzle.ownLetters().empty() &&
               std::ranges::includes(ofList.ownLetters(), ofPuzzle.ownLetters());
    return ofList.code() == ofPuzzle.code();
}

bool isMarkOf(const QString& mark, const QString& path) {
    return mark.section(':', 1) == path;
}

} // namespace

Language languageOfList(const Preferences& preferences, const QString& path) {
    for (const QString& mark : preferences.get(setting::listLanguages))
        if (isMarkOf(mark, path))
            return Language(mark.section(':', 0, 0).toStdString());
    return {};
}

void setLanguageOfList(Preferences& preferences, const QString& path, const Language& language) {
    QStringList marks = preferences.get(setting::listLanguages);
    marks.removeIf([&](const QString& mark) { return isMarkOf(mark, path); });
    if (!language.code().empty())
        marks << QString::fromStdString(language.code()) + ':' + path;
    preferences.set(setting::listLanguages, marks);
}

QStringList listsByRank(const Preferences& preferences) {
    const QStringList beneath = preferences.get(setting::listsBeneathShipped);
    QStringList ranked{QString()};
    qsizetype above = 0;
    for (const QString& path : preferences.get(setting::wordLists)) {
        if (beneath.contains(path)) {
            ranked.insert(above + 1, path);
        } else {
            ranked.prepend(path);
            ++above;
        }
    }
    return ranked;
}

void setListsByRank(Preferences& preferences, const QStringList& ranked) {
    const QStringList before = preferences.get(setting::wordLists);
    QStringList lists(ranked.rbegin(), ranked.rend());
    const QStringList beneath = lists.first(lists.indexOf(QString()));
    lists.removeAll(QString());
    preferences.set(setting::wordLists, lists);
    preferences.set(setting::listsBeneathShipped, beneath);
    for (const QString& path : before)
        if (!lists.contains(path))
            setLanguageOfList(preferences, path, {});
    if (!lists.contains(preferences.get(setting::preferredList)))
        preferences.set(setting::preferredList, {});
}

WordSources sourcesFor(const Preferences& preferences, const Language& language) {
    QStringList marked;
    QStringList unmarked;
    for (const QString& path : preferences.get(setting::wordLists)) {
        const Language ofList = languageOfList(preferences, path);
        // English is the language of the shipped list, and so of a puzzle that names none.
        if (ofList.code().empty() || ofList.code() == "en")
            unmarked << path;
        else if (serves(ofList, language))
            marked << path;
    }
    const bool shipped =
        marked.isEmpty() && (preferences.get(setting::useShippedWords) || unmarked.isEmpty());
    return {shipped, marked.isEmpty() ? unmarked : marked, language,
            preferences.get(setting::listsBeneathShipped), preferences.get(setting::preferredList)};
}

} // namespace cwh
