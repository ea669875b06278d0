#pragma once

#include "crossword/crossword_tab.h"
#include "crossword/grid_view.h"
#include "ui/support/window_driver.h"

#include <QContextMenuEvent>
#include <QLabel>
#include <QTemporaryFile>

#include <QAbstractItemView>
#include <QMenu>
#include <algorithm>

namespace cwh::test {

inline constexpr auto ctrlShift = Qt::ControlModifier | Qt::ShiftModifier;

class FillDriver : public WindowDriver {
public:
    explicit FillDriver(const char* rows, Mode mode = Mode::Edit) { load(rows, mode); }

    FillSession& session() { return window().findChild<CrosswordTab*>()->fillSession(); }
    CellNote noteAt(Position at) { return workspace().annotations.merged()[at]; }
    int steps() { return document().history().index(); }

    int count(const std::function<bool(const CellNote&)>& test) {
        return static_cast<int>(std::ranges::count_if(workspace().annotations.merged(),
                                                      [&](const auto& note) { return test(note.second); }));
    }
    int paleLetters() {
        return count([](const CellNote& note) { return !note.ghost.isEmpty() && !note.faint; });
    }

    /// Stops at the first fill instead of waiting for the best.
    void stopAtFirstFill() {
        QVERIFY(QTest::qWaitFor([this] { return session().hasProposal(); }, patienceMs));
        press(Qt::Key_Escape);
        settle();
    }
    void propose() {
        press(Qt::Key_F, ctrlShift);
        stopAtFirstFill();
    }
    std::string selectedWord() {
        return session().wordAt(workspace().cursor.slot().value_or(Slot{.length = 1})).value_or("");
    }

    void chooseByRightClick(Position at, const char* action) {
        auto* grid = find<GridView>("grid");
        const QPoint point = grid->cellRect(at).center();
        QTest::mouseClick(grid, Qt::RightButton, {}, point);
        QContextMenuEvent event(QContextMenuEvent::Mouse, point, grid->mapToGlobal(point));
        QCoreApplication::sendEvent(grid, &event);
        auto* menu = find<QMenu>("gridMenu");
        QVERIFY(menu->isVisible());
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(find<QAction>(action)).center());
        window().activateWindow();
        QCoreApplication::processEvents();
    }

    void pointAt(const char* view, int row) {
        QTest::mouseMove(window().windowHandle(),
                         find<QAbstractItemView>(view)->viewport()->mapTo(&window(), centreOfRow(view, row)));
    }

    bool saysFillable(const QString& words) {
        return QTest::qWaitFor([&] { return find<QLabel>("fillable")->text().contains(words); }, patienceMs);
    }

    void useOnly(QTemporaryFile& list, const char* lines) {
        QVERIFY(list.open());
        list.write(lines);
        list.close();
        workspace().preferences.set(setting::wordLists, {list.fileName()});
        workspace().preferences.set(setting::useShippedWords, false);
        settle();
    }
};

} // namespace cwh::test
