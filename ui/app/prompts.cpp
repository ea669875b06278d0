#include "app/prompts.h"

namespace cwh {

QMessageBox::StandardButton ask(QWidget* parent, const Prompt& prompt) {
    QMessageBox box(QMessageBox::Warning, {}, {}, prompt.buttons, parent);
    box.setTextFormat(Qt::RichText);
    box.setText(QStringLiteral("<p><b>%1</b></p><p style='white-space:pre-wrap'>%2</p>")
                    .arg(prompt.headline.toHtmlEscaped(), prompt.detail.toHtmlEscaped()));
    box.setDefaultButton(prompt.preferred);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

} // namespace cwh
