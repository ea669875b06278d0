#include "app/help_dialog.h"

#include "kit/theme.h"

#include <QHBoxLayout>
#include <QTextBrowser>

namespace cwh {
namespace {

QString helpRow(const QString& term, const QString& meaning, const QString& example = {}) {
    const QString link = QStringLiteral("<td><a href='try:%1'>%2</a></td>")
                             .arg(QUrl::toPercentEncoding(example), example.toHtmlEscaped());
    return QStringLiteral("<tr><td><b>%1</b></td><td>%2</td>%3</tr>")
        .arg(term.toHtmlEscaped(), meaning.toHtmlEscaped(), example.isEmpty() ? QString() : link);
}

QString helpTable(const QString& title, const QString& remark, const QStringList& rows) {
    return QStringLiteral("<h3 style='margin:0 4px'>%1</h3><p style='margin:2px 4px 6px; color:%2'>%3</p>"
                          "<table cellpadding='4' cellspacing='0' width='100%' style='white-space:nowrap; "
                          "margin-top:10px'>%4</table>")
        .arg(title, Theme::current().muted.name(), remark, rows.join(QString()));
}

} // namespace

HelpDialog::HelpDialog(QWidget* parent)
    : QDialog(parent), patterns_(new QTextBrowser), keys_(new QTextBrowser) {
    setObjectName("helpDialog");
    setWindowTitle(tr("Patterns and Keys"));
    patterns_->setObjectName("patternHelp");
    patterns_->setAccessibleName(tr("Patterns"));
    patterns_->setOpenLinks(false);
    keys_->setAccessibleName(tr("Keys"));
    auto* row = new QHBoxLayout(this);
    for (QTextBrowser* half : {patterns_, keys_}) {
        half->document()->setDocumentMargin(10);
        row->addWidget(half);
    }
    resize(fontMetrics().averageCharWidth() * 146, (fontMetrics().height() + 8) * 24);
    connect(patterns_, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { emit exampleChosen(link.path()); });
}

void HelpDialog::showEvent(QShowEvent* event) {
    // The HTML contains theme colours, and the theme may have changed since it was last shown.
    patterns_->setHtml(patternTable());
    keys_->setHtml(keyTable());
    QDialog::showEvent(event);
}

QString HelpDialog::patternTable() {
    return helpTable(
        tr("Patterns"), tr("Click an example to try it."),
        {helpRow("? . _", tr("one letter"), "?ello"), helpRow("*", tr("any letters, or none"), "b*ana"),
         helpRow("+", tr("one letter or more"), "hell+"),
         helpRow("@ #", tr("a vowel; a consonant"), "#@#@#@"),
         helpRow("[abc] [a-f]", tr("one of these"), "[ch]ello"),
         helpRow("[^abc]", tr("none of these"), "[^ch]ello"),
         helpRow("1 … 9", tr("the same letter each time"), "1221"),
         helpRow("/abc", tr("an anagram; ? is a blank"), "/listen"),
         helpRow("/abc (2,1)", tr("an anagram in words"), "/the eyes (4,3)"),
         helpRow("/abc*", tr("these letters and more"), "/qz*"),
         helpRow("*/abc", tr("only these letters"), "*/retains"),
         helpRow("7: 7-9:", tr("a length"), "7:*ing"), helpRow("A & B", tr("both"), R"(s????? & /listen)"),
         helpRow("(3,5)", tr("word lengths"), "i*m (3,5)"), helpRow(":abc", tr("a meaning"), "?????:bird")});
}

QString HelpDialog::keyTable() {
    return helpTable(tr("Keys in the grid"), tr("The menus show all the others."),
                     {helpRow(tr("Arrows"), tr("switch direction, then move")),
                      helpRow(tr("Enter"), tr("across or down")),
                      helpRow(tr("Tab, Shift+Tab"), tr("next or previous entry")),
                      helpRow(tr("Home, End"), tr("start or end of the entry")),
                      helpRow(tr("Space, Backspace"), tr("clear; go forward or back")),
                      helpRow(tr(". or #"), tr("a block, in Edit mode")),
                      helpRow(tr("Insert"), tr("several letters in a cell")),
                      helpRow(tr("Shift+Arrows"), tr("select, to fill or delete")),
                      helpRow(tr("Ctrl++, Ctrl+-, Ctrl+0"), tr("zoom; the whole grid")),
                      helpRow(tr("F2, F3"), tr("edit the clue; write all clues")),
                      helpRow(tr("Ctrl+F, Ctrl+M"), tr("find by pattern, by meaning")),
                      helpRow(tr("F10"), tr("show the words that fit")),
                      helpRow(tr("Ctrl+H, Ctrl+K"), tr("a hint; check the board")),
                      helpRow(tr("Ctrl+Shift+Y"), tr("why this is the answer")),
                      helpRow(tr("Ctrl+Shift+F"), tr("fill, or solve from the clues")),
                      helpRow(tr("Ctrl+E, Ctrl+L"), tr("Edit mode, Solve mode")),
                      helpRow(tr("F6, F12"), tr("next panel; the scanned picture")),
                      helpRow(tr("Ctrl+V"), tr("paste a grid, clues or a picture")),
                      helpRow(tr("Esc"), tr("stop; clear a preview"))});
}

} // namespace cwh
