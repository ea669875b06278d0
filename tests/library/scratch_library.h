#pragma once

#include "library/library.h"
#include "support/suite.h"

#include <QTemporaryDir>

namespace cwh::test {

/// CAT, TEN, COT and TON around a block. Each number gives other clues, and the title "Puzzle N".
Puzzle numberedPuzzle(int number);
/// A header, and rows whose answers are WORD0, WORD1 and so on.
QByteArray numberedCollection(int rows, const QByteArray& wording = "Clue");
/// Each as "ANSWER|text|date|source".
QStringList cluesIn(Library& library);
int clueCountIn(Library& library);
/// Runs statements on a database, as another program might.
void runSql(const QString& path, const char* script);

/// An empty folder for a user's files, and a library apart from it.
class ScratchLibrary {
public:
    ScratchLibrary();

    /// Of the user's file; with no name, of their folder.
    QString path(const QString& name = {}) const;
    /// Both make any folders, and return the path. A puzzle is saved in the format of its extension.
    QString write(const QString& name, const QByteArray& bytes) const;
    QString write(const QString& name, const Puzzle& puzzle) const;

    /// What XDG_DATA_HOME must be for `cwh` to use this library.
    QString dataHome() const { return root_ + "/data"; }
    QString folder() const { return dataHome() + "/crossword-helper/library"; }
    QString indexPath() const { return folder() + '/' + indexFileName; }
    QString progressPath() const { return folder() + '/' + progressFileName; }
    Library open() const { return Library(folder()); }
    AddReport addAll() const { return open().add({path()}); }
    QStringList clues() const;
    /// The items' paths within the user's folder.
    QStringList names() const;

private:
    QTemporaryDir temporary_;
    QString root_;
};

} // namespace cwh::test
