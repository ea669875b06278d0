#pragma once

#include "games/chess_painter.h"
#include "games/logic_page.h"
#include "services/services.h"

class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;
class QStackedWidget;

namespace cwh {

class ChessView;
class QueensBrowser;
class QueensPanel;
class QueensPlacer;

/// The chessboard, beside the panels that browse solutions, watch a search or place queens by hand.
class QueensPage : public LogicPage {
    Q_OBJECT

public:
    explicit QueensPage(WindowServices& services);

    QUndoStack* history() override;
    void copy() override;
    void paste() override;
    QList<QAction*> commands() override { return commands_; }

private:
    QWidget* buildControls();
    void buildBoards();
    void addCommands();
    QueensPanel* panel() const;
    void switchPanel(int index);
    void restart();
    void chooseBoard();
    void present(const ChessScene& scene);
    void placeByHand(const Queens& queens);
    void enter(const QString& configuration);
    void count();
    void saveImage();

    WindowServices& services_;
    Job countJob_;
    ChessView* board_;
    QStackedWidget* boards_;
    QueensBrowser* browser_;
    QueensPlacer* placer_;
    QStackedWidget* panels_;
    QList<QAction*> modes_;
    QList<QAction*> commands_;
    QSpinBox* size_;
    QLineEdit* configuration_;
    QPushButton* count_;
    QLabel* counted_;
};

} // namespace cwh
