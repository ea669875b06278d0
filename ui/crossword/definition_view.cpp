#include "crossword/definition_view.h"

#include "kit/theme.h"
#include "model/qt_text.h"

namespace cwh {

DefinitionView::DefinitionView() {
    setObjectName("definition");
    setAccessibleName(tr("Definition"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void DefinitionView::invite(bool hasWords) {
    setPlaceholderText(
        hasWords ? tr("Point at a word for its meaning. Enter or a double click places it.")
                 : tr("In a pattern, ? is any letter and * is any number of them. F1 shows examples."));
}

void DefinitionView::define(const QString& word, const QString& reason, const std::vector<Sense>& senses) {
    const auto quiet = [](const QString& text) {
        return QStringLiteral("<i style='color:%1'>%2</i>")
            .arg(Theme::current().muted.name(), text.toHtmlEscaped());
    };
    QString html = QStringLiteral("<b>%1</b> ").arg(word.toHtmlEscaped());
    if (!reason.isEmpty())
        html += quiet(reason) + "<br>";
    for (const Sense& sense : senses) {
        const QString kind = qt(sense.form.empty() ? nameOf(sense.part) : sense.form);
        html += quiet(kind) + ' ' + qt(sense.text).toHtmlEscaped() + "<br>";
    }
    setHtml(senses.empty() ? html + quiet(tr("has no definition in the dictionary")) : html.chopped(4));
}

QSize DefinitionView::sizeHint() const {
    return {0, 5 * fontMetrics().lineSpacing() + 10};
}

QSize DefinitionView::minimumSizeHint() const {
    return {0, 2 * fontMetrics().lineSpacing() + 10};
}

} // namespace cwh
