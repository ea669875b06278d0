#include "model/word_search.h"

#include "base/error.h"
#include "model/qt_text.h"
#include "words/matcher.h"

#include <QCoreApplication>
#include <QLocale>

namespace cwh {
namespace {

constexpr int nearMissLimit = 200;

class Echo {
    Q_DECLARE_TR_FUNCTIONS(Echo)

public:
    static QString count(int matches, bool nearMisses) {
        if (matches == 0)
            return nearMisses ? tr("no match; these are one letter off") : tr("no match");
        return matches == 1 ? tr("1 word") : tr("%L1 words").arg(matches);
    }
};

} // namespace

SearchResult searchWords(const SearchRequest& request) {
    SearchResult result{request.words};
    try {
        const Pattern pattern = parsePattern(request.pattern);
        const Matches matches = match(request.words, pattern, request.filter);
        result.candidates.reserve(matches.best.size());
        for (const WordId word : matches.best)
            result.candidates.push_back({word});
        if (matches.count == 0)
            for (const NearMiss& miss : nearMisses(request.words, pattern, request.filter, nearMissLimit))
                result.candidates.push_back({miss.word, static_cast<std::int8_t>(miss.position)});
        result.echo = qt(describe(pattern)) + " · " + Echo::count(matches.count, !result.candidates.empty());
    } catch (const Error& error) {
        result.error = qt(error.what());
    }
    return result;
}

} // namespace cwh
