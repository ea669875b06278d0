#include "games/queens_page.h"

#include "base/error.h"
#include "base/parallel.h"
#include "games/chess_export.h"
#include "games/chess_view.h"
#include "games/queens_browser.h"
#include "games/queens_gallery.h"
#include "games/queens_placer.h"
#include "games/queens_watcher.h"
#include "kit/actions.h"
#include "kit/widgets.h"
#include "logic/queens_count.h"
#include "services/qt_text.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QSpinBox>
#include <QStackedWidget>

namespace cwh {

QueensPage::QueensPage(WindowServices& services)
    : LogicPage(services.jobs), services_(services), countJob_(services.jobs, tr("Counting solutions")),
      board_(new ChessView), boards_(new QStackedWidget), browser_(new QueensBrowser(services.jobs)),
      placer_(new QueensPlacer(services.jobs)), panels_(new QStackedWidget),
      modes_(makeChoices(
          this,
          {{"browseQueens", tr("Browse")}, {"watchQueens", tr("Watch")}, {"placeQueens", tr("Place")}})),
      size_(new QSpinBox), configuration_(new QLineEdit), count_(makeButton(tr("Count All"), "countQueens")),
      counted_(makeParagraph({}, "title")) {
    const QList<QueensPanel*> panels{browser_, new QueensWatcher(services.jobs, playback()), placer_};
    for (QueensPanel* each : panels) {
        const int index = panels_->addWidget(each);
        connect(each, &QueensPanel::sceneChanged, this, &QueensPage::present);
        connect(modes_[index], &QAction::triggered, this, [this, index] { switchPanel(index); });
    }
    buildBoards();
    addCommands();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(10);
    row->addWidget(boards_, 1);
    row->addWidget(buildControls());
    setFocusProxy(board_);
    restart();
}

QUndoStack* QueensPage::history() {
    return &placer_->history();
}

void QueensPage::copy() {
    QApplication::clipboard()->setText(qt(queensText(board_->scene().queens)));
}

void QueensPage::paste() {
    enter(QApplication::clipboard()->text());
}

QWidget* QueensPage::buildControls() {
    size_->setObjectName("queensSize");
    size_->setRange(1, maxQueens);
    size_->setValue(8);
    size_->setKeyboardTracking(false);
    QLabel* sizeLabel = makeLabel(tr("Number of &queens"), "title");
    sizeLabel->setBuddy(size_);
    configuration_->setObjectName("configuration");
    configuration_->setAccessibleName(tr("Queen’s row in each column"));
    counted_->setObjectName("queensCounted");
    QPushButton* save = makeButton(tr("Save Image…"), "saveQueens");
    connect(size_, &QSpinBox::valueChanged, this, &QueensPage::restart);
    connect(configuration_, &QLineEdit::returnPressed, this, [this] { enter(configuration_->text()); });
    connect(count_, &QPushButton::clicked, this, &QueensPage::count);
    connect(save, &QPushButton::clicked, this, &QueensPage::saveImage);

    auto* sizeRow = new QHBoxLayout;
    sizeRow->addWidget(sizeLabel, 1);
    sizeRow->addWidget(size_);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(count_);
    buttons->addWidget(save);

    QFrame* card = makeCard();
    card->setFixedWidth(cardWidth);
    QVBoxLayout* column = makeColumn(card);
    column->setContentsMargins(14, 14, 14, 14);
    column->addLayout(sizeRow);
    column->addWidget(makeSegments(modes_));
    column->addWidget(makeRule());
    column->addWidget(panels_, 1);
    column->addWidget(makeRule());
    column->addWidget(makeLabel(tr("Row in each column; type your own"), "muted"));
    column->addWidget(configuration_);
    column->addLayout(buttons);
    column->addWidget(counted_);
    return card;
}

void QueensPage::buildBoards() {
    auto* gallery = new QueensGallery(browser_->solutions());
    boards_->addWidget(board_);
    boards_->addWidget(gallery);
    connect(browser_, &QueensBrowser::galleryToggled, this, &QueensPage::chooseBoard);
    connect(gallery, &QListView::activated, this,
            [this](const QModelIndex& index) { browser_->open(index.row() + 1); });
    connect(gallery->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& index) {
                if (index.isValid())
                    browser_->solutions()->find(index.row() + 1);
            });
    connect(board_, &ChessView::squareChosen, this, [this](QPoint square) {
        if (size_->value() > ChessGeometry::mostSquares)
            return;
        placeByHand(board_->scene().queens);
        placer_->toggle(square);
    });
}

void QueensPage::addCommands() {
    commands_ = modes_;
    commands_ << dress(new QAction(this), {"countAllQueens", tr("&Count All Solutions")});
    connect(commands_.back(), &QAction::triggered, count_, &QPushButton::click);
    commands_ << dress(new QAction(this), {"saveQueensImage", tr("&Save Image…")});
    connect(commands_.back(), &QAction::triggered, this, &QueensPage::saveImage);
}

QueensPanel* QueensPage::panel() const {
    return static_cast<QueensPanel*>(panels_->currentWidget());
}

void QueensPage::switchPanel(int index) {
    if (index == panels_->currentIndex())
        return;
    panel()->deactivate();
    panels_->setCurrentIndex(index);
    panel()->activate(size_->value());
    chooseBoard();
}

void QueensPage::restart() {
    countJob_.cancel();
    counted_->hide();
    count_->setEnabled(size_->value() <= maxCountedQueens);
    panel()->activate(size_->value());
    chooseBoard();
}

void QueensPage::chooseBoard() {
    boards_->setCurrentIndex(panel() == browser_ && browser_->wantsGallery() ? 1 : 0);
}

void QueensPage::present(const ChessScene& scene) {
    constexpr std::size_t mostListed = 2000;
    board_->present(scene);
    configuration_->setText(scene.queens.size() <= mostListed ? qt(queensText(scene.queens)) : QString());
    configuration_->setPlaceholderText(
        scene.queens.size() <= mostListed ? "[4,2,7,3,6,8,5,1]" : tr("Too long to show; Ctrl+C copies it"));
    configuration_->setCursorPosition(0);
}

void QueensPage::placeByHand(const Queens& queens) {
    Queens position = queens; // A copy: `queens` may be the board's own, which is about to change.
    modes_.back()->trigger();
    size_->setValue(static_cast<int>(position.size()));
    placer_->setPosition(std::move(position));
}

void QueensPage::enter(const QString& configuration) {
    try {
        placeByHand(parseQueens(configuration.toStdString()));
    } catch (const Error& error) {
        emit services_.notices.warned(error.what());
    }
}

void QueensPage::count() {
    countJob_.start(
        [size = size_->value()](const JobContext& context) {
            return countQueens(size, availableThreads(), context.stopToken(),
                               [&](double fraction) { context.reportProgress(fraction); });
        },
        [this](const std::optional<QueensCount>& found) {
            counted_->setText(found ? tr("Solutions: %L1; unique: %L2").arg(found->all).arg(found->unique)
                                    : tr("The count was stopped."));
            counted_->show();
        });
}

void QueensPage::saveImage() {
    QString filter;
    QString path = QFileDialog::getSaveFileName(this, tr("Save the Board"), QDir::home().filePath("queens"),
                                                tr("PNG image (*.png);;SVG image (*.svg)"), &filter);
    if (path.isEmpty())
        return;
    if (QFileInfo(path).suffix().isEmpty())
        path += filter.contains("svg") ? ".svg" : ".png";
    try {
        saveChessboard(board_->scene(), path);
        emit services_.notices.informed(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    } catch (const Error& error) {
        emit services_.notices.warned(error.what());
    }
}

} // namespace cwh
