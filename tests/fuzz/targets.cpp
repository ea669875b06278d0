#include "fuzz/targets.h"

#include "base/controls.h"
#include "base/error.h"
#include "base/text.h"
#include "board/check.h"
#include "board/editing.h"
#include "board/enumeration.h"
#include "board/links.h"
#include "board/markup.h"
#include "board/plain_fields.h"
#include "board/printed_clues.h"
#include "board/references.h"
#include "board/relayout.h"
#include "clues/ranking.h"
#include "cryptic/cryptic_ranker.h"
#include "cryptic/parse_check.h"
#include "formats/clue_list.h"
#include "formats/ipuz/ipuz.h"
#include "formats/summary.h"
#include "layout/build_plan.h"
#include "library/collection_reader.h"
#include "logic/sudoku.h"
#include "meanings/cryptic_compiler.h"
#include "meanings/definitions.h"
#include "meanings/small_meanings.h"
#include "recall/earlier_clues.h"
#include "recall/past_answers.h"
#include "recall/recall_ranker.h"
#include "scan/scanned_puzzle.h"
#include "scan/wire.h"
#include "solving/spoiler_guard.h"
#include "words/compile.h"
#include "words/compiled_format.h"
#include "words/list_reader.h"
#include "words/matcher.h"

#include <QBuffer>

namespace cwh::test {
namespace {

const std::string& smallCompiledList() {
    static const std::string compiled = compileToBytes(
        readWordList(
            "a\nan\ntea;60\neat\nnoon\nhello;55\ncello\nice cream\ncafé\nR2D2\nbanana\nlisten\nsilent\nмир")
            .entries);
    return compiled;
}

void useMatches(const WordList& list, const Pattern& pattern) {
    for (const WordId word : match(list, pattern, {.offensive = true}).best) {
        list.display(word);
        list.find(list.gridForm(word));
    }
    nearMisses(list, pattern);
}

/// Random bytes never look like a compiled file, so the input is read as offsets and values with which to
/// corrupt a valid one.
std::string patched(std::string file, std::string_view patches) {
    constexpr std::size_t patchSize = 4;
    for (; patches.size() >= patchSize; patches.remove_prefix(patchSize)) {
        const auto byte = [&](int index) { return std::size_t{static_cast<unsigned char>(patches[index])}; };
        file[(byte(0) | byte(1) << 8 | byte(2) << 16) % file.size()] = patches[3];
    }
    return file;
}

void useAnswers(const Puzzle& puzzle) {
    const SlotMap map(puzzle.grid);
    wordBreaks(puzzle, map);
    printedClues(puzzle, map);
    checkBoard(puzzle, Layer::Guesses, [](std::string_view) { return true; });
    for (const auto& [key, clue] : puzzle.clues)
        withEnumeration(clue, 1);
}

void fuzzPattern(std::string_view /*name*/, std::string_view bytes) {
    static const WordList list = WordList::fromBytes(smallCompiledList());
    const Pattern pattern = parsePattern(bytes);
    describe(pattern);
    useMatches(list, pattern);
}

void fuzzWordList(std::string_view /*name*/, std::string_view bytes) {
    useMatches(compileList(readWordList(decodeText(bytes)).entries), parsePattern("*"));
}

void fuzzAnswerList(std::string_view /*name*/, std::string_view bytes) {
    const AnswerList list = readAnswerList(decodeText(bytes));
    planBuild(list, {.language = Language("de"), .style = BuildStyle::CrissCross});
    planBuild(list, {.style = BuildStyle::American});
}

/// Each clue is plain text on one line, and is either placed or reported.
void fuzzClueList(std::string_view /*name*/, std::string_view bytes) {
    const std::vector<ListedClue> clues =
        parseClueList(FileContent(QByteArrayView(bytes).toByteArray()).text);
    if (clues.empty())
        fail("no clues");
    for (const ListedClue& clue : clues)
        if (clue.numbers.empty() || hasControls(clue.text) ||
            clue.text.find_first_of("\t\n") != std::string::npos)
            throw std::logic_error("a clue is not plain text: " + clue.text);
    Puzzle puzzle{Grid(5, 5)};
    const ClueFit fit = giveClues(puzzle, clues);
    if (fit.placed + fit.withoutEntry.size() + fit.repeated.size() < clues.size())
        throw std::logic_error("a clue is lost");
    useAnswers(puzzle);
}

/// Whatever words a page has, and wherever they stand, it gives a puzzle.
void fuzzScanReply(std::string_view /*name*/, std::string_view bytes) {
    QDataStream stream(QByteArrayView(bytes).toByteArray());
    std::optional<ScanReply> reply = takeReply(stream);
    PageReading* page = reply ? std::get_if<PageReading>(&*reply) : nullptr;
    if (!page || !page->grid)
        fail("no grid");
    // From here on, only what cwh-scan could have seen.
    const Grid grid(page->grid->frame.width, page->grid->frame.height);
    page->grid->cells.resize(grid.positions().size());
    const auto bound = [](double& value, double most) { value = value >= 0 ? std::min(value, most) : 0; };
    const auto putOnPage = [&](PageBox& box) {
        for (double* side : {&box.left, &box.top, &box.right, &box.bottom})
            bound(*side, 8000);
        box.right = std::max(box.left, box.right);
        box.bottom = std::max(box.top, box.bottom);
    };
    for (SeenCell& cell : page->grid->cells) {
        bound(cell.closed, 1);
        cell.letter = cell.letter ? 'A' : 0;
    }
    for (SeenWord& word : page->words) {
        word.text =
            QString::fromStdString(word.text).simplified().remove(' ').leftJustified(1, '.').toStdString();
        bound(word.confidence, 1);
        putOnPage(word.box);
    }
    if (page->gridBox)
        putOnPage(*page->gridBox);
    useAnswers(interpretPages({page, 1}).puzzle);
}

/// Whatever the bytes, a clue has an answer and a text, and is valid text on one line.
void fuzzCollection(std::string_view /*name*/, std::string_view bytes) {
    QBuffer buffer;
    buffer.setData(bytes.data(), static_cast<int>(bytes.size()));
    buffer.open(QIODevice::ReadOnly);
    CollectionReader(buffer).read([](const StoredClue& clue) {
        const std::string all = fmt::format("{} {} {} {}", clue.answer, clue.text, clue.date, clue.source);
        if (clue.answer.empty() || clue.text.empty() || hasControls(all) ||
            all.find_first_of("\t\n") != std::string::npos)
            throw std::logic_error("a clue is not plain text: " + all);
    });
}

void fuzzDictionary(std::string_view /*name*/, std::string_view bytes) {
    std::string compiled = patched(smallCompiledList(), bytes);
    writeChecksums(compiled);
    const WordList list = WordList::fromBytes(compiled);
    for (const char* pattern : {"?ello", "*/listen", "/tea", "1221", "*an*", "(3,5)", "*"})
        useMatches(list, parsePattern(pattern));
}

void fuzzDefinitions(std::string_view /*name*/, std::string_view bytes) {
    static const std::string file =
        compileDefinitions("n\tmouse|rodent\ta small animal\t\nv\teat\ttake food\twe eat\n",
                           "ATE\t\tEAT:past\nEAT\t1\t\nMICE\t\tMOUSE:plural\nMOUSE\t0\t\n",
                           "EAT\teat\t4\tdine|_ crow\n", [](std::string_view) { return false; });
    const std::string damaged = patched(file, bytes);
    const Definitions definitions(damaged, nullptr);
    for (const char* word : {"ATE", "EAT", "MICE", "MOUSE", "ZOO"}) {
        definitions.senses(word);
        definitions.cues(word);
    }
}

void fuzzMeanings(std::string_view /*name*/, std::string_view bytes) {
    static const WordList words = smallWords();
    static const std::string file = smallMeaningsFile();
    const Meanings meanings = meaningsIn(patched(file, bytes));
    for (const char* clue : {"Greeting", "Cold ice ___"}) {
        const ClueRanker ranker(words, meanings, clue);
        for (const RankedWord& ranked : ranker.rank(parsePattern("*"), {}, 2))
            ranker.reasonFor(ranked.word);
    }
    CrypticRanker(words, meanings, "Cold pet back").parse("TACC");
}

void fuzzShelf(std::string_view /*name*/, std::string_view bytes) {
    static const WordList words = smallWords();
    static const Meanings meanings = meaningsIn(smallMeaningsFile());
    static const std::string file = compileShelf(
        {{"CAT", "Feline pet", "2001", "Daily"}, {"DOG", "Pet"}, {"HOTDOG", "Not a cold pet"}}, meanings);
    const PastClues past({ClueShelf::fromBytes(patched(file, bytes))});
    const RecallRanker ranker(words, meanings, past, "Feline pet");
    for (const RankedWord& ranked : ranker.rank(parsePattern("*"), {}, 2))
        ranker.reasonFor(ranked.word);
    earlierClues("CAT", past);
    withPastAnswers(words, past, AnswerUse::SearchesAndFills);
}

void fuzzClue(std::string_view /*name*/, std::string_view bytes) {
    static const WordList words = smallWords();
    static const Meanings meanings = meaningsIn(smallMeaningsFile());
    const ClueRanker ranker(words, meanings, bytes);
    for (const RankedWord& ranked : ranker.rank(parsePattern("*"), {}, 2))
        ranker.reasonFor(ranked.word);
    SpoilerGuard("ICECREAM", "ice cream", Definitions()).blanked(bytes);
}

/// Whatever the clue, each parse gives its answer and uses no word twice.
void fuzzCrypticClue(std::string_view /*name*/, std::string_view bytes) {
    static const WordList words = smallWords();
    static const Meanings meanings = meaningsIn(smallMeaningsFile());
    const CrypticRanker ranker(words, meanings, bytes);
    for (const RankedWord& ranked : ranker.rank(parsePattern("*"), {}, 3)) {
        const std::string answer = words.gridForm(ranked.word);
        const Parse parse = ranker.parse(answer);
        describeWordplay(parse);
        if (const std::string flaw = flawIn(parse, answer); !flaw.empty())
            throw std::logic_error(flaw);
    }
}

void fuzzCrypticTable(std::string_view /*name*/, std::string_view bytes) {
    for (const char* path : {"homophones.tsv", "pieces/a.tsv", "phrases/a.tsv", "indicators/link.tsv"})
        compileCrypticTables(std::array{CrypticSource{path, std::string(bytes)}});
}

/// Whatever a setter can type: a clue with references and lengths, a list of entries, a cell and an alphabet.
void fuzzSetting(std::string_view /*name*/, std::string_view bytes) {
    Puzzle puzzle{Grid(4, 4)};
    puzzle.grid.setLanguage(Language(bytes, bytes));
    writeCell(puzzle.grid, {1, 1}, Layer::Answers, bytes);
    writeCell(puzzle.grid, {1, 1}, Layer::Guesses, bytes.substr(bytes.size() / 2));
    puzzle.clues[{}].text = markupFromHtml(bytes);
    const Grid before = puzzle.grid;
    toggleBlock(puzzle.grid, {0, 0}, Symmetry::HalfTurn);
    followLayout(puzzle, before);
    useAnswers(puzzle);
    const SlotMap map(puzzle.grid);
    linkAnswer(puzzle, map.all().front(), slotsListed(bytes, map, Direction::Across));
    useAnswers(puzzle);
}

void fuzzSudoku(std::string_view /*name*/, std::string_view bytes) {
    const std::vector<Sudoku> puzzles = parseSudokus(decodeText(bytes));
    std::vector<SudokuAnswer> answers(puzzles.size());
    solveSudokus(puzzles, answers);
}

/// Any file that opens can be saved in the native format without loss, and in its own format after an edit.
void fuzzFormat(std::string_view name, std::string_view bytes) {
    const Format& format = *formatForId(name);
    const FileContent file(QByteArray(bytes.data(), std::ssize(bytes)));
    if (!format.recognises(file))
        fail("not this format");
    Puzzle puzzle = withCleanPlainFields(format.read(file).puzzle);
    puzzleSummary(puzzle);
    useAnswers(puzzle);
    if (const SlotMap entries(puzzle.grid); !entries.all().empty())
        relatedSlots(puzzle, entries, entries.all().front());
    try {
        if (readPuzzle(writeIpuz(puzzle)).puzzle != puzzle)
            fail("it comes back changed");
    } catch (const Error& error) {
        throw std::logic_error(fmt::format("ipuz does not hold the puzzle: {}", error.what()));
    }
    puzzle.origin = {format.id, std::make_shared<const std::string>(bytes)};
    puzzle.grid[{0, 0}] = {.answer = "Q"};
    format.read(format.write(puzzle));
}

} // namespace

const std::map<std::string, FuzzTarget>& fuzzTargets() {
    static const auto targets = [] {
        std::map<std::string, FuzzTarget> all{
            {"pattern", fuzzPattern},         {"word-list", fuzzWordList}, {"dictionary", fuzzDictionary},
            {"definitions", fuzzDefinitions}, {"meanings", fuzzMeanings},  {"setting", fuzzSetting},
            {"sudoku", fuzzSudoku},           {"clue", fuzzClue}};
        all["answer-list"] = fuzzAnswerList;
        all["clue-list"] = fuzzClueList;
        all["scan-reply"] = fuzzScanReply;
        all["cryptic-clue"] = fuzzCrypticClue;
        all["cryptic-table"] = fuzzCrypticTable;
        all["shelf"] = fuzzShelf;
        all["collection"] = fuzzCollection;
        for (const Format& format : formats())
            all[format.id] = fuzzFormat;
        return all;
    }();
    return targets;
}

bool runFuzzTarget(const std::string& name, std::string_view bytes) {
    try {
        fuzzTargets().at(name)(name, bytes);
        return true;
    } catch (const Error&) {
        return false;
    }
}

} // namespace cwh::test
