#include "app/print_actions.h"

#include "app/mode_gate.h"
#include "app/print_dialog.h"
#include "app/prompts.h"
#include "base/error.h"
#include "formats/files.h"
#include "kit/actions.h"
#include "model/flaw_notice.h"

#include <QBuffer>
#include <QFileDialog>
#include <QPdfWriter>
#include <QPrintDialog>
#include <QPrinter>
#include <QRegularExpression>

namespace cwh {
namespace {

/// QPrinter would overwrite the file in place, and ignore a failed write.
void printToFile(const Puzzle& puzzle, const PrintOptions& options, const QPrinter& printer) {
    QBuffer drawn;
    drawn.open(QIODevice::WriteOnly);
    QPdfWriter writer(&drawn);
    writer.setTitle(printer.docName());
    writer.setPageLayout({printer.pageLayout().pageSize(), printer.pageLayout().orientation(), {}});
    writer.setPageRanges(printer.pageRanges());
    printPuzzle(puzzle, options, writer);
    writeFile(printer.outputFileName(), drawn.data());
}

} // namespace

PrintActions::PrintActions(Workspace& workspace, QMenu* menu, ModeGate& gate, QWidget* window)
    : QObject(window), workspace_(workspace), window_(window), export_(workspace.jobs, tr("Exporting")) {
    menu->addSeparator();
    gate.govern(addCommand(menu, {"export", tr("&Export…"), tr("Ctrl+Shift+E")}, [this] { exportFile(); }));
    gate.govern(addCommand(menu, {"printPreview", tr("Print Pre&view…"), tr("Ctrl+Shift+P")}, [this] {
        workspace_.document.drafts().commit();
        if (runPrintDialog(workspace_.document.snapshot(), PrintPurpose::Print, workspace_.preferences,
                           window_))
            print();
    }));
    gate.govern(addCommand(menu, {"print", tr("&Print…"), QKeySequence::Print}, [this] {
        forgetOneOffOptions(workspace_.preferences);
        print();
    }));
}

void PrintActions::print() {
    workspace_.document.drafts().commit();
    const PrintOptions options =
        storedPrintOptions(workspace_.preferences, storedTarget(workspace_.preferences, PrintPurpose::Print));
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(workspace_.document.displayName());
    printer.setPageSize(pageSizeOf(options.paper));
    if (QPrintDialog(&printer, window_).exec() != QDialog::Accepted)
        return;
    printer.setFullPage(true);
    try {
        if (printer.outputFileName().isEmpty())
            printPuzzle(workspace_.document.puzzle(), options, printer);
        else
            printToFile(workspace_.document.puzzle(), options, printer);
    } catch (const Error& error) {
        ask(window_, {tr("The puzzle was not printed"), error.what()});
    }
}

void PrintActions::exportFile() {
    workspace_.document.drafts().commit();
    Preferences& preferences = workspace_.preferences;
    const Puzzle puzzle = workspace_.document.snapshot();
    if (!runPrintDialog(puzzle, PrintPurpose::Export, preferences, window_, flawNotice(workspace_)))
        return;
    const ExportTarget chosen = storedTarget(preferences, PrintPurpose::Export);
    const QString path = chooseFile(chosen.extension);
    if (path.isEmpty())
        return;
    export_.start([puzzle, path, target = targetForName(path, chosen),
                   options = storedPrintOptions(preferences, chosen)](
                      const JobContext& /*context*/) { return exportTo(target, puzzle, options, path); },
                  [this, name = QFileInfo(path).fileName()](const QStringList& lost) {
                      emit workspace_.notices.informed(
                          lost.isEmpty() ? tr("Exported %1").arg(name)
                                         : tr("Exported %1, without %2").arg(name, lost.join(", ")));
                  });
}

QString PrintActions::chooseFile(const QString& extension) const {
    const Document& document = workspace_.document;
    const QFileInfo source(document.path());
    const bool untitled = document.path().isEmpty();
    const QString name = untitled ? document.displayName().remove(QRegularExpression(R"([/\\:*?"<>|])"))
                                  : source.completeBaseName();
    QFileDialog dialog(window_, tr("Export the Puzzle"), untitled ? QDir::homePath() : source.path(),
                       QString("%1 (*.%2)").arg(extension.toUpper(), extension));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(extension);
    dialog.selectFile(name + '.' + extension);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().constFirst() : QString();
}

} // namespace cwh
