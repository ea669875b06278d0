#pragma once

#include "app/menus.h"
#include "model/workspace.h"

namespace cwh {

/// New, Open, Save and the recent files. None of them loses work without asking.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Workspace& workspace, const Menus& menus, QWidget* window);

    /// The last puzzle if it still opens, else the sample.
    void openAtLaunch();
    void open(const QString& path);
    /// Offers to save unsaved work; false if the user would rather stay.
    bool mayLeave();

private:
    void create();
    void chooseAndOpen();
    bool load(const QString& path);
    bool save();
    bool saveAs();
    bool saveTo(const QString& path, const Format& format);
    void remember();
    void listRecent();
    QString lastFolder() const;

    Workspace& workspace_;
    Document& document_;
    QWidget* window_;
    QMenu* recent_;
};

} // namespace cwh
