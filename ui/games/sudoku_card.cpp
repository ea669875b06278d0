#include "games/sudoku_card.h"

#include "kit/theme.h"
#include "kit/widgets.h"
#include "logic/sudoku_units.h"

#include <QAction>
#include <QComboBox>
#include <QGridLayout>
#include <QScrollArea>

namespace cwh {
namespace {

/// Clicking the button leaves the keyboard focus on the board.
QPushButton* buttonFollowing(QAction* action, const char* role = "") {
    QPushButton* button = makeButton({}, qPrintable(action->objectName()), role);
    button->setFocusPolicy(Qt::TabFocus);
    button->setCheckable(action->isCheckable());
    const auto follow = [button, action] {
        button->setText(action->iconText());
        button->setToolTip(action->toolTip());
        button->setChecked(action->isChecked());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QLayout* evenRowOf(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    for (QWidget* widget : widgets)
        row->addWidget(widget, 1);
    return row;
}

} // namespace

SudokuCard::SudokuCard(const SudokuActions& actions, Preferences& preferences)
    : level_(new QComboBox), title_(makeParagraph({}, "title")), sentence_(makeParagraph()) {
    setRole(this, "card");
    offerLevels(preferences);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 12, 12, 12);
    column->setSpacing(6);
    column->addLayout(evenRowOf({level_, buttonFollowing(actions.generate)}));
    column->addLayout(evenRowOf(
        {buttonFollowing(actions.typeIn), buttonFollowing(actions.paste), buttonFollowing(actions.open)}));
    column->addWidget(makeRule());
    auto* tools = new QHBoxLayout;
    column->addLayout(tools);
    tools->addWidget(makeSegments({actions.digits, actions.pencil, actions.givens}), 1);
    tools->addWidget(makeToolButton(actions.erase));
    column->addLayout(makePad(), 1);
    column->addLayout(evenRowOf({buttonFollowing(actions.hint, "primary"), buttonFollowing(actions.solve)}));
    column->addWidget(makeRule());
    column->addWidget(makeCaption(), 1);
    column->addWidget(makeLabel(tr("Watch it solved"), "heading"));
    column->addLayout(evenRowOf({buttonFollowing(actions.reasoning), buttonFollowing(actions.backtracking)}));
}

Level SudokuCard::level() const {
    return allLevels.at(level_->currentIndex());
}

void SudokuCard::say(const SudokuCaption& caption) {
    title_->setText(caption.title);
    setRole(title_, caption.role);
    sentence_->setText(caption.text);
}

void SudokuCard::offerLevels(Preferences& preferences) {
    level_->setObjectName("sudokuLevel");
    level_->setAccessibleName(tr("Level of a new puzzle"));
    level_->addItems({tr("Easy"), tr("Medium"), tr("Hard"), tr("Expert")});
    const int stored = static_cast<int>(preferences.get(setting::sudokuLevel));
    level_->setCurrentIndex(stored < level_->count() ? stored : 0);
    connect(level_, &QComboBox::currentIndexChanged, this,
            [this, &preferences] { preferences.set(setting::sudokuLevel, level()); });
}

QLayout* SudokuCard::makePad() {
    constexpr int across = units::boxSide;
    auto* pad = new QGridLayout;
    pad->setSpacing(4);
    for (int digit = 1; digit <= units::side; ++digit) {
        QPushButton* key =
            makeButton(QString::number(digit), qPrintable(QStringLiteral("sudokuKey%1").arg(digit)));
        key->setFont(scaled(font(), 1.35));
        key->setMaximumHeight(3 * key->fontMetrics().height());
        key->setFocusPolicy(Qt::NoFocus);
        key->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        connect(key, &QPushButton::clicked, this, [this, digit] { emit digitPressed(digit); });
        pad->addWidget(key, (digit - 1) / across, (digit - 1) % across);
    }
    return pad;
}

QWidget* SudokuCard::makeCaption() {
    title_->setObjectName("sudokuTitle");
    title_->setFont(scaled(font(), 1.2, QFont::DemiBold));
    sentence_->setObjectName("sudokuSentence");
    sentence_->setAlignment(Qt::AlignLeading | Qt::AlignTop);
    auto* words = new QWidget;
    auto* column = new QVBoxLayout(words);
    column->setContentsMargins(0, 2, 0, 0);
    column->setSpacing(4);
    column->addWidget(title_);
    column->addWidget(sentence_, 1);

    // A long sentence scrolls, so that no control moves under the pointer.
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    scroller->setWidget(words);
    words->setAutoFillBackground(false);
    return scroller;
}

} // namespace cwh
