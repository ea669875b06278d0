// Joins the files of resources/html into one. The puzzle goes in as data, and never as HTML.
#include "html/web_page.h"

#include "board/plain_fields.h"
#include "formats/files.h"
#include "html/page_data.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QHash>
#include <QJsonDocument>

namespace cwh {
namespace {

QByteArray pagePart(const QString& name) {
    return readFile(":/html/" + name, megabyte);
}

QByteArray digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toBase64();
}

/// Replaces each {{name}} in one pass, so that nothing put in is taken for a placeholder.
QByteArray filledIn(const QByteArray& form, const QHash<QByteArray, QByteArray>& values) {
    QByteArray filled;
    qsizetype done = 0;
    for (qsizetype open = form.indexOf("{{"); open >= 0; open = form.indexOf("{{", done)) {
        const qsizetype close = form.indexOf("}}", open);
        filled += form.sliced(done, open - done) + values.value(form.sliced(open + 2, close - open - 2));
        done = close + 2;
    }
    return filled + form.sliced(done);
}

} // namespace

bool namesWebPage(const QString& path) {
    return QStringList{"html", "htm"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

QByteArray webPage(const Puzzle& puzzle) {
    const QJsonObject data = pageData(withCleanPlainFields(puzzle));
    // With no `<`, the data can neither end its element nor start a comment.
    const QByteArray json = QJsonDocument(data).toJson(QJsonDocument::Compact).replace('<', "\\u003c");
    const QByteArray style = pagePart("page.css");
    QByteArray script;
    for (const char* name : {"text.js", "game.js", "view.js", "keyboard.js", "main.js"})
        script += pagePart(name);
    return filledIn(pagePart("page.html"), {{"title", data["name"].toString().toHtmlEscaped().toUtf8()},
                                            {"puzzle", json},
                                            {"style", style},
                                            {"styleDigest", digestOf(style)},
                                            {"script", script},
                                            {"scriptDigest", digestOf(script)}});
}

} // namespace cwh
