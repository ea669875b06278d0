#include "base/random.h"
#include "meanings/definitions.h"
#include "support/suite.h"

using namespace cwh;

namespace {

constexpr std::string_view senseTable = "n\tgoose|honker|dolt\ta large waterbird\tthe goose hissed\n"
                                        "v\tgoose\tprod\t\n"
                                        "n\tice cream|icecream\ta frozen dessert\t\n"
                                        "v\tsee\tperceive\t\n"
                                        "n\tsaw\ta toothed tool\t\n"
                                        "r\tsoon\tbefore long\t\n";
constexpr std::string_view lemmaTable = "DOLT\t0\t\n"
                                        "GEESE\t\tGOOSE:plural\n"
                                        "GOOSE\t0 1\t\n"
                                        "ICECREAM\t2\t\n"
                                        "SAW\t4\tSEE:past\n"
                                        "SEE\t3\t\n"
                                        "SOON\t5\t\n"
                                        "SOONER\t\tSOON:comparative\n";
constexpr std::string_view cueTable =
    "GOOSE\tgoose\t2\thonking bird|Mother _\nOREO\tOreo\t4\tsandwich cookie\n";

std::string compiledSample() {
    return compileDefinitions(senseTable, lemmaTable, cueTable,
                              [](std::string_view word) { return word == "dolt"; });
}

Definitions definitionsFrom(std::string bytes) {
    const auto owner = std::make_shared<const std::string>(std::move(bytes));
    return Definitions(*owner, owner);
}

std::vector<Sense> sampleSenses(std::string_view word) {
    return definitionsFrom(compiledSample()).senses(word);
}

} // namespace

class DefinitionsTest : public QObject {
    Q_OBJECT

private slots:
    void givesEverySenseInOrder() {
        const auto senses = sampleSenses("GOOSE");
        QCOMPARE(senses.size(), 2U);
        QCOMPARE(senses[0].lemma, "goose");
        QCOMPARE(senses[0].text, "a large waterbird");
        QCOMPARE(senses[0].example, "the goose hissed");
        QCOMPARE(senses[0].form, "");
        QCOMPARE(nameOf(senses[1].part), "verb");
    }

    void spellsAPhraseAsWritten() {
        const Sense sense = sampleSenses("ICECREAM").at(0);
        QCOMPARE(sense.lemma, "ice cream");
        QVERIFY(sense.synonyms.empty());
    }

    void inflectionTakesTheFittingSensesOfItsBase() {
        const auto senses = sampleSenses("GEESE");
        QCOMPARE(senses.size(), 1U);
        QCOMPARE(senses[0].form, "plural of goose");
        QCOMPARE(sampleSenses("SOONER").at(0).form, "comparative of soon");
    }

    void ownSensesComeBeforeTheBases() {
        const auto senses = sampleSenses("SAW");
        QCOMPARE(senses.size(), 2U);
        QCOMPARE(senses[0].text, "a toothed tool");
        QCOMPARE(senses[1].form, "past form of see");
    }

    void cuesAreSharedWithInflections() {
        const Definitions definitions = definitionsFrom(compiledSample());
        const Cues cues = definitions.cues("GEESE").at(0);
        QCOMPARE(cues.form, "plural of goose");
        QCOMPARE(cues.texts, (std::vector<std::string>{"honking bird", "Mother ___"}));
        QCOMPARE(definitions.cues("OREO").at(0).lemma, "Oreo");
        QVERIFY(definitions.cues("SAW").empty());
    }

    void hiddenWordIsDefinedButIsNoSynonym() {
        QCOMPARE(sampleSenses("GOOSE").at(0).synonyms, std::vector<std::string>{"honker"});
        QCOMPARE(sampleSenses("DOLT").at(0).lemma, "dolt");
    }

    void unknownWordHasNoSenses() {
        for (const char* word : {"", "A", "GOOS", "GOOSEY", "ZZZ"})
            QVERIFY(sampleSenses(word).empty());
        QVERIFY(Definitions().senses("GOOSE").empty());
    }

    void refusesUnsortedLemmas() {
        const auto compile = [] {
            compileDefinitions(senseTable, "B\t0\t\nA\t0\t\n", "", [](auto) { return false; });
        };
        CWH_VERIFY_CONTAINS(test::errorFrom(compile), "sorted");
    }

    void refusesEveryTruncation() {
        const std::string bytes = compiledSample();
        for (std::size_t size = 0; size < bytes.size(); ++size)
            QVERIFY(!test::errorFrom([&] { definitionsFrom(bytes.substr(0, size)); }).isEmpty());
    }

    void damageNeverReadsPastTheFile() {
        Random random(1);
        int opened = 0;
        for (int round = 0; round < 3000; ++round) {
            std::string bytes = compiledSample();
            bytes[random.below(static_cast<int>(bytes.size()))] = static_cast<char>(random.next());
            Definitions definitions;
            opened += test::errorFrom([&] { definitions = definitionsFrom(bytes); }).isEmpty() ? 1 : 0;
            for (const char* word : {"DOLT", "GEESE", "SAW", "SOONER"})
                for (const Sense& sense : definitions.senses(word))
                    QVERIFY(bytes.find(sense.text) != std::string::npos);
        }
        QVERIFY(opened > 1000);
    }
};

CWH_SUITE(DefinitionsTest)
#include "definitions_test.moc"
