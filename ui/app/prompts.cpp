#include "app/prompts.h"

#include "kit/icons.h"

#include <QCoreApplication>
#include <QPushButton>

namespace cwh {

QMessageBox::StandardButton ask(QWidget* parent, const Prompt& prompt, const std::vector<Choice>& choices) {
    QMessageBox box(QMessageBox::Warning, QCoreApplication::translate("main", "Crossword Helper"), {},
                    choices.empty() ? prompt.buttons : QMessageBox::NoButton, parent);
    box.setIconPixmap(themedIcon("warning").pixmap(QSize(40, 40), box.devicePixelRatioF()));
    box.setTextFormat(Qt::RichText);
    box.setText(QStringLiteral("<p><b>%1</b></p><p style='white-space:pre-wrap'>%2</p>")
                    .arg(prompt.headline.toHtmlEscaped(), prompt.detail.toHtmlEscaped()));
    for (const Choice& choice : choices)
        box.addButton(choice.button)->setText(choice.label);
    box.setDefaultButton(prompt.preferred);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

} // namespace cwh
