#include "app/file_actions.h"

#include "app/new_dialog.h"
#include "app/prompts.h"
#include "base/error.h"
#include "formats/puzzle_file.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace cwh {
namespace {

constexpr int recentLimit = 10;

QString filterOf(const Format& format) {
    return QStringLiteral("%1 (*.%2)").arg(format.name, format.extension);
}

} // namespace

FileActions::FileActions(Workspace& workspace, const Menus& menus, QWidget* window)
    : QObject(window), workspace_(workspace), document_(workspace.document), window_(window) {
    addCommand(menus.file, {"new", tr("&New…"), QKeySequence::New}, [this] { create(); });
    addCommand(menus.file, {"open", tr("&Open…"), QKeySequence::Open}, [this] { chooseAndOpen(); });
    recent_ = menus.file->addMenu(tr("Open &Recent"));
    recent_->setObjectName("recent");
    addCommand(menus.file, {"sample", tr("Open the Sa&mple")}, [this] {
        if (mayLeave())
            document_.replace(samplePuzzle(), Mode::Solve);
    });
    menus.file->addSeparator();
    addCommand(menus.file, {"save", tr("&Save"), QKeySequence::Save}, [this] { save(); });
    addCommand(menus.file, {"saveAs", tr("Save &As…"), tr("Ctrl+Shift+S")}, [this] { saveAs(); });
    connect(menus.file, &QMenu::aboutToShow, this, &FileActions::listRecent);
}

void FileActions::openAtLaunch() {
    const QString last = workspace_.preferences.get(setting::lastFile);
    try {
        if (!last.isEmpty()) {
            document_.open(last);
            return;
        }
    } catch (const Error& error) {
        emit workspace_.notices.warned(tr("The last puzzle did not open: %1").arg(error.what()));
        workspace_.preferences.set(setting::lastFile, {});
    }
    document_.replace(samplePuzzle(), Mode::Solve);
}

void FileActions::open(const QString& path) {
    if (mayLeave())
        load(path);
}

bool FileActions::mayLeave() {
    if (!document_.isModified())
        return true;
    const auto answer =
        ask(window_,
            {tr("Save the changes to “%1”?").arg(document_.displayName()), tr("They are lost if you do not."),
             QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save});
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileActions::create() {
    if (!mayLeave())
        return;
    if (const auto grid = runNewDialog(workspace_, window_))
        document_.replace({*grid}, Mode::Edit);
}

void FileActions::chooseAndOpen() {
    QStringList globs;
    for (const Format& format : formats())
        globs << QStringLiteral("*.") + format.extension;
    globs.removeDuplicates();
    const QString path = QFileDialog::getOpenFileName(window_, tr("Open a Puzzle"), lastFolder(),
                                                      tr("Puzzles (%1);;All files (*)").arg(globs.join(' ')));
    if (!path.isEmpty())
        open(path);
}

bool FileActions::load(const QString& path) {
    try {
        document_.open(path);
    } catch (const Error& error) {
        ask(window_, {tr("The puzzle could not be opened"), error.what()});
        return false;
    }
    remember();
    return true;
}

bool FileActions::save() {
    return document_.format() ? saveTo(document_.path(), *document_.format()) : saveAs();
}

bool FileActions::saveAs() {
    const Format* chosen = document_.format() ? document_.format() : &formats().front();
    QStringList filters;
    for (const Format& format : formats())
        filters << filterOf(format);
    const QString name = document_.path().isEmpty()
                             ? document_.displayName().remove(QRegularExpression(R"([/\\:*?"<>|])"))
                             : QFileInfo(document_.path()).completeBaseName();

    QFileDialog dialog(window_, tr("Save the Puzzle"), lastFolder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.selectNameFilter(filterOf(*chosen));
    dialog.setDefaultSuffix(chosen->extension);
    dialog.selectFile(name + '.' + chosen->extension);
    connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
        chosen = &formats()[std::max<qsizetype>(0, filters.indexOf(filter))];
        dialog.setDefaultSuffix(chosen->extension);
    });
    if (dialog.exec() != QDialog::Accepted)
        return false;

    // A typed extension outranks the filter, which only chooses among formats that share one.
    const QString path = dialog.selectedFiles().constFirst();
    const Format* named = formatForName(path);
    return saveTo(path, named && qstrcmp(named->extension, chosen->extension) != 0 ? *named : *chosen);
}

bool FileActions::saveTo(const QString& path, const Format& format) {
    const QStringList lost = losses(document_.puzzle(), format);
    if (!lost.isEmpty() &&
        ask(window_,
            {tr("This format cannot hold all of the puzzle"),
             tr("Saving would leave out:\n• %1\n\nAn ipuz file keeps everything.").arg(lost.join("\n• ")),
             QMessageBox::Save | QMessageBox::Cancel, QMessageBox::Cancel}) != QMessageBox::Save)
        return false;
    try {
        document_.save(path, format);
    } catch (const Error& error) {
        ask(window_, {tr("The puzzle was not saved"), error.what()});
        return false;
    }
    remember();
    return true;
}

void FileActions::remember() {
    QStringList recent = workspace_.preferences.get(setting::recentFiles);
    recent.removeAll(document_.path());
    recent.prepend(document_.path());
    workspace_.preferences.set(setting::recentFiles, recent.mid(0, recentLimit));
    workspace_.preferences.set(setting::lastFile, document_.path());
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
