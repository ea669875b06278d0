#include "app/library_dialog.h"

#include "app/library_table.h"
#include "app/prompts.h"
#include "app/status_bar.h"
#include "base/error.h"
#include "formats/puzzle_file.h"
#include "kit/icons.h"
#include "kit/widgets.h"
#include "library/progress_store.h"
#include "model/library_wording.h"

#include <QFileDialog>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QShortcut>

namespace cwh {
namespace {

using Stage = LibraryRow::Stage;

const Setting<QByteArray> libraryGeometry{"library/geometry", {}};
const Setting<QString> lastAddedFolder{"library/lastFolder", QDir::homePath()};

} // namespace

LibraryDialog::LibraryDialog(WindowServices& services, QWidget* parent)
    : QDialog(parent), services_(services), listing_(services.jobs), table_(new LibraryTable(model_)),
      filter_(new QLineEdit), status_(new StatusBar(services.jobs)) {
    setWindowTitle(tr("Library"));
    auto* body = new QVBoxLayout;
    body->setContentsMargins(12, 12, 12, 0);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(body, 1);
    column->addWidget(status_);
    body->addLayout(buildFilters());
    body->addWidget(table_, 1);
    body->addWidget(buildNotice());
    body->addLayout(buildButtons());
    setTabOrder(filter_, table_);
    if (!restoreGeometry(services.preferences.get(libraryGeometry)))
        resize(QSize(1060, 720).boundedTo(parent->size() - QSize(40, 40)));

    connect(table_, &QTreeView::doubleClicked, this, &LibraryDialog::openSelected);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &LibraryDialog::followSelection);
    connect(&model_, &LibraryModel::modelReset, this, &LibraryDialog::followSelection);
    new QShortcut(QKeySequence::Delete, table_, remove_, &QPushButton::click, Qt::WidgetShortcut);
    new QShortcut(QKeySequence::Find, this, filter_, [this] { filter_->setFocus(Qt::ShortcutFocusReason); });
    connect(&drop_, &FileDrop::dropped, this, &LibraryDialog::add);
    connect(&services.library, &LibraryService::changed, this, &LibraryDialog::reload);
    connect(&services.library, &LibraryService::warned, this,
            [this](const QString& message) { showNotice(message, "bad"); });
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive)
            reload();
    });
    reload();
    services.library.refresh();
    followSelection();
    filter_->setFocus();
}

void LibraryDialog::showReport(const AddReport& report) {
    showNotice(LibraryWording::summary(report), "title", LibraryWording::skipped(report));
    table_->selectFirst();
}

void LibraryDialog::done(int result) {
    services_.preferences.set(libraryGeometry, saveGeometry());
    QDialog::done(result);
}

/// The list follows the arrow keys while the user types a filter.
bool LibraryDialog::eventFilter(QObject* watched, QEvent* event) {
    if (watched != filter_ || event->type() != QEvent::KeyPress)
        return QDialog::eventFilter(watched, event);
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key != Qt::Key_Up && key != Qt::Key_Down && key != Qt::Key_PageUp && key != Qt::Key_PageDown)
        return false;
    QCoreApplication::sendEvent(table_, event);
    return true;
}

QHBoxLayout* LibraryDialog::buildFilters() {
    filter_->setObjectName("libraryFilter");
    filter_->setAccessibleName(tr("Filter"));
    filter_->setPlaceholderText(tr("Title, author, date or file"));
    filter_->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
    filter_->setClearButtonEnabled(true);
    filter_->installEventFilter(this);
    connect(filter_, &QLineEdit::textChanged, this, &LibraryDialog::applyFilter);
    stages_ = makeChoices(this, {{"allStages", tr("All")},
                                 {"notStarted", tr("Not Started")},
                                 {"inProgress", tr("In Progress")},
                                 {"solved", tr("Solved")},
                                 {"collections", tr("Collections")}});
    for (int index = 0; QAction * stage : std::as_const(stages_)) {
        stage->setShortcut(tr("Ctrl+%1").arg(++index));
        stage->setToolTip(stage->shortcut().toString(QKeySequence::NativeText));
        connect(stage, &QAction::triggered, this, &LibraryDialog::applyFilter);
    }
    QPushButton* sort = makeButton(tr("&Sort"), "sortLibrary");
    sort->setAutoDefault(false);
    sort->setMenu(new QMenu(sort));
    for (int column = 0; column < LibraryModel::ColumnCount; ++column)
        sort->menu()->addAction(model_.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString(), table_,
                                [this, column] { table_->sortAgainBy(column); });

    auto* row = new QHBoxLayout;
    row->addWidget(filter_, 1);
    row->addWidget(makeSegments(stages_));
    row->addWidget(sort);
    return row;
}

QWidget* LibraryDialog::buildNotice() {
    notice_ = makeCard();
    headline_ = makeParagraph();
    headline_->setObjectName("libraryNotice");
    details_ = new QPlainTextEdit;
    details_->setObjectName("passedOver");
    details_->setAccessibleName(tr("Files passed over"));
    details_->setReadOnly(true);
    details_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    details_->setTabChangesFocus(true);
    auto* dismiss = new QAction(themedIcon("close"), tr("Dismiss"), this);
    connect(dismiss, &QAction::triggered, notice_, &QWidget::hide);

    auto* grid = new QGridLayout(notice_);
    grid->setContentsMargins(12, 6, 8, 6);
    grid->addWidget(headline_, 0, 0);
    grid->addWidget(makeToolButton(dismiss), 0, 1);
    grid->addWidget(details_, 1, 0, 1, 2);
    notice_->hide();
    return notice_;
}

QHBoxLayout* LibraryDialog::buildButtons() {
    auto* row = new QHBoxLayout;
    const auto addButton = [&](const QString& text, const char* name, auto slot) {
        QPushButton* button = makeButton(text, name);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, slot);
        row->addWidget(button);
        return button;
    };
    addButton(tr("&Add Files…"), "addFiles", &LibraryDialog::addFiles);
    addButton(tr("Add a &Folder…"), "addFolder", &LibraryDialog::addFolder);
    remove_ = addButton(tr("&Remove…"), "removeItems", &LibraryDialog::removeSelected);
    row->addStretch();
    addButton(tr("Close"), "closeLibrary", &LibraryDialog::reject);
    open_ = addButton(tr("&Open"), "openItem", &LibraryDialog::openSelected);
    open_->setDefault(true);
    return row;
}

void LibraryDialog::showNotice(const QString& headline, const char* role, const QStringList& lines) {
    constexpr qsizetype mostLines = 5;
    headline_->setText(headline);
    setRole(headline_, role);
    details_->setPlainText(lines.join('\n'));
    details_->setFixedHeight(
        static_cast<int>(std::min(lines.size() + 1, mostLines)) * fontMetrics().height() + 22);
    details_->setVisible(!lines.isEmpty());
    notice_->show();
}

void LibraryDialog::reload() {
    listing_.start([](const JobContext&) { return LibraryListing::read(); },
                   [this](LibraryListing listing) { showListing(std::move(listing)); });
}

void LibraryDialog::showListing(LibraryListing listing) {
    if (!listing.error.isEmpty())
        showNotice(tr("Part of the library could not be read: %1").arg(listing.error), "bad");
    model_.setRows(std::move(listing.rows));
    table_->setPlaceholder(tr("Nothing matches."));
    const int solved = model_.countOf(Stage::Solved);
    const int begun = model_.countOf(Stage::InProgress);
    status_->setSummary(
        tr("%Ln puzzles: %L1 in progress, %L2 solved. Drop files or folders here to add them.", nullptr,
           model_.countOf(Stage::NotStarted) + begun + solved)
            .arg(begun)
            .arg(solved),
        false);
}

void LibraryDialog::applyFilter() {
    std::optional<Stage> stage;
    for (int index = 1; index < stages_.size(); ++index)
        if (stages_[index]->isChecked())
            stage = static_cast<Stage>(index - 1);
    model_.setFilter(filter_->text(), stage);
    table_->selectFirst();
}

void LibraryDialog::followSelection() {
    const std::vector<LibraryRow> rows = table_->selectedRows();
    open_->setEnabled(rows.size() == 1 && (rows[0].kind == ItemKind::Puzzle || rows[0].isMissing));
    remove_->setEnabled(!std::ranges::all_of(rows, &LibraryRow::isIncluded));
}

void LibraryDialog::addFiles() {
    add(QFileDialog::getOpenFileNames(this, tr("Add Puzzles or Clue Collections"),
                                      services_.preferences.get(lastAddedFolder)));
}

void LibraryDialog::addFolder() {
    const QString folder = QFileDialog::getExistingDirectory(this, tr("Add a Folder"),
                                                             services_.preferences.get(lastAddedFolder));
    if (!folder.isEmpty())
        add({folder});
}

void LibraryDialog::add(const QStringList& paths) {
    if (paths.isEmpty())
        return;
    services_.preferences.set(lastAddedFolder, QFileInfo(paths.first()).path());
    notice_->hide();
    services_.library.add(paths);
}

void LibraryDialog::openSelected() {
    if (!open_->isEnabled())
        return;
    chosen_ = table_->selectedRows().front();
    const bool isThere = chosen_.isIncluded || QFileInfo::exists(chosen_.path);
    if ((isThere || locate(chosen_)) && chosen_.kind == ItemKind::Puzzle)
        accept();
}

bool LibraryDialog::locate(LibraryRow& row) {
    const QFileInfo old(row.path);
    if (ask(this,
            {.headline = tr("“%1” has been moved or deleted").arg(row.name()),
             .detail = tr("It was at %1").arg(QDir::toNativeSeparators(row.path)),
             .preferred = QMessageBox::Open},
            {{QMessageBox::Open, tr("&Locate…")}, {QMessageBox::Cancel, tr("Cancel")}}) != QMessageBox::Open)
        return false;
    const QString path = QFileDialog::getOpenFileName(this, tr("Locate %1").arg(old.fileName()),
                                                      old.dir().exists() ? old.path() : QDir::homePath());
    if (path.isEmpty())
        return false;
    try {
        if (!row.key.isEmpty() && progressKey(loadPuzzle(path).puzzle) != row.key) {
            ask(this, {tr("That is another puzzle"), tr("%1 does not have the grid and clues of “%2”.")
                                                         .arg(QFileInfo(path).fileName(), row.name())});
            return false;
        }
    } catch (const Error& error) {
        ask(this, {tr("The puzzle could not be opened"), error.what()});
        return false;
    }
    services_.library.relocate(std::exchange(row.path, path), path);
    return true;
}

void LibraryDialog::removeSelected() {
    std::vector<LibraryRow> rows = table_->selectedRows();
    std::erase_if(rows, [](const LibraryRow& row) { return row.isIncluded; });
    const QString headline =
        rows.size() == 1 ? tr("Remove “%1” from the library?").arg(rows[0].name())
                         : tr("Remove %Ln files from the library?", nullptr, static_cast<int>(rows.size()));
    if (ask(this,
            {.headline = headline,
             .detail = tr("No file is deleted, and your progress is kept."),
             .preferred = QMessageBox::Yes},
            {{QMessageBox::Yes, tr("&Remove")}, {QMessageBox::Cancel, tr("Cancel")}}) != QMessageBox::Yes)
        return;
    QStringList paths;
    for (const LibraryRow& row : rows)
        paths << row.path;
    notice_->hide();
    services_.library.remove(paths);
}

} // namespace cwh
