#pragma once

#include "formats/file_content.h"

#include <QByteArray>
#include <QString>

#include <string>
#include <utility>
#include <vector>

namespace cwh {

/// An element or, if it has no name, a run of text. Prefixes and namespace declarations are preserved as
/// written, and lookups use the local name.
struct XmlNode {
    using Attributes = std::vector<std::pair<QString, QString>>;

    QString name;
    Attributes attributes;
    std::vector<XmlNode> children;
    QString text;
    qint64 line = 0;

    bool is(QStringView localName) const;
    /// Trimmed; empty if absent.
    QString attribute(QStringView key) const;
    /// An empty value removes the attribute.
    void setAttribute(const QString& key, const QString& value);

    /// A node with no name or content if there is none.
    const XmlNode& child(QStringView localName) const;
    std::vector<const XmlNode*> all(QStringView localName) const;
    /// This node or the first below it with the name; null if there is none.
    XmlNode* find(QStringView localName);
    /// A new element with this one's prefix.
    XmlNode relative(QStringView localName) const;
    /// The first child with the name, added in front if there is none.
    XmlNode& ensure(QStringView localName);
    void remove(QStringView localName);
    /// Puts each child on a line of its own.
    void breakLines();
};

/// The root element. Throws for XML that is malformed, too deep, too large or declares entities.
XmlNode parseXml(const FileContent& file);
QByteArray xmlBytes(const XmlNode& root);

/// What a line end in XML text stands for.
enum class XmlLineEnd : std::uint8_t { Space, Break };

/// An element's content as trimmed, marked-up text.
std::string markupOf(const XmlNode& element, XmlLineEnd lineEnd = XmlLineEnd::Space);
void setMarkup(XmlNode& element, const std::string& markup, XmlLineEnd lineEnd = XmlLineEnd::Space);

} // namespace cwh
