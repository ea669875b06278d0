#include "app/word_lists_dialog.h"

#include "app/preferences_dialog.h"
#include "services/qt_text.h"
#include "ui_word_lists_dialog.h"

#include <QFileDialog>

namespace cwh {
namespace {

class WordListsDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(WordListsDialog)

public:
    WordListsDialog(Workspace& workspace, QWidget* parent)
        : QDialog(parent), preferences_(workspace.preferences), lexicon_(workspace.lexicon) {
        form_.setupUi(this);
        form_.lists->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        bindCheckBox(form_.shipped, preferences_, setting::useShippedWords);
        connect(form_.add, &QPushButton::clicked, this, &WordListsDialog::add);
        connect(form_.remove, &QPushButton::clicked, this, &WordListsDialog::remove);
        connect(&lexicon_, &Lexicon::changed, this, &WordListsDialog::refresh);
        preferences_.watch(setting::wordLists, this, [this] { refresh(); });
        refresh();
    }

private:
    void add() {
        QStringList paths = preferences_.get(setting::wordLists);
        paths += QFileDialog::getOpenFileNames(this, tr("Add Word Lists"), {},
                                               tr("Word lists (*.txt *.dict *.csv *.tsv);;All files (*)"));
        paths.removeDuplicates();
        preferences_.set(setting::wordLists, paths);
    }

    void remove() {
        QStringList paths = preferences_.get(setting::wordLists);
        if (const int row = form_.lists->currentRow(); row >= 0 && row < paths.size())
            paths.removeAt(row);
        preferences_.set(setting::wordLists, paths);
    }

    static QString describe(const SourceReport& report) {
        QStringList parts{tr("%Ln entries", nullptr, report.entries)};
        if (report.skipped > 0)
            parts << tr("skipped %Ln lines, starting at line %1 (%2)", nullptr, report.skipped)
                         .arg(report.firstSkippedLine)
                         .arg(qt(report.firstSkippedReason));
        if (report.encoding == Encoding::Utf16)
            parts << tr("read as UTF-16");
        else if (report.encoding == Encoding::Windows1252)
            parts << tr("read as Windows-1252, since line %1 is not UTF-8").arg(report.firstLineNotUtf8);
        return report.path + ": " + parts.join("; ");
    }

    QString statusOf(const QString& path) const {
        for (const SourceReport& report : lexicon_.reports())
            if (report.path == path)
                return describe(report);
        return lexicon_.failures().contains(path) ? "⚠ " + lexicon_.failures()[path]
                                                  : tr("%1: reading…").arg(path);
    }

    void refresh() {
        form_.lists->clear();
        for (const QString& path : preferences_.get(setting::wordLists))
            form_.lists->addItem(statusOf(path));
        const bool any = form_.lists->count() > 0;
        form_.lists->setCurrentRow(form_.lists->count() - 1);
        form_.remove->setEnabled(any);
        form_.shipped->setEnabled(any || !form_.shipped->isChecked());
        form_.total->setText(tr("%Ln entries in all", nullptr, lexicon_.words().size()));
    }

    Preferences& preferences_;
    const Lexicon& lexicon_;
    Ui::WordListsDialog form_{};
};

} // namespace

void runWordListsDialog(Workspace& workspace, QWidget* parent) {
    WordListsDialog(workspace, parent).exec();
}

} // namespace cwh
