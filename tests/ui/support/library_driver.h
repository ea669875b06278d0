#pragma once

#include "formats/puzzle_file.h"
#include "model/library_model.h"
#include "ui/support/window_driver.h"

#include <QDropEvent>
#include <QMimeData>
#include <QTreeView>

namespace cwh::test {

/// One entry, CAT, whose clue is the title, so that each title makes another puzzle.
inline Puzzle tinyPuzzle(const std::string& title, const std::string& author = {}) {
    Puzzle puzzle{.grid = Grid(3, 1), .about = {.title = title, .author = author}};
    for (int col = 0; col < 3; ++col)
        puzzle.grid[{0, col}].answer = std::string(1, "CAT"[col]);
    puzzle.clues[SlotMap(puzzle.grid).all().front().key()].text = "Pet of " + title;
    return puzzle;
}

/// In the format that the name implies. Returns the path.
inline QString written(const Puzzle& puzzle, const QString& path) {
    savePuzzle(puzzle, path, *formatForName(path));
    return path;
}

inline void dropDataOn(QWidget* target, const QMimeData& data) {
    // Qt 6.4 takes only a QPoint here, and newer versions deprecate that.
    const std::conditional_t<(QT_VERSION < QT_VERSION_CHECK(6, 12, 0)), QPoint, QPointF> corner;
    QDragEnterEvent enter(corner, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(target, &enter);
    QCoreApplication::sendEvent(target, &drop);
}

inline void dropOn(QWidget* target, const QStringList& paths) {
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls << QUrl::fromLocalFile(path);
    QMimeData data;
    data.setUrls(urls);
    dropDataOn(target, data);
}

/// Opens the library view, runs `work` once it has its rows, and closes it unless `work` did.
inline void inLibrary(WindowDriver& app, const std::function<void(QDialog&)>& work) {
    app.expectDialog([&](QDialog& dialog) {
        if (!QTest::qWaitForWindowActive(&dialog))
            qFatal("The library did not open");
        app.settle();
        work(dialog);
        if (dialog.isVisible())
            dialog.reject();
    });
    app.choose("library");
    app.settle();
}

/// One column of the open library view.
inline QStringList listed(WindowDriver& app, int column = LibraryModel::Title, int role = Qt::DisplayRole) {
    app.settle();
    const QAbstractItemModel& model = *app.find<QTreeView>("libraryTable")->model();
    QStringList texts;
    for (int row = 0; row < model.rowCount(); ++row)
        texts << model.index(row, column).data(role).toString();
    return texts;
}

/// Filters the library by a title, and opens the first row.
inline void openFromLibrary(WindowDriver& app, const QString& title) {
    inLibrary(app, [&](QDialog&) { app.type(title + '\r'); });
}

} // namespace cwh::test
