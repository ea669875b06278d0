<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>BoardWording</name>
    <message numerus="yes">
        <source>%1 has %n letters, but the longest word has %2.</source>
        <translation>
            <numerusform>%1 has %n letter, but the longest word has %2.</numerusform>
            <numerusform>%1 has %n letters, but the longest word has %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n letters, and no word in your lists has that length.</source>
        <translation>
            <numerusform>%1 has %n letter, and no word in your lists has that length.</numerusform>
            <numerusform>%1 has %n letters, and no word in your lists has that length.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n outlined entries cannot all be filled.</source>
        <translation>
            <numerusform>The %n outlined entry cannot be filled.</numerusform>
            <numerusform>The %n outlined entries cannot all be filled.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entries have the clues of those that they replaced.</source>
        <translation>
            <numerusform>%n entry has the clue of the one that it replaced.</numerusform>
            <numerusform>%n entries have the clues of those that they replaced.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n clues now have no entry.</source>
        <translation>
            <numerusform>%n clue now has no entry.</numerusform>
            <numerusform>%n clues now have no entry.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cross-references were renumbered.</source>
        <translation>
            <numerusform>%n cross-reference was renumbered.</numerusform>
            <numerusform>%n cross-references were renumbered.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cross-references to a removed entry now show a question mark.</source>
        <translation>
            <numerusform>%n cross-reference to a removed entry now shows a question mark.</numerusform>
            <numerusform>%n cross-references to a removed entry now show a question mark.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BuildWording</name>
    <message numerus="yes">
        <source>%1 of %n words</source>
        <translation>
            <numerusform>%1 of %n word</numerusform>
            <numerusform>%1 of %n words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1×%2, %n crossings</source>
        <translation>
            <numerusform>%1×%2, %n crossing</numerusform>
            <numerusform>%1×%2, %n crossings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entries</source>
        <translation>
            <numerusform>%n entry</numerusform>
            <numerusform>%n entries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blocks</source>
        <translation>
            <numerusform>%n block</numerusform>
            <numerusform>%n blocks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ClueFitWording</name>
    <message numerus="yes">
        <source>Placed %n clue(s).</source>
        <translation>
            <numerusform>Placed %n clue.</numerusform>
            <numerusform>Placed %n clues.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (and %n more)</source>
        <translation>
            <numerusform>%1 (and %n more)</numerusform>
            <numerusform>%1 (and %n more)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FillWording</name>
    <message numerus="yes">
        <source>%n banned words are in the grid.</source>
        <translation>
            <numerusform>%n banned word is in the grid.</numerusform>
            <numerusform>%n banned words are in the grid.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entries are under the minimum score.</source>
        <translation>
            <numerusform>%n entry is under the minimum score.</numerusform>
            <numerusform>%n entries are under the minimum score.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FlawWording</name>
    <message numerus="yes">
        <source>%1. Check lists %n more points.</source>
        <translation>
            <numerusform>%1. Check lists %n more point.</numerusform>
            <numerusform>%1. Check lists %n more points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cells are cut off from the rest, starting at %1</source>
        <translation>
            <numerusform>%n cell is cut off from the rest: %1</numerusform>
            <numerusform>%n cells are cut off from the rest, starting at %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has only %n letters</source>
        <translation>
            <numerusform>%1 has only %n letter</numerusform>
            <numerusform>%1 has only %n letters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cells are unchecked, starting at %1</source>
        <translation>
            <numerusform>%n cell is unchecked: %1</numerusform>
            <numerusform>%n cells are unchecked, starting at %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cells are empty, starting at %1</source>
        <translation>
            <numerusform>%n cell is empty: %1</numerusform>
            <numerusform>%n cells are empty, starting at %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n answers have no clue, starting at %1</source>
        <translation>
            <numerusform>%1 has no clue</numerusform>
            <numerusform>%n answers have no clue, starting at %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n clues are still drafts, starting at %1</source>
        <translation>
            <numerusform>The clue for %1 is still a draft</numerusform>
            <numerusform>%n clues are still drafts, starting at %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HintWording</name>
    <message numerus="yes">
        <source>Try %1: you have %2 of its %n letters</source>
        <translation>
            <numerusform>Try %1: you have %2 of its %n letter</numerusform>
            <numerusform>Try %1: you have %2 of its %n letters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n words</source>
        <translation>
            <numerusform>%n word</numerusform>
            <numerusform>%n words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your library has its answer clued like this %n times.</source>
        <translation>
            <numerusform>Your library has its answer clued like this once.</numerusform>
            <numerusform>Your library has its answer clued like this %n times.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LibraryWording</name>
    <message numerus="yes">
        <source>%Ln puzzles</source>
        <translation>
            <numerusform>%Ln puzzle</numerusform>
            <numerusform>%Ln puzzles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln collections</source>
        <translation>
            <numerusform>%Ln collection</numerusform>
            <numerusform>%Ln collections</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln clues</source>
        <translation>
            <numerusform>%Ln clue</numerusform>
            <numerusform>%Ln clues</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln files were found in a new place.</source>
        <translation>
            <numerusform>%Ln file was found in a new place.</numerusform>
            <numerusform>%Ln files were found in a new place.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln files were in the library already.</source>
        <translation>
            <numerusform>%Ln file was in the library already.</numerusform>
            <numerusform>%Ln files were in the library already.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln files were passed over.</source>
        <translation>
            <numerusform>%Ln file was passed over.</numerusform>
            <numerusform>%Ln files were passed over.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln collections had rows that were left out.</source>
        <translation>
            <numerusform>%Ln collection had rows that were left out.</numerusform>
            <numerusform>%Ln collections had rows that were left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PatternsPage</name>
    <message numerus="yes">
        <source>%n entries</source>
        <translation>
            <numerusform>%n entry</numerusform>
            <numerusform>%n entries</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>QDialog</name>
    <message numerus="yes">
        <source>%n pages</source>
        <translation>
            <numerusform>One page</numerusform>
            <numerusform>%n pages</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RecallWording</name>
    <message numerus="yes">
        <source>Clued %Ln times in your library</source>
        <translation>
            <numerusform>Clued once in your library</numerusform>
            <numerusform>Clued %Ln times in your library</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScanWording</name>
    <message numerus="yes">
        <source>A sudoku with %n givens</source>
        <translation>
            <numerusform>A sudoku with %n given</numerusform>
            <numerusform>A sudoku with %n givens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n clues for the open puzzle</source>
        <translation>
            <numerusform>%n clue for the open puzzle</numerusform>
            <numerusform>%n clues for the open puzzle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1×%2, %n clues</source>
        <translation>
            <numerusform>%1×%2, %n clue</numerusform>
            <numerusform>%1×%2, %n clues</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cells</source>
        <translation>
            <numerusform>%n cell</numerusform>
            <numerusform>%n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n clues</source>
        <translation>
            <numerusform>%n clue</numerusform>
            <numerusform>%n clues</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entries with no clue</source>
        <translation>
            <numerusform>%n entry with no clue</numerusform>
            <numerusform>%n entries with no clue</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n clues with no entry</source>
        <translation>
            <numerusform>%n clue with no entry</numerusform>
            <numerusform>%n clues with no entry</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the entry has %n cells</source>
        <translation>
            <numerusform>the entry has %n cell</numerusform>
            <numerusform>the entry has %n cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SolvingAids</name>
    <message numerus="yes">
        <source>%n letters are wrong.</source>
        <translation>
            <numerusform>%n letter is wrong.</numerusform>
            <numerusform>%n letters are wrong.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WordListsDialog</name>
    <message numerus="yes">
        <source>%Ln entries</source>
        <translation>
            <numerusform>%Ln entry</numerusform>
            <numerusform>%Ln entries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>skipped %Ln lines, starting at line %1 (%2)</source>
        <translation>
            <numerusform>skipped %Ln line, at line %1 (%2)</numerusform>
            <numerusform>skipped %Ln lines, starting at line %1 (%2)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entries for this puzzle</source>
        <translation>
            <numerusform>%Ln entry for this puzzle</numerusform>
            <numerusform>%Ln entries for this puzzle</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WordsPage</name>
    <message numerus="yes">
        <source>%n answers</source>
        <translation>
            <numerusform>%n answer</numerusform>
            <numerusform>%n answers</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cwh::BeliefsPanel</name>
    <message numerus="yes">
        <source>Sure of %1 of the %n empty cells.</source>
        <translation>
            <numerusform>Sure of %1 of the %n empty cell.</numerusform>
            <numerusform>Sure of %1 of the %n empty cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This draws on the %Ln clues in your library.</source>
        <translation>
            <numerusform>This draws on the one clue in your library.</numerusform>
            <numerusform>This draws on the %Ln clues in your library.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cwh::CheckPanel</name>
    <message numerus="yes">
        <source>%n errors.</source>
        <translation>
            <numerusform>%n error.</numerusform>
            <numerusform>%n errors.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entries still to finish.</source>
        <translation>
            <numerusform>%n entry still to finish.</numerusform>
            <numerusform>%n entries still to finish.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n points that an editor would query.</source>
        <translation>
            <numerusform>%n point that an editor would query.</numerusform>
            <numerusform>%n points that an editor would query.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cwh::ClueDrafter</name>
    <message numerus="yes">
        <source>Drafted %n clues.</source>
        <translation>
            <numerusform>Drafted %n clue.</numerusform>
            <numerusform>Drafted %n clues.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n answers are unfinished.</source>
        <translation>
            <numerusform>%n answer is unfinished.</numerusform>
            <numerusform>%n answers are unfinished.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cwh::CluePanel</name>
    <message numerus="yes">
        <source>%1 of %n clues</source>
        <translation>
            <numerusform>%1 of %n clue</numerusform>
            <numerusform>%1 of %n clues</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drafts</source>
        <translation>
            <numerusform>%n draft</numerusform>
            <numerusform>%n drafts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cwh::LibraryDialog</name>
    <message numerus="yes">
        <source>%Ln puzzles: %L1 in progress, %L2 solved. Drop files or folders here to add them.</source>
        <translation>
            <numerusform>%Ln puzzle: %L1 in progress, %L2 solved. Drop files or folders here to add them.</numerusform>
            <numerusform>%Ln puzzles: %L1 in progress, %L2 solved. Drop files or folders here to add them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln files from the library?</source>
        <translation>
            <numerusform>Remove %Ln file from the library?</numerusform>
            <numerusform>Remove %Ln files from the library?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cwh::LibraryModel</name>
    <message numerus="yes">
        <source>Collection of %Ln clues</source>
        <translation>
            <numerusform>Collection of %Ln clue</numerusform>
            <numerusform>Collection of %Ln clues</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cwh::MatchCover</name>
    <message numerus="yes">
        <source>%Ln words fit</source>
        <translation>
            <numerusform>%Ln word fits</numerusform>
            <numerusform>%Ln words fit</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cwh::MatchModel</name>
    <message numerus="yes">
        <source>the %Ln likeliest words</source>
        <translation>
            <numerusform>the likeliest word</numerusform>
            <numerusform>the %Ln likeliest words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln words</source>
        <translation>
            <numerusform>%Ln word</numerusform>
            <numerusform>%Ln words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln phrases</source>
        <translation>
            <numerusform>%Ln phrase</numerusform>
            <numerusform>%Ln phrases</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1; %Ln more block a crossing</source>
        <translation>
            <numerusform>%1; %Ln more blocks a crossing</numerusform>
            <numerusform>%1; %Ln more block a crossing</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1; the last %Ln block a crossing</source>
        <translation>
            <numerusform>%1; the last blocks a crossing</numerusform>
            <numerusform>%1; the last %Ln block a crossing</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cwh::PlaybackBar</name>
    <message numerus="yes">
        <source>%Ln steps a second</source>
        <translation>
            <numerusform>%Ln step a second</numerusform>
            <numerusform>%Ln steps a second</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cwh::QueensBrowser</name>
    <message numerus="yes">
        <source>There is no solution for %n queens.</source>
        <translation>
            <numerusform>There is no solution for %n queen.</numerusform>
            <numerusform>There is no solution for %n queens.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cwh::QueensPlacer</name>
    <message numerus="yes">
        <source>%L1 solutions extend this position.</source>
        <translation>
            <numerusform>%L1 solution extends this position.</numerusform>
            <numerusform>%L1 solutions extend this position.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cwh::SolveProgress</name>
    <message numerus="yes">
        <source>Solved: all %n entries are correct</source>
        <translation>
            <numerusform>Solved: the entry is correct</numerusform>
            <numerusform>Solved: all %n entries are correct</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n entries complete</source>
        <translation>
            <numerusform>%1 of %n entry complete</numerusform>
            <numerusform>%1 of %n entries complete</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cwh::StatisticsPanel</name>
    <message numerus="yes">
        <source>Letters · %L1 of %Ln cells</source>
        <translation>
            <numerusform>Letters · %L1 of %Ln cell</numerusform>
            <numerusform>Letters · %L1 of %Ln cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cwh::SudokuPage</name>
    <message numerus="yes">
        <source>This is the first of %Ln puzzles.</source>
        <translation>
            <numerusform>This is the first of %Ln puzzle.</numerusform>
            <numerusform>This is the first of %Ln puzzles.</numerusform>
        </translation>
    </message>
</context>
</TS>
