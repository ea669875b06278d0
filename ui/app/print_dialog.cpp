#include "app/print_dialog.h"

#include "app/preferences_dialog.h"
#include "base/error.h"
#include "formats/word_bank.h"
#include "kit/widgets.h"
#include "ui_print_dialog.h"

namespace cwh {
namespace {

constexpr Setting<Show> printShow{"print/show", Show::Blank};
constexpr Setting<Medium> printMedium{"print/medium", Medium::Pdf};
constexpr Setting<bool> printSaveInk{"print/saveInk", false};
constexpr Setting<bool> printGridOnly{"print/gridOnly", false};
constexpr Setting<PageLayout> printLayout{"print/layout", PageLayout::Newspaper};
constexpr Setting<bool> printWordBank{"print/wordBank", false};
const Setting<QString> printAddress{"print/address", {}};

Setting<Paper> printPaper() {
    return {"print/paper", localPaper()};
}

/// Earlier versions stored only a medium.
Setting<QString> printTarget(const Preferences& preferences) {
    return {"print/target", extensionOf(std::min(preferences.get(printMedium), Medium::Svg))};
}

/// The box's items are in the order of the enumerators.
template <typename Choice>
void bindChoice(QComboBox* box, Preferences& preferences, const Setting<Choice>& setting) {
    box->setCurrentIndex(static_cast<int>(preferences.get(setting)));
    QObject::connect(box, &QComboBox::currentIndexChanged, box, [&preferences, setting](int index) {
        preferences.set(setting, static_cast<Choice>(index));
    });
}

void bindTarget(QComboBox* box, Preferences& preferences) {
    for (const ExportTarget& target : exportTargets())
        box->addItem(target.format ? QString("%1 (.%2)").arg(target.name, target.extension) : target.name,
                     target.id);
    box->insertSeparator(box->findData(formats().front().id));
    box->setMaxVisibleItems(box->count());
    box->setCurrentIndex(box->findData(storedTarget(preferences, PrintPurpose::Export).id));
    QObject::connect(box, &QComboBox::currentIndexChanged, box, [box, &preferences] {
        preferences.set(printTarget(preferences), box->currentData().toString());
    });
}

void bindAddress(QPlainTextEdit* edit, Preferences& preferences) {
    edit->setPlainText(preferences.get(printAddress));
    QObject::connect(edit, &QPlainTextEdit::textChanged, edit,
                     [edit, &preferences] { preferences.set(printAddress, edit->toPlainText()); });
}

void showOptionsFor(const Ui::PrintDialog& form, const Puzzle& puzzle, const ExportTarget& target,
                    PageLayout layout) {
    const bool isDrawing = target.medium.has_value();
    const bool isNewspaper = isDrawing && layout == PageLayout::Newspaper;
    form.choices->setRowVisible(form.pageLayout, target.medium == Medium::Pdf);
    form.choices->setRowVisible(form.show, isNewspaper);
    form.choices->setRowVisible(form.paper, isDrawing);
    form.saveInk->setVisible(isDrawing);
    form.gridOnly->setVisible(isNewspaper);
    form.wordBank->setVisible(layout == PageLayout::Worksheet &&
                              (hasAnyClue(puzzle) || !hasAnyAnswer(puzzle.grid)));
    form.addressLabel->setVisible(layout == PageLayout::Manuscript);
    form.address->setVisible(layout == PageLayout::Manuscript);
}

/// Throws if the format cannot hold the puzzle at all.
QString describeFile(const Puzzle& puzzle, const Format& format) {
    writePuzzle(puzzle, format);
    const QStringList lost = losses(puzzle, format);
    return lost.isEmpty()
               ? QDialog::tr("A file for crossword programs. It keeps the whole puzzle.")
               : QDialog::tr("A file for crossword programs. It leaves out:\n• %1").arg(lost.join("\n• "));
}

/// Throws if the target cannot be made.
QString describeResult(const Puzzle& puzzle, const ExportTarget& target, const PrintOptions& options,
                       int pageCount) {
    if (target.format)
        return describeFile(puzzle, *target.format);
    if (!target.medium)
        return hasAnyAnswer(puzzle.grid)
                   ? QDialog::tr("One file that can be solved and checked in a browser, offline.")
                   : QDialog::tr(
                         "One file that can be filled in with a browser. With no answers, it cannot check.");
    requirePrintable(puzzle, options);
    return target.medium == Medium::Pdf ? QDialog::tr("%n pages", nullptr, pageCount)
                                        : QDialog::tr("One image");
}

/// A file that is not a drawing is previewed as a picture of its puzzle.
void showPreview(const Ui::PrintDialog& form, const Puzzle& puzzle, const ExportTarget& target,
                 const PrintOptions& options) {
    bool isPossible = true;
    try {
        std::vector<Page> pages = layOutFor(target.medium.value_or(Medium::Png), puzzle, options);
        const int pageCount = static_cast<int>(pages.size());
        form.preview->setPages(std::move(pages), puzzle, options);
        form.summary->setText(describeResult(puzzle, target, options, pageCount));
    } catch (const Error& error) {
        form.summary->setText(QDialog::tr("Sorry, %1.").arg(error.what()));
        isPossible = false;
    }
    setRole(form.summary, isPossible ? "muted" : "bad");
    form.buttons->button(QDialogButtonBox::Ok)->setEnabled(isPossible);
}

} // namespace

ExportTarget storedTarget(const Preferences& preferences, PrintPurpose purpose) {
    const std::vector<ExportTarget> targets = exportTargets();
    const auto stored =
        std::ranges::find(targets, preferences.get(printTarget(preferences)), &ExportTarget::id);
    return purpose == PrintPurpose::Print || stored == targets.end() ? targets.front() : *stored;
}

PrintOptions storedPrintOptions(const Preferences& preferences, const ExportTarget& target) {
    if (!target.medium)
        return {};
    const PageLayout layout =
        target.medium == Medium::Pdf ? preferences.get(printLayout) : PageLayout::Newspaper;
    const bool isNewspaper = layout == PageLayout::Newspaper;
    return {.show = isNewspaper ? preferences.get(printShow) : Show::Blank,
            .paper = preferences.get(printPaper()),
            .saveInk = preferences.get(printSaveInk),
            .gridOnly = isNewspaper && preferences.get(printGridOnly),
            .layout = layout,
            .wordBank = layout == PageLayout::Worksheet && preferences.get(printWordBank),
            .address = preferences.get(printAddress)};
}

void forgetOneOffOptions(Preferences& preferences) {
    if (preferences.get(printShow) == Show::Solved)
        preferences.set(printShow, Show::Blank);
    preferences.set(printGridOnly, false);
    preferences.set(printLayout, PageLayout::Newspaper);
}

bool runPrintDialog(const Puzzle& puzzle, PrintPurpose purpose, Preferences& preferences, QWidget* parent,
                    const QString& notice) {
    const bool exporting = purpose == PrintPurpose::Export;
    QDialog dialog(parent);
    Ui::PrintDialog form{};
    form.setupUi(&dialog);
    if (!notice.isEmpty())
        form.layout3->insertWidget(form.layout3->indexOf(form.buttons),
                                   makeParagraph("⚠ " + notice, "muted"));
    dialog.resize(dialog.width(), std::max(dialog.minimumSizeHint().height(), parent->height() * 9 / 10));
    if (exporting)
        dialog.setWindowTitle(QDialog::tr("Export"));
    form.buttons->button(QDialogButtonBox::Ok)
        ->setText(exporting ? QDialog::tr("&Export…") : QDialog::tr("&Print…"));
    form.choices->setRowVisible(form.target, exporting);
    (exporting ? form.target : form.pageLayout)->setFocus();

    forgetOneOffOptions(preferences);
    bindChoice(form.show, preferences, printShow);
    bindChoice(form.paper, preferences, printPaper());
    bindChoice(form.pageLayout, preferences, printLayout);
    bindTarget(form.target, preferences);
    bindAddress(form.address, preferences);
    bindCheckBox(form.wordBank, preferences, printWordBank);
    bindCheckBox(form.saveInk, preferences, printSaveInk);
    bindCheckBox(form.gridOnly, preferences, printGridOnly);
    const auto refresh = [&] {
        const ExportTarget target = storedTarget(preferences, purpose);
        const PrintOptions options = storedPrintOptions(preferences, target);
        showOptionsFor(form, puzzle, target, options.layout);
        showPreview(form, puzzle, target, options);
    };
    QObject::connect(&preferences, &Preferences::changed, &dialog, refresh);
    refresh();
    return dialog.exec() == QDialog::Accepted;
}

} // namespace cwh
