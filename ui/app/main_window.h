#pragma once

#include "app/appearance.h"
#include "app/menus.h"
#include "app/mode_gate.h"
#include "model/solve_progress.h"

#include <QMainWindow>
#include <QUndoGroup>

class QStackedWidget;
class QTabBar;

namespace cwh {

class CrosswordTab;
class FileActions;
class FillActions;
class HelpDialog;
class LogicTab;
class SolveActions;
class StatusBar;

/// Puts the parts together: menus, header, tabs and status bar around one workspace.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The workspace must outlive the window.
    explicit MainWindow(Workspace& workspace);
    ~MainWindow() override;

    FileActions& files() const { return *files_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    Menus addMenus();
    void addEditActions(QMenu* menu);
    void addApplicationActions(const Menus& menus);
    void layOut(QMenu* viewMenu);
    void connectPictures();
    /// Null brings the tabs back.
    void showReview(QWidget* page);
    bool isReviewing() const;
    void followTab();
    void holdClock();
    void escape();
    void showHelp();
    void showTitle();
    void showSummary();

    Workspace& workspace_;
    AppearanceKeeper appearance_;
    SolveProgress progress_;
    ModeGate gate_;
    QUndoGroup histories_;
    CrosswordTab* crossword_;
    StatusBar* status_;
    FileActions* files_ = nullptr;
    SolveActions* solveActions_ = nullptr;
    FillActions* fillActions_ = nullptr;
    LogicTab* logic_ = nullptr;
    QStackedWidget* screens_ = nullptr;
    QTabBar* tabs_ = nullptr;
    HelpDialog* help_ = nullptr;
};

} // namespace cwh
