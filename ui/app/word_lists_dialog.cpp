#include "app/word_lists_dialog.h"

#include "app/preferences_dialog.h"
#include "crossword/min_score_box.h"
#include "kit/widgets.h"
#include "services/list_choice.h"
#include "services/qt_text.h"
#include "ui_word_lists_dialog.h"

#include <QFileDialog>

namespace cwh {
namespace {

class WordListsDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(WordListsDialog)

public:
    WordListsDialog(Workspace& workspace, QWidget* parent)
        : QDialog(parent), preferences_(workspace.preferences), lexicon_(workspace.lexicon),
          language_(workspace.language()) {
        form_.setupUi(this);
        form_.lists->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        form_.preferred->setText(
            tr("&Prefer this list: its words score %1 more, and override the others").arg(preferenceBonus));
        form_.column->insertWidget(form_.column->count() - 1, makeRule());
        form_.column->insertWidget(form_.column->count() - 1, makeMinScoreBox(preferences_));
        form_.column->insertWidget(form_.column->count() - 1, makeLibraryBox());
        bindCheckBox(form_.shipped, preferences_, setting::useShippedWords);
        connect(form_.add, &QPushButton::clicked, this, &WordListsDialog::add);
        connect(form_.remove, &QPushButton::clicked, this, &WordListsDialog::remove);
        connect(form_.moveUp, &QPushButton::clicked, this, [this] { moveSelected(-1); });
        connect(form_.moveDown, &QPushButton::clicked, this, [this] { moveSelected(1); });
        connect(form_.preferred, &QCheckBox::clicked, this, [this](bool on) {
            preferences_.set(setting::preferredList, on ? selectedPath() : QString());
        });
        connect(form_.lists, &QListWidget::currentRowChanged, this, &WordListsDialog::showSelected);
        connect(form_.language, &QComboBox::activated, this,
                [this] { setLanguageOfList(preferences_, selectedPath(), form_.language->language()); });
        connect(&lexicon_, &Lexicon::changed, this, &WordListsDialog::refresh);
        connect(&preferences_, &Preferences::changed, this, &WordListsDialog::refresh);
        refresh();
    }

private:
    QCheckBox* makeLibraryBox() {
        auto* box = new QCheckBox(tr("Let &fills use the answers in the library"));
        box->setObjectName("fillFromLibrary");
        box->setToolTip(
            tr("An answer scores more the more often it was used. Searches find them either way."));
        bindCheckBox(box, preferences_, setting::fillFromLibrary);
        return box;
    }

    void add() {
        QStringList ranked = listsByRank(preferences_);
        for (const QString& path : QFileDialog::getOpenFileNames(
                 this, tr("Add Word Lists"), {}, tr("Word lists (*.txt *.dict *.csv *.tsv);;All files (*)")))
            if (!ranked.contains(path))
                ranked.prepend(path);
        setListsByRank(preferences_, ranked);
    }

    void remove() {
        QStringList ranked = listsByRank(preferences_);
        ranked.removeAll(selectedPath());
        setListsByRank(preferences_, ranked);
    }

    void moveSelected(int rows) {
        const int row = form_.lists->currentRow();
        QStringList ranked = listsByRank(preferences_);
        ranked.move(row, row + rows);
        setListsByRank(preferences_, ranked);
        form_.lists->setCurrentRow(row + rows);
    }

    /// Empty for the built-in dictionary.
    QString selectedPath() const { return listsByRank(preferences_).value(form_.lists->currentRow()); }
    bool isPreferred(const QString& path) const {
        return !path.isEmpty() && path == preferences_.get(setting::preferredList);
    }

    void showSelected() {
        const QString path = selectedPath();
        const int row = form_.lists->currentRow();
        form_.language->setLanguage(languageOfList(preferences_, path));
        form_.preferred->setChecked(isPreferred(path));
        for (QWidget* control :
             std::initializer_list<QWidget*>{form_.language, form_.preferred, form_.remove})
            control->setEnabled(!path.isEmpty());
        form_.moveUp->setEnabled(row > 0);
        form_.moveDown->setEnabled(row >= 0 && row + 1 < form_.lists->count());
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
        if (report.merges.count > 0)
            parts << tr("%1 and %2 count as one word until you choose a language")
                         .arg(qt(report.merges.first), qt(report.merges.second));
        return report.path + ": " + parts.join("; ");
    }

    QString rowText(const QString& path) const {
        if (path.isEmpty())
            return sourcesFor(preferences_, {}).shipped ? tr("The built-in dictionary")
                                                        : tr("The built-in dictionary (not in use)");
        return (isPreferred(path) ? "★ " : "") + statusOf(path);
    }

    QString statusOf(const QString& path) const {
        const Language language = languageOfList(preferences_, path);
        const LanguageWords& words = lexicon_.in(language);
        for (const SourceReport& report : words.reports())
            if (report.path == path)
                return describe(report) +
                       (language.code().empty() ? "" : "; " + qt(Language::nameOf(language.code())));
        return words.failures().contains(path) ? "⚠ " + words.failures()[path] : tr("%1: reading…").arg(path);
    }

    void refresh() {
        const QStringList paths = listsByRank(preferences_);
        if (form_.lists->count() != paths.size()) {
            form_.lists->clear();
            form_.lists->addItems(paths);
            form_.lists->setCurrentRow(0);
        }
        for (int row = 0; row < paths.size(); ++row)
            form_.lists->item(row)->setText(rowText(paths[row]));
        showSelected();
        form_.shipped->setEnabled(paths.size() > 1 || !form_.shipped->isChecked());
        form_.total->setText(
            tr("%Ln entries for this puzzle", nullptr, lexicon_.in(language_).list().size()));
    }

    Preferences& preferences_;
    Lexicon& lexicon_;
    Language language_;
    Ui::WordListsDialog form_{};
};

} // namespace

void runWordListsDialog(Workspace& workspace, QWidget* parent) {
    WordListsDialog(workspace, parent).exec();
}

} // namespace cwh
