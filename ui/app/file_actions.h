#pragma once

#include "app/file_drop.h"
#include "app/file_recovery.h"
#include "app/file_saver.h"
#include "app/menus.h"
#include "app/picture_actions.h"
#include "model/progress_keeper.h"

#include <variant>

namespace cwh {

/// The File menu and the other ways to open a puzzle. None of them discards work without asking.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Workspace& workspace, const Menus& menus, QWidget* window);

    /// Opens the last puzzle or, failing that, the sample.
    void openAtLaunch();
    void open(const QString& path);
    /// One of includedNames().
    void openIncluded(const QString& name);
    bool isShowingLibrary() const { return showingLibrary_; }
    PictureActions& pictures() { return pictures_; }
    FileRecovery& recovery() { return recovery_; }
    /// Offers to save unsaved work; false if the user cancels. At logout the autosave keeps the work.
    bool mayClose();

signals:
    /// The puzzle that has just opened was built around the user's entries in these slots.
    void built(const std::vector<Slot>& own);
    void libraryToggled();

private:
    bool mayLeave();
    void addLibrary(QMenu* fileMenu);
    void takeDropped(const QStringList& paths);
    void addUnlock(QMenu* fileMenu);
    void create();
    void chooseAndOpen();
    void show(const std::variant<OpenedFile, QString>& fileOrError);
    void remember();
    void listRecent();
    QString lastFolder() const;

    Workspace& workspace_;
    Document& document_;
    QWidget* window_;
    QMenu* recent_;
    QString typedWords_;
    bool showingLibrary_ = false;
    ProgressKeeper keeper_{workspace_};
    Autosaver autosaver_{document_};
    FileRecovery recovery_{autosaver_, window_};
    FileSaver saver_{document_, window_, [this] { return lastFolder(); }};
    PictureActions pictures_{workspace_, window_, [this] { return mayLeave(); }};
    FileDrop drop_{window_};
    Job loading_{workspace_.jobs, tr("Opening")};
};

} // namespace cwh
