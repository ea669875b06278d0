#include "app/file_prompts.h"

#include <QPushButton>
#include <QTextDocument>

namespace cwh {

QMessageBox::StandardButton choose(QWidget* parent, const Prompt& prompt,
                                   const std::vector<Choice>& choices) {
    QMessageBox box(parent);
    box.setWindowTitle(QMessageBox::tr("Crossword Helper"));
    box.setIcon(QMessageBox::Warning);
    box.setTextFormat(Qt::RichText);
    box.setText("<p><b>" + prompt.headline.toHtmlEscaped() + "</b></p>" +
                Qt::convertFromPlainText(prompt.detail, Qt::WhiteSpaceNormal));
    for (const Choice& choice : choices)
        box.addButton(choice.button)->setText(choice.label);
    box.setDefaultButton(prompt.preferred);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

} // namespace cwh
