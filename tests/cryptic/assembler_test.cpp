#include "../meanings/small_meanings.h"
#include "base/random.h"
#include "cryptic/assembler.h"
#include "support/suite.h"

#include <algorithm>
#include <set>

using namespace cwh;
using namespace cwh::cryptic;

namespace {

/// Every spelling that some words give, read forwards by a plain grammar: a word is itself, "X Y" joins, "X
/// holding Y" nests and "X back" reverses. A container or a reversal is never inside another of its kind.
std::set<std::string> spellingsOf(std::span<const std::string> words, bool mayNest, bool mayReverse) {
    std::set<std::string> found;
    if (words.size() == 1)
        found.insert(words[0]);
    if (mayReverse && words.size() > 1 && words.back() == "BACK")
        for (const std::string& letters : spellingsOf(words.first(words.size() - 1), mayNest, false))
            if (letters.size() > 1)
                found.emplace(letters.rbegin(), letters.rend());
    for (std::size_t split = 1; split < words.size(); ++split) {
        for (const std::string& front : spellingsOf(words.first(split), mayNest, mayReverse))
            for (const std::string& back : spellingsOf(words.subspan(split), mayNest, mayReverse))
                found.insert(front + back);
        if (mayNest && words[split] == "HOLDING")
            for (const std::string& outer : spellingsOf(words.first(split), false, mayReverse))
                for (const std::string& inner : spellingsOf(words.subspan(split + 1), false, mayReverse))
                    for (std::size_t at = 1; at < outer.size(); ++at)
                        found.insert(std::string(outer).insert(at, inner));
    }
    return found;
}

} // namespace

class AssemblerTest : public QObject {
    Q_OBJECT

private slots:
    void findsWhatAPlainGrammarGenerates() {
        const Meanings meanings = test::meaningsIn(test::smallMeaningsFile());
        const std::vector<std::string> vocabulary{"XY", "ZQX", "Q", "YZ", "HOLDING", "BACK"};
        Random random(5);
        int checked = 0;
        for (int round = 0; round < 200; ++round) {
            std::vector<std::string> words(random.between(2, 5));
            std::string clue;
            for (std::string& word : words)
                clue += (word = random.pick(vocabulary)) + ' ';
            const ClueText text(clue, meanings);
            const Synonyms synonyms(text, meanings);
            const Pieces pieces(text, synonyms, meanings);
            Assembler assembler(text, pieces);
            const auto isDerived = [&](const std::string& letters) {
                return std::ranges::count(assembler.derive(letters), Span{0, text.size()}, &Step::span) == 1;
            };
            for (const std::string& letters : spellingsOf(words, true, true)) {
                if (letters.find_first_not_of("QXYZ") != std::string::npos)
                    continue;
                QVERIFY2(isDerived(letters), (clue + letters).c_str());
                QVERIFY2(!isDerived(letters + 'W'), (clue + letters).c_str());
                ++checked;
            }
        }
        QVERIFY(checked > 40);
    }
};

CWH_SUITE(AssemblerTest)
#include "assembler_test.moc"
