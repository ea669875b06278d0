#include "base/spelling.h"
#include "base/text.h"
#include "cryptic/ideas/wordplay_ideas.h"
#include "meanings/meaning_compiler.h"
#include "support/suite.h"
#include "words/compile.h"

#include <fmt/format.h>

#include <algorithm>

using namespace cwh;

class WordplayIdeasTest : public QObject {
    Q_OBJECT

    using Kind = WordplayIdea::Kind;

    static constexpr std::string_view vocabulary =
        "cat cats act cast car pet pets cart carpet carpets lager regal large gal ice cream rather odd herod "
        "night knight proper gate law king sidewalk hero darn nice creamy";

    static WordList smallList() {
        std::vector<WordEntry> entries{{"ice cream"}, {"shell out"}, {"glare", 25}, {"Elgar", 50, {true}}};
        for (const std::string_view word : split(vocabulary, ' '))
            entries.push_back({std::string(word)});
        return compileList(entries);
    }

    /// A line of the table of pairs, for a common pair.
    static std::string pair(std::string_view first, std::string_view second) {
        const std::vector<std::string_view> words = split(vocabulary, ' ');
        return fmt::format("{}\t{}\tm\n", std::ranges::find(words, first) - words.begin(),
                           std::ranges::find(words, second) - words.begin());
    }

    /// A line of the table of abbreviations, with as many clues as a favourite has.
    static std::string stocked(std::string_view letters, std::string_view clues) {
        return fmt::format("{}\t{}|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve\n", letters,
                           clues);
    }

    std::string smallTables() const {
        MeaningSources sources{
            .senses = "n\tthing\tan object\t\n",
            .lemmas = "CAR\t0\t\nCART\t0\t\nCAT\t0\t\nCATS\t\tCAT:plural\nCREAM\t0\t\nGAL\t0\t\nICE\t0\t\n"
                      "KING\t0\t\nLAGER\t0\t\nLAW\t0\t\nPET\t0\t\nPETS\t\tPET:plural\n",
            .relations = "\t\t\t\n",
            .pairs = pair("rather", "odd") + pair("nice", "creamy"),
            .cryptic = {{"pieces/abbreviations.tsv", stocked("S", "son") + stocked("PE", "exercise") +
                                                         stocked("RE", "re|about") + "A\tacre\n"},
                        {"homophones.tsv", "knight|night\npropagate|proper gate\n"}}};
        for (const std::string_view word : split(vocabulary, ' '))
            sources.vocabulary += gridForm(word) + "\t45\n";
        return compileMeanings(sources, list_);
    }

    /// A piece is followed by < if it is reversed, and by @ if it goes around the next.
    QString found(std::string_view spelling, Kind kind, int limit = 5) const {
        QStringList ideas;
        for (const WordplayIdea& idea : wordplayIdeas(list_, meanings_, {}, spelling, limit)) {
            QStringList pieces;
            for (const IdeaPiece& piece : idea.pieces)
                pieces << QString::fromStdString(piece.text +
                                                 std::array{"", "<", "@"}.at(static_cast<int>(piece.role)) +
                                                 (piece.usualClue.empty() ? "" : ':' + piece.usualClue));
            if (idea.kind == kind)
                ideas << pieces.join(' ');
        }
        return ideas.join(", ");
    }

    const WordList list_ = smallList();
    const std::string tables_ = smallTables();
    const Meanings meanings_{tables_, nullptr};

private slots:
    void anagramsAreWellKnownAndNotTheReversal() { QCOMPARE(found("regal", Kind::Anagram), "LARGE"); }

    void aCharadeNamesTheUsualClueOfAShortPiece() {
        QCOMPARE(found("carpet", Kind::Charade), "CAR PET");
        QCOMPARE(found("regal", Kind::Charade), "RE:about GAL");
    }

    void trivialSplitsAreLeftOut() {
        QCOMPARE(found("cats", Kind::Charade), "");
        QCOMPARE(found("ice cream", Kind::Charade), "");
        QCOMPARE(found("carpets", Kind::Charade), "CAR PETS");
        QCOMPARE(found("ice cream", Kind::Hidden), "");
    }

    void anObscureAbbreviationIsNoPiece() { QCOMPARE(found("gala", Kind::Charade), ""); }

    void findsContainers() {
        QCOMPARE(found("carpet", Kind::Container), "CART@ PE:exercise");
        QCOMPARE(found("cast", Kind::Container), "CAT@ S:son");
    }

    void reversesTheWholeOrAPart() {
        QCOMPARE(found("regal", Kind::Reversal), "LAGER<");
        QCOMPARE(found("walking", Kind::Reversal), "LAW< KING");
    }

    void carriersArePairsAndListedPhrases() {
        QCOMPARE(found("Herod", Kind::Hidden), "ratHER ODd");
        QCOMPARE(found("hello", Kind::Hidden), "sHELL Out");
        QCOMPARE(found("hell", Kind::Hidden), "");
    }

    void aHomophoneMayBeTwoWords() {
        QCOMPARE(found("night", Kind::Homophone), "KNIGHT");
        QCOMPARE(found("propagate", Kind::Homophone), "PROPER GATE");
    }

    void theLimitIsForEachKind() {
        QCOMPARE(found("cats", Kind::Anagram), "CAST");
        QCOMPARE(found("regal", Kind::Reversal, 1), "LAGER<");
        QCOMPARE(found("regal", Kind::Reversal, 0), "");
    }

    void oddAnswersAndMissingDataGiveNothing() {
        for (const std::string& spelling :
             {std::string(), std::string("R2D2"), std::string("кот"), std::string(500, 'a')})
            QVERIFY(wordplayIdeas(list_, meanings_, {}, spelling, 5).empty());
        QVERIFY(wordplayIdeas({}, {}, {}, "carpet", 5).empty());
    }
};

CWH_SUITE(WordplayIdeasTest)
#include "wordplay_ideas_test.moc"
