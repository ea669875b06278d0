<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.crosswordhelper.CrosswordHelper</id>
  <name>Crossword Helper</name>
  <summary>Solve and make crosswords, offline</summary>
  <developer_name>The Crossword Helper authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>Crossword Helper is for people who are stuck on a puzzle and for people who are making one.</p>
    <ul>
      <li>Search for words by pattern, by anagram or by the meaning of a clue</li>
      <li>Get hints in steps that do not spoil the answer</li>
      <li>Fill a grid with good words, or learn how to fix one that has no fill</li>
      <li>Open, save and print ipuz, puz, jpz and xd puzzles</li>
      <li>Watch N-queens and sudoku being solved</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.crosswordhelper.CrosswordHelper.desktop</launchable>
  <provides>
    <binary>crossword-helper</binary>
    <binary>cwh</binary>
    <mediatype>application/x-ipuz</mediatype>
    <mediatype>application/x-crossword</mediatype>
    <mediatype>application/x-jpz</mediatype>
    <mediatype>text/x-xd-crossword</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
