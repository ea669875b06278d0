#include "crossword/grid_view.h"
#include "kit/contrast.h"
#include "ui/support/window_driver.h"

#include <QAbstractItemView>
#include <QAccessible>
#include <QScrollBar>
#include <QSignalSpy>
#include <QToolButton>
#include <QToolTip>

namespace cwh::test {

/// A small window on a square grid whose entries have up to five letters.
class ZoomDriver : public WindowDriver {
public:
    explicit ZoomDriver(int side) {
        window().resize(1024, 640);
        open(side);
    }

    void open(int side) {
        Puzzle puzzle{Grid(side, side)};
        for (const Position at : puzzle.grid.positions())
            if ((at.row + at.col) % 6 == 5)
                puzzle.grid[at].kind = CellKind::Block;
        document().replace(std::move(puzzle), Mode::Solve);
        settle();
    }

    GridView& grid() { return *find<GridView>("grid"); }
    int side() { return grid().cellRect({}).width(); }
    Position cursor() { return workspace().cursor.position(); }
    bool shows(Position at) { return grid().viewport().area().contains(grid().cellRect(at)); }
    bool showsEntry() {
        return std::ranges::all_of(workspace().cursor.slot().value().cells(),
                                   [this](Position at) { return shows(at); });
    }

    void wheel(QPoint at, int notches, Qt::KeyboardModifiers modifiers = {}) {
        QWheelEvent event(at, grid().mapToGlobal(at), {}, {0, 120 * notches}, Qt::NoButton, modifiers,
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&grid(), &event);
    }

    void drag(Qt::MouseButton button, QPoint from, QPoint to) {
        QTest::mousePress(window().windowHandle(), button, {}, grid().mapTo(&window(), from));
        QTest::mouseMove(window().windowHandle(), grid().mapTo(&window(), to));
        QTest::mouseRelease(window().windowHandle(), button, {}, grid().mapTo(&window(), to));
    }

    /// Between a cell's ground and the strongest pixel of its letter, as painted.
    double contrastIn(Position at) {
        const int inset = side() / 4;
        const QImage middle =
            grid().grab(grid().cellRect(at).adjusted(inset, inset, -inset, -inset / 2)).toImage();
        double most = 1;
        for (int y = 0; y < middle.height(); ++y)
            for (int x = 0; x < middle.width(); ++x)
                most = std::max(most, contrastRatio(middle.pixelColor(x, y), middle.pixelColor(0, 0)));
        return most;
    }
};

class ZoomTest : public QObject {
    Q_OBJECT

private slots:
    void aSundayStaysWholeAndAGiantOpensReadable() {
        ZoomDriver app(21);
        QVERIFY(app.shows({0, 0}) && app.shows({20, 20}));
        QVERIFY(!app.find("gridRows")->isVisible() && !app.find("gridColumns")->isVisible());
        app.open(69);
        QVERIFY(app.side() >= 24 && app.shows({0, 0}) && !app.shows({68, 68}));
        QVERIFY(app.find("gridRows")->isVisible() && app.find("gridColumns")->isVisible());
    }

    void keysZoomAsFarAsTheWholeGridAndBack() {
        ZoomDriver app(69);
        app.workspace().cursor.select(Position{40, 40});
        const int usual = app.side();
        app.press(Qt::Key_Plus, Qt::ControlModifier);
        app.press(Qt::Key_Equal, Qt::ControlModifier);
        QVERIFY(app.side() > usual * 3 / 2 && app.showsEntry());
        app.press(Qt::Key_0, Qt::ControlModifier);
        QVERIFY(app.shows({0, 0}) && app.shows({68, 68}));
        const int whole = app.side();
        app.press(Qt::Key_0, Qt::ControlModifier);
        QVERIFY(app.side() == usual && app.showsEntry());
        for (int step = 0; step < 20; ++step)
            app.press(Qt::Key_Minus, Qt::ControlModifier);
        QCOMPARE(app.side(), whole);
        QVERIFY(app.find<QAction>("wholeGrid")->isChecked());
        app.open(69);
        QCOMPARE(app.side(), usual);
    }

    void theWheelAndAPinchZoomAboutThePointer() {
        ZoomDriver app(69);
        const QPoint pointer = app.grid().cellRect({9, 10}).center();
        const int usual = app.side();
        app.wheel(pointer, 3, Qt::ControlModifier);
        const int wheeled = app.side();
        QVERIFY(wheeled > usual);
        QVERIFY((app.grid().cellRect({9, 10}).center() - pointer).manhattanLength() <= 4);
        QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2, pointer,
                                  pointer, pointer, -0.2, {});
        QCoreApplication::sendEvent(&app.grid(), &pinch);
        QVERIFY(app.side() < wheeled);
        QVERIFY(app.grid().cellRect({9, 10}).contains(pointer));
    }

    void panningLeavesTheCursorAndTypingReturnsToIt() {
        ZoomDriver app(69);
        const QPoint corner = app.grid().cellRect({}).topLeft();
        const auto moved = [&] { return (corner - app.grid().cellRect({}).topLeft()); };
        app.wheel({50, 50}, -2);
        app.wheel({50, 50}, -1, Qt::ShiftModifier);
        QCOMPARE(moved(), QPoint(3, 6) * app.side());
        app.drag(Qt::MiddleButton, {200, 200}, {150, 120});
        QCOMPARE(moved(), QPoint(3, 6) * app.side() + QPoint(50, 80));
        QVERIFY(app.cursor() == Position{} && !app.showsEntry());
        app.type("a");
        QVERIFY(app.showsEntry());
    }

    void theViewFollowsTheEntryAndTheSelection() {
        ZoomDriver app(69);
        for (int step = 0; step < 30; ++step) {
            app.press(Qt::Key_Tab, Qt::ShiftModifier);
            QVERIFY(app.showsEntry());
        }
        app.window().resize(900, 520);
        app.settle();
        QVERIFY(app.showsEntry());
        for (int step = 0; step < 30; ++step)
            app.press(Qt::Key_Up, Qt::ShiftModifier);
        QVERIFY(app.shows(app.workspace().cursor.region().front()));
    }

    void anEntryLongerThanTheViewIsFollowedCellByCell() {
        ZoomDriver app(8);
        app.document().replace({Grid(100, 3)}, Mode::Solve);
        for (const Qt::Key key : {Qt::Key_End, Qt::Key_Left, Qt::Key_Home}) {
            app.press(key);
            QVERIFY(app.shows(app.cursor()));
        }
    }

    void clicksTipsTheRebusAndScreenReadersFindTheScrolledCell() {
        ZoomDriver app(69);
        app.find<QScrollBar>("gridRows")->setValue(30 * app.side());
        app.find<QScrollBar>("gridColumns")->setValue(42 * app.side());
        const QPoint point(app.side() * 3 / 2, app.side() * 5 / 2);
        const Position at{32, 43};
        // The entry starts out of view, and still the second click is on the same cell.
        for (const Direction direction : {Direction::Across, Direction::Down}) {
            QTest::mouseClick(&app.grid(), Qt::LeftButton, {}, point);
            QVERIFY(app.cursor() == at && app.workspace().cursor.direction() == direction);
        }
        QAccessibleTableInterface* table =
            QAccessible::queryAccessibleInterface(&app.grid())->tableInterface();
        QVERIFY(table->cellAt(at.row, at.col)->rect().contains(app.grid().mapToGlobal(point)));
        QVERIFY(!table->cellAt(at.row, at.col)->state().offscreen && table->cellAt(0, 0)->state().offscreen);

        app.workspace().annotations.set(Annotations::Source::Check, {{at, {.tip = "here"}}});
        QHelpEvent hover(QEvent::ToolTip, point, app.grid().mapToGlobal(point));
        QCoreApplication::sendEvent(&app.grid(), &hover);
        QCOMPARE(QToolTip::text(), "here");
        QToolTip::hideText();

        app.wheel(point, 9);
        app.press(Qt::Key_Insert);
        QVERIFY(app.shows(at));
        app.wheel(point, -1);
        QVERIFY(app.find("rebus")->geometry().contains(app.grid().cellRect(at).center()));
        app.type("star");
        app.press(Qt::Key_Return);
        QCOMPARE(app.document().grid()[at].guess, "STAR");
    }

    void aLetterRefreshesOnlyItsOwnClueAndABlockAllThatItMoves() {
        ZoomDriver app(69);
        const QAbstractItemModel* clues = app.find<QAbstractItemView>("acrossClues")->model();
        const QSignalSpy changes(clues, &QAbstractItemModel::dataChanged);
        app.type("a");
        QCOMPARE(changes.size(), 1);
        QCOMPARE(changes.front().at(0), changes.front().at(1));
        app.press(Qt::Key_E, Qt::ControlModifier);
        app.workspace().preferences.set(setting::symmetry, Symmetry::None);
        const int entries = clues->rowCount();
        app.clickCell(0, 2);
        app.type(".");
        QCOMPARE(clues->rowCount(), entries + 1);
    }

    void whatTheCluesDrawOnTheGridFollowsTheirEdits() {
        ZoomDriver app(8);
        const QImage plain = app.grid().grab().toImage();
        app.document().edit("Clue", [](Puzzle& puzzle) { puzzle.clues[{}] = {"Two words", "2,3"}; });
        QVERIFY(app.grid().grab().toImage() != plain);
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.grid().grab().toImage(), plain);
    }

    void previewsAreLegibleOnEveryGround_data() {
        QTest::addColumn<bool>("dark");
        QTest::newRow("light") << false;
        QTest::newRow("dark") << true;
    }
    void previewsAreLegibleOnEveryGround() {
        QFETCH(const bool, dark);
        ZoomDriver app(4);
        applyTheme(dark ? Theme::dark() : Theme::light());
        QCOMPARE(contrastRatio(Qt::black, Qt::white), 21.0);
        const std::vector<std::pair<CellNote, double>> ghosts{
            {{.ghost = "I"}, textContrast},
            {{.ghost = "I", .tight = true}, textContrast},
            {{.ghost = "I", .confidence = 1.0F}, textContrast},
            {{.ghost = "I", .confidence = 0.0F}, faintContrast},
            {{.ghost = "I", .faint = true}, faintContrast}};
        // The cursor's cell, another of its entry, and a plain one.
        for (const Position at : {Position{0, 0}, Position{0, 2}, Position{2, 2}}) {
            for (const auto& [note, least] : ghosts) {
                app.workspace().annotations.set(Annotations::Source::Preview, {{at, note}});
                QVERIFY2(app.contrastIn(at) >= least, qPrintable(QString::number(app.contrastIn(at))));
            }
        }
    }

    void theHeaderFitsANarrowWindow() {
        WindowDriver app;
        app.window().resize(800, 600);
        for (const char* mode : {"editMode", "solveMode"}) {
            app.click(mode);
            app.settle();
            QCOMPARE(app.window().width(), 800);
            for (const auto* button : app.window().findChildren<QToolButton*>())
                QVERIFY2(!button->isVisible() || button->width() >= button->sizeHint().width(),
                         qPrintable(button->objectName()));
        }
        app.window().resize(1220, 780);
        app.settle();
        QVERIFY(app.find<QToolButton>("statistics")->isVisible());
    }
};

CWH_SUITE(ZoomTest)

} // namespace cwh::test

#include "zoom_test.moc"
