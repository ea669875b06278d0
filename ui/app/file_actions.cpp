#include "app/file_actions.h"

#include "app/library_actions.h"
#include "app/new_dialog.h"
#include "app/prompts.h"
#include "app/unlock_dialog.h"
#include "base/error.h"
#include "fill/fill_plan.h"
#include "formats/files.h"
#include "library/collection_reader.h"
#include "model/included_puzzles.h"

#include <QFileDialog>
#include <QGuiApplication>

namespace cwh {
namespace {

constexpr int recentLimit = 10;
/// Larger files are read in the background.
constexpr qint64 quickFileBytes = megabyte / 4;

std::variant<OpenedFile, QString> tryToRead(const QString& path) {
    try {
        return OpenedFile::read(path);
    } catch (const Error& error) {
        return QString::fromUtf8(error.what());
    }
}

/// A folder, or a file that is or is meant to be a clue collection.
bool isForTheLibrary(const QString& path) {
    const QFileInfo named(path);
    if (named.isDir() || QStringList{"csv", "tsv", "gz"}.contains(named.suffix(), Qt::CaseInsensitive))
        return true;
    try {
        QFile file(path);
        return named.isFile() && file.open(QIODevice::ReadOnly) && CollectionReader(file).hasHeader();
    } catch (const Error&) {
        return false;
    }
}

} // namespace

FileActions::FileActions(Workspace& workspace, const Menus& menus, QWidget* window)
    : QObject(window), workspace_(workspace), document_(workspace.document), window_(window) {
    addCommand(menus.file, {"new", tr("&New…"), QKeySequence::New}, [this] { create(); });
    addCommand(menus.file, {"open", tr("&Open…"), QKeySequence::Open}, [this] { chooseAndOpen(); });
    recent_ = menus.file->addMenu(tr("Open &Recent"));
    recent_->setObjectName("recent");
    addLibrary(menus.file);
    menus.file->addSeparator();
    addCommand(menus.file, {"save", tr("&Save"), QKeySequence::Save}, [this] { saver_.save(); });
    addCommand(menus.file, {"saveAs", tr("Save &As…"), tr("Ctrl+Shift+S")}, [this] { saver_.saveAs(); });
    addUnlock(menus.file);
    connect(menus.file, &QMenu::aboutToShow, this, &FileActions::listRecent);
    connect(&saver_, &FileSaver::saved, this, &FileActions::remember);
    connect(&autosaver_, &Autosaver::failed, &workspace.notices, &Notices::warned);
    connect(qGuiApp, &QGuiApplication::commitDataRequest, &autosaver_, &Autosaver::flush);
    connect(&document_, &Document::replaced, this, [this] { loading_.cancel(); });
    // Queued, so that a prompt does not block the program that the file was dragged from.
    connect(&drop_, &FileDrop::dropped, this, &FileActions::takeDropped, Qt::QueuedConnection);
    connect(&drop_, &FileDrop::imageDropped, &pictures_, &PictureActions::open, Qt::QueuedConnection);
    connect(&pictures_.review(), &ScanReview::opened, this, [this] { loading_.cancel(); });
}

void FileActions::openAtLaunch() {
    const QString last = workspace_.preferences.get(setting::lastFile);
    const QString included = workspace_.preferences.get(setting::lastIncluded);
    try {
        if (!included.isEmpty()) {
            keeper_.openIncluded(includedPuzzle(included));
            return;
        }
        if (!last.isEmpty()) {
            keeper_.open(OpenedFile::read(last));
            return;
        }
    } catch (const Error& error) {
        emit workspace_.notices.warned(tr("The last puzzle could not be opened: %1").arg(error.what()));
        workspace_.preferences.set(included.isEmpty() ? setting::lastFile : setting::lastIncluded, {});
    }
    keeper_.openIncluded(samplePuzzle());
}

void FileActions::open(const QString& path) {
    if (pictures_.open(picturesAt({path})) || !pictures_.mayDiscard() || !mayLeave())
        return;
    if (QFileInfo(path).size() <= quickFileBytes) {
        show(tryToRead(path));
        return;
    }
    loading_.start([path](const JobContext&) { return tryToRead(path); },
                   [this, left = document_.puzzle()](const auto& fileOrError) {
                       document_.drafts().commit();
                       if (document_.puzzle() == left || mayLeave())
                           show(fileOrError);
                   });
}

void FileActions::openIncluded(const QString& name) {
    if (!mayLeave())
        return;
    try {
        keeper_.openIncluded(includedPuzzle(name));
        workspace_.preferences.set(setting::lastIncluded, name);
    } catch (const Error& error) {
        ask(window_, {tr("The puzzle could not be opened"), error.what()});
    }
}

bool FileActions::mayClose() {
    if (qGuiApp->isSavingSession()) {
        keeper_.flush();
        autosaver_.flush();
        return true;
    }
    if (!pictures_.mayDiscard() || !mayLeave())
        return false;
    autosaver_.discard();
    return true;
}

bool FileActions::mayLeave() {
    document_.drafts().commit();
    keeper_.flush();
    return saver_.mayLeave();
}

void FileActions::addLibrary(QMenu* fileMenu) {
    auto* library = new LibraryActions(workspace_, fileMenu, window_);
    connect(library, &LibraryActions::showing, this, [this](bool on) {
        showingLibrary_ = on;
        emit libraryToggled();
        // The view reads the progress from the store.
        keeper_.flush();
    });
    connect(library, &LibraryActions::chosen, this, [this](const LibraryRow& row) {
        if (row.isIncluded)
            openIncluded(row.path);
        else
            open(row.path);
    });
}

void FileActions::takeDropped(const QStringList& paths) {
    if (pictures_.open(picturesAt(paths)))
        return;
    if (paths.size() == 1 && !isForTheLibrary(paths[0]))
        open(paths[0]);
    else
        workspace_.library.add(paths);
}

void FileActions::addUnlock(QMenu* fileMenu) {
    QAction* action = addCommand(fileMenu, {"unlock", tr("&Unlock Answers…")},
                                 [this] { runUnlockDialog(workspace_, window_); });
    const auto refresh = [this, action] { action->setEnabled(document_.puzzle().lock.has_value()); };
    connect(&document_, &Document::changed, this, refresh);
    refresh();
}

void FileActions::create() {
    if (!mayLeave())
        return;
    const std::optional<BuiltPuzzle> chosen = runNewDialog(workspace_, typedWords_, window_);
    if (!chosen)
        return;
    document_.replace(chosen->puzzle, Mode::Edit);
    if (hasGaps(chosen->puzzle.grid))
        return;
    // A built puzzle is work that closing would lose.
    document_.markUnsaved();
    emit built(chosen->ownSlots);
}

void FileActions::chooseAndOpen() {
    QStringList globs;
    for (const Format& format : formats())
        globs << QStringLiteral("*.") + format.extension;
    globs << "*.xml"; // Unzipped jpz files often have this extension.
    globs.removeDuplicates();
    const QString filter =
        canScan() ? tr("Puzzles and pictures (%1);;All files (*)") : tr("Puzzles (%1);;All files (*)");
    const QString path = QFileDialog::getOpenFileName(window_, tr("Open a Puzzle"), lastFolder(),
                                                      filter.arg((globs + pictureGlobs()).join(' ')));
    if (!path.isEmpty())
        open(path);
}

void FileActions::show(const std::variant<OpenedFile, QString>& fileOrError) {
    if (const auto* error = std::get_if<QString>(&fileOrError)) {
        ask(window_, {tr("The puzzle could not be opened"), *error});
        return;
    }
    const auto& file = std::get<OpenedFile>(fileOrError);
    if (file.loaded.puzzle.diagramless &&
        ask(window_,
            {tr("This puzzle is diagramless"),
             tr("Its solver is meant to work out where the blocks go. Opening it here shows them all.")},
            {{QMessageBox::Open, tr("Show the Grid")}, {QMessageBox::Cancel, tr("Cancel")}}) !=
            QMessageBox::Open)
        return;
    keeper_.open(file);
    remember();
}

void FileActions::remember() {
    QStringList recent = workspace_.preferences.get(setting::recentFiles);
    recent.removeAll(document_.path());
    recent.prepend(document_.path());
    workspace_.preferences.set(setting::recentFiles, recent.mid(0, recentLimit));
    workspace_.preferences.set(setting::lastFile, document_.path());
    workspace_.preferences.set(setting::lastIncluded, {});
}

void FileActions::listRecent() {
    recent_->clear();
    for (const QString& path : workspace_.preferences.get(setting::recentFiles))
        recent_->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this,
                           [this, path] { open(path); });
    recent_->setEnabled(!recent_->isEmpty());
}

QString FileActions::lastFolder() const {
    const QString last = workspace_.preferences.get(setting::lastFile);
    return last.isEmpty() ? QDir::homePath() : QFileInfo(last).path();
}

} // namespace cwh
