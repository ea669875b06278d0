#include "app/print_dialog.h"

#include "app/preferences_dialog.h"
#include "base/error.h"
#include "kit/widgets.h"
#include "ui_print_dialog.h"

namespace cwh {
namespace {

constexpr Setting<Show> printShow{"print/show", Show::Blank};
constexpr Setting<Medium> printMedium{"print/medium", Medium::Pdf};
constexpr Setting<bool> printSaveInk{"print/saveInk", false};
constexpr Setting<bool> printGridOnly{"print/gridOnly", false};

Setting<Paper> printPaper() {
    return {"print/paper", localPaper()};
}

/// The box's items are in the order of the enumerators.
template <typename Choice>
void bindChoice(QComboBox* box, Preferences& preferences, const Setting<Choice>& setting) {
    box->setCurrentIndex(static_cast<int>(preferences.get(setting)));
    QObject::connect(box, &QComboBox::currentIndexChanged, box, [&preferences, setting](int index) {
        preferences.set(setting, static_cast<Choice>(index));
    });
}

void showPreview(const Ui::PrintDialog& form, const Puzzle& puzzle, const PrintOptions& options,
                 Medium medium) {
    std::vector<Page> pages = layOutFor(medium, puzzle, options);
    QString summary = medium != Medium::Pdf
                          ? QDialog::tr("One image")
                          : QDialog::tr("%n pages", nullptr, static_cast<int>(pages.size()));
    bool printable = true;
    try {
        requirePrintable(puzzle, options);
    } catch (const Error& error) {
        summary = QDialog::tr("Sorry, %1.").arg(error.what());
        printable = false;
    }
    form.preview->setPages(std::move(pages), puzzle, options);
    form.summary->setText(summary);
    setRole(form.summary, printable ? "muted" : "bad");
    form.buttons->button(QDialogButtonBox::Ok)->setEnabled(printable);
}

} // namespace

PrintOptions storedPrintOptions(const Preferences& preferences) {
    return {preferences.get(printShow), preferences.get(printPaper()), preferences.get(printSaveInk),
            preferences.get(printGridOnly)};
}

Medium storedMedium(const Preferences& preferences) {
    return std::min(preferences.get(printMedium), Medium::Svg);
}

void forgetOneOffOptions(Preferences& preferences) {
    if (preferences.get(printShow) == Show::Solved)
        preferences.set(printShow, Show::Blank);
    preferences.set(printGridOnly, false);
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
    form.medium->setVisible(exporting);
    form.mediumLabel->setVisible(exporting);
    form.show->setFocus();

    forgetOneOffOptions(preferences);
    bindChoice(form.show, preferences, printShow);
    bindChoice(form.paper, preferences, printPaper());
    bindChoice(form.medium, preferences, printMedium);
    bindCheckBox(form.saveInk, preferences, printSaveInk);
    bindCheckBox(form.gridOnly, preferences, printGridOnly);
    const auto refresh = [&] {
        showPreview(form, puzzle, storedPrintOptions(preferences),
                    exporting ? storedMedium(preferences) : Medium::Pdf);
    };
    QObject::connect(&preferences, &Preferences::changed, &dialog, refresh);
    refresh();
    return dialog.exec() == QDialog::Accepted;
}

} // namespace cwh
