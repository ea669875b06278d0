#include "formats/stated_date.h"

#include "formats/jpz/document.h"
#include "formats/json.h"
#include "formats/xd/document.h"

#include <QDate>

namespace cwh {
namespace {

QString dateOfIpuz(std::string_view text) {
    // The object may be wrapped in a call.
    text = text.substr(0, text.rfind('}') + 1);
    text.remove_prefix(std::min(text.find('{'), text.size()));
    const QString written = scalarText(parseJsonObject(text).value("date"));
    const QDate date = QDate::fromString(written, "M/d/yyyy");
    return date.isValid() ? date.toString(Qt::ISODate) : written;
}

QString dateOfJpz(const QByteArray& bytes) {
    XmlNode root = parseXml(isZip(bytes) ? jpzMembers(bytes).front().bytes : bytes);
    return QString::fromStdString(markupOf(jpzPuzzleElement(root).child(u"metadata").child(u"created")));
}

} // namespace

QString statedDate(const Origin& origin) {
    if (!origin.bytes)
        return {};
    const QByteArray bytes = QByteArray::fromStdString(*origin.bytes);
    if (origin.formatId == "ipuz")
        return dateOfIpuz(FileContent(bytes).text);
    if (origin.formatId == "xd")
        return xdValue(splitXd(bytes).headers, u"Date");
    return origin.formatId == "jpz" ? dateOfJpz(bytes) : QString();
}

} // namespace cwh
