#pragma once

#include "model/workspace.h"

class QMenu;

namespace cwh {

class ModeGate;

/// Print, Print Preview and Export, in the File menu.
class PrintActions : public QObject {
    Q_OBJECT

public:
    PrintActions(Workspace& workspace, QMenu* menu, ModeGate& gate, QWidget* window);

private:
    void print();
    void exportFile();
    QString chooseFile(const QString& extension) const;

    Workspace& workspace_;
    QWidget* window_;
    Job export_;
};

} // namespace cwh
