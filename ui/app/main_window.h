#pragma once

#include "app/appearance.h"
#include "app/menus.h"
#include "model/solve_progress.h"

#include <QMainWindow>
#include <QUndoGroup>

namespace cwh {

class CrosswordActions;
class CrosswordTab;
class FileActions;
class FillActions;
class LogicTab;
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

private:
    Menus addMenus();
    void addEditActions(QMenu* menu);
    void addApplicationActions(const Menus& menus);
    void layOut(QMenu* viewMenu);
    void followTab();
    void escape();
    void showTitle();
    void showSummary();

    Workspace& workspace_;
    AppearanceKeeper appearance_;
    SolveProgress progress_;
    QUndoGroup histories_;
    CrosswordTab* crossword_;
    StatusBar* status_;
    FileActions* files_ = nullptr;
    CrosswordActions* crosswordActions_ = nullptr;
    FillActions* fillActions_ = nullptr;
    LogicTab* logic_ = nullptr;
};

} // namespace cwh
