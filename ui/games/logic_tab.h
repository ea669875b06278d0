#pragma once

#include "model/picture_source.h"
#include "services/services.h"

#include <QWidget>

class QMenu;
class QStackedWidget;

namespace cwh {

class LogicPage;
class PlaybackBar;

/// The Queens & Sudoku tab: three pages that share a playback bar. A page is built when first shown.
class LogicTab : public QWidget {
    Q_OBJECT

public:
    /// Fills `menu` with the playback commands and those of the current page.
    LogicTab(WindowServices& services, QMenu* menu);

    /// The actions that choose the page.
    const QList<QAction*>& pageChoices() const { return choices_; }
    /// Null while the tab is hidden.
    LogicPage* page() const { return page_; }
    bool isShowingSudoku() const;
    /// Turns to the sudoku page.
    void playSudoku(const Sudoku& givens);

signals:
    void pageChanged();
    /// The sudoku page was given these to open.
    void picturesGiven(const cwh::PictureSources& pictures);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    LogicPage* chosenPage();
    LogicPage* makeSudokuPage();
    void turnTo(LogicPage* page);

    WindowServices& services_;
    QMenu* menu_;
    QList<QAction*> choices_;
    QStackedWidget* stack_;
    PlaybackBar* bar_ = nullptr;
    std::array<LogicPage*, 3> pages_{};
    LogicPage* page_ = nullptr;
};

} // namespace cwh
