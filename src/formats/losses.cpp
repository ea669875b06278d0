#include "formats/puzzle_file.h"

#include "base/error.h"
#include "base/spelling.h"
#include "board/enumeration.h"
#include "board/links.h"
#include "board/markup.h"
#include "board/references.h"
#include "board/relayout.h"

#include <algorithm>

// Writers do not list what they cannot store; instead the puzzle is written, read back and compared.
namespace cwh {
namespace {

/// Normalises whitespace, since changes to spacing or the kind of line break are not worth a warning.
std::string wordsOfMarkup(std::string_view markup) {
    return QString::fromStdString(plainFromMarkup(markup)).simplified().toStdString();
}

/// Whether `was` has more of this tag than `now`.
bool dropsTag(std::string_view was, std::string_view now, std::string_view tag) {
    const auto count = [&](std::string_view text) { return QByteArrayView(text).count(QByteArrayView(tag)); };
    return count(was) > count(now);
}

/// A format with no field for the enumeration has it in the clue's text.
bool keepsEnumeration(const Clue& was, const Clue& now) {
    const std::string field = '(' + was.enumeration + ')';
    const std::string text = plainFromMarkup(now.text);
    if (was.enumeration.empty() || was.enumeration == now.enumeration ||
        text.find(field) != std::string::npos)
        return true;
    return enumerationAfter({now.text, was.enumeration}).empty() &&
           splitEnumeration(field).wordLengths.size() <=
               std::max<std::size_t>(1, splitEnumeration(text).wordLengths.size());
}

/// The order of the lists does not matter.
std::vector<OtherClue> byHeading(std::vector<OtherClue> clues) {
    std::ranges::stable_sort(clues, {}, &OtherClue::heading);
    return clues;
}

class LossFinder {
public:
    LossFinder(const Puzzle& was, const Puzzle& now) : was_(was), now_(now) {}

    QStringList find() && {
        if (was_.grid.width() != now_.grid.width() || was_.grid.height() != now_.grid.height())
            return {"the grid's shape"};
        compareClues();
        compareLinks();
        compareMetadata();
        compareLetters();
        compareStyles();
        compareProgress();
        lost_.removeDuplicates();
        return lost_;
    }

private:
    void note(bool isLost, const QString& what) {
        if (isLost)
            lost_ << what;
    }

    /// Whether the test holds for any open cell, given its state before and after the round trip.
    template <typename Test>
    bool anyCell(Test test) const {
        return !std::ranges::equal(was_.grid, now_.grid, [&](const Cell& was, const Cell& now) {
            return !was.isOpen() || !test(was, now);
        });
    }

    template <typename Part, typename Field>
    bool differs(Part Cell::*part, Field Part::*field) const {
        return anyCell(
            [&](const Cell& was, const Cell& now) { return was.*part.*field != now.*part.*field; });
    }

    void compareText(const std::string& was, const std::string& now, const QString& name) {
        const std::string words = wordsOfMarkup(was);
        if (words.empty())
            return;
        if (wordsOfMarkup(now).empty()) {
            lost_ << name;
            return;
        }
        // A format may append text: one without an enumeration field adds it to the clue.
        note(wordsOfMarkup(now).find(words) == std::string::npos, "some characters in " + name);
        note(dropsTag(was, now, "<i>"), "italics in " + name);
        note(std::ranges::any_of(std::array{"<b>", "<u>", "<s>", "<sub>", "<sup>"},
                                 [&](const char* tag) { return dropsTag(was, now, tag); }),
             "text styles in " + name);
        note(dropsTag(was, now, "<br>"), "line breaks in " + name);
    }

    void compareClues() {
        const SlotMap slotMap(was_.grid);
        for (const Slot& slot : slotMap.all()) {
            const Clue& was = was_.clue(slot);
            const Clue& now = now_.clue(slot);
            if (!wordsOfMarkup(was.text).empty() && now.text.empty() && !now_.clues.empty())
                lost_ << "some clues";
            else if (!isPointer(was.text) || !isPointer(now.text)) // A pointer may follow the numbering.
                compareText(was.text, now.text, "the clues");
            note(!keepsEnumeration(was, now), "the answer lengths");
            note(was.isDraft && !now.isDraft, "which clues are drafts");
            note(was.printedIn && was.printedIn != now.printedIn, "which cells the clues are printed in");
        }
        note(!was_.otherClues.empty() && byHeading(was_.otherClues) != byHeading(now_.otherClues),
             "the extra clue lists");
        const int stranded = strandedClues(was_) - strandedClues(now_);
        note(stranded == 1, "1 clue whose entry was removed");
        note(stranded > 1, QString("%1 clues whose entries were removed").arg(stranded));
    }

    void compareLinks() {
        const SlotMap slotMap(was_.grid);
        for (const Slot& slot : slotMap.all()) {
            const Answer was = answerFrom(was_, slotMap, slot);
            const Answer now = answerFrom(now_, slotMap, slot);
            note(was.isLinked() && was.parts() != now.parts(), "the links between entries");
            note(!was_.clue(slot).label.empty() && was.label() != now.label(), "the clues' own labels");
        }
    }

    void compareMetadata() {
        compareText(was_.about.title, now_.about.title, "the title");
        compareText(was_.about.author, now_.about.author, "the author");
        compareText(was_.about.copyright, now_.about.copyright, "the copyright");
        // A format may keep both texts in one field.
        const Metadata& now = now_.about;
        compareText(was_.about.notes, was_.about.notes == now.intro ? now.intro : now.notes, "the notes");
        compareText(was_.about.intro, now.intro.empty() ? now.notes : now.intro, "the introduction");
        const Language& language = was_.grid.language();
        note(language != now_.grid.language() && !(language.isPlain() && now_.grid.language().isPlain()),
             "the puzzle's language");
        note(was_.diagramless && !now_.diagramless, "the diagramless setting");
        note(was_.rightToLeft && !now_.rightToLeft, "the right-to-left direction");
    }

    void compareCellText(const std::string& was, const std::string& now, const char* name) {
        if (was.empty() || was == now)
            return;
        if (!now.empty() && was.starts_with(now) && clustersOf(was).size() > 1)
            lost_ << "all but the first letter of each rebus";
        else
            lost_ << (accentedForm(was) == was ? name : "the symbols in cells");
    }

    void compareLetters() {
        for (const Position at : was_.grid.positions()) {
            const Cell& was = was_.grid[at];
            const Cell& now = now_.grid[at];
            note(was.kind != now.kind,
                 was.kind == CellKind::Void ? "the grid's shape (voids become blocks)" : "the grid's shape");
            if (!was.isOpen())
                continue;
            compareCellText(was.answer, now.answer, "some answers");
            note(!was.downAnswer.empty() && was.downAnswer != now.downAnswer,
                 "the separate down answers of cells");
            note(std::ranges::mismatch(was.alternatives, now.alternatives).in1 != was.alternatives.end(),
                 "the alternative answers of cells");
            // A text grid has one layer, where a guess stands in for a missing answer.
            if (!was.given && !was.answer.empty() && now.guess.empty())
                note(!was.guess.empty(), "the guesses");
            else if (!was.given)
                compareCellText(was.guess, was.answer.empty() && now.given ? now.answer : now.guess,
                                "the guesses");
            note(was.answer.empty() && !now.answer.empty() && !now.given, "which cells have no answer");
        }
        note(std::ranges::any_of(was_.grid, &Cell::given) && anyCell([](const Cell& was, const Cell& now) {
                 return !was.answer.empty() && was.given != now.given;
             }),
             "which letters are given");
        note(was_.lock && was_.lock != now_.lock, "the locked answers");
    }

    void compareStyles() {
        note(
            anyCell([](const Cell& was, const Cell& now) { return was.style.circled && !now.style.circled; }),
            "the circles");
        if (anyCell([](const Cell& was, const Cell& now) { return was.style.shade && !now.style.shade; }))
            lost_ << "the shading";
        else
            note(differs(&Cell::style, &CellStyle::shade), "the colours of shaded cells");
        note(differs(&Cell::style, &CellStyle::barRight) || differs(&Cell::style, &CellStyle::barBelow),
             "the bars");
        note(differs(&Cell::style, &CellStyle::label), "the puzzle's own numbering");
    }

    void compareProgress() {
        note(differs(&Cell::marks, &SolveMarks::pencilled), "the pencil marks");
        note(differs(&Cell::marks, &SolveMarks::revealed) || differs(&Cell::marks, &SolveMarks::wrong) ||
                 differs(&Cell::marks, &SolveMarks::wasWrong),
             "the marks of checks and reveals");
        note(was_.progress.seconds != now_.progress.seconds, "the timer");
        note(was_.progress.notes != now_.progress.notes, "the solver's notes");
    }

    const Puzzle& was_;
    const Puzzle& now_;
    QStringList lost_;
};

/// Whether the format's writer produces more output with the original file than without it.
bool originHasExtras(const Origin& origin, const Format& format) {
    try {
        if (format.hasExtras)
            return format.hasExtras(QByteArray::fromStdString(*origin.bytes));
        Puzzle puzzle = format.read(QByteArray::fromStdString(*origin.bytes)).puzzle;
        puzzle.origin = {};
        const qsizetype bareSize = format.write(puzzle).size();
        puzzle.origin = origin;
        return format.write(puzzle).size() > bareSize;
    } catch (const Error&) {
        // The file contains something that its own format's writer cannot express.
        return true;
    }
}

} // namespace

QStringList losses(const Puzzle& puzzle, const Format& format) {
    QStringList lost;
    try {
        lost = LossFinder(puzzle, readPuzzle(writePuzzle(puzzle, format)).puzzle).find();
    } catch (const Error&) {
        return {};
    }
    const Format* source = puzzle.origin.bytes ? formatForId(puzzle.origin.formatId) : nullptr;
    if (source && puzzle.origin.formatId != format.id && originHasExtras(puzzle.origin, *source))
        lost << QString("the extra details in the original .%1 file").arg(source->extension);
    return lost;
}

} // namespace cwh
