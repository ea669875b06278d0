#include "formats/file_content.h"

#include "base/text.h"
#include "formats/files.h"

#include <QStringDecoder>
#include <QStringEncoder>

#include <algorithm>

namespace cwh {
namespace {

/// Detects the encoding from the byte order mark. For compatibility with version 1, UTF-16 without a mark is
/// detected too, by the zero byte in its line feed.
std::optional<QStringConverter::Encoding> markedEncoding(QByteArrayView bytes) {
    if (const auto marked =
            QStringConverter::encodingForData(bytes.first(std::min<qsizetype>(bytes.size(), 3))))
        return marked;
    if (bytes.isEmpty() || bytes.size() % 2 != 0)
        return std::nullopt;
    const QByteArrayView unit = bytes.sliced(std::max<qsizetype>(bytes.indexOf('\n'), 0) / 2 * 2, 2);
    if ((unit[0] == 0) == (unit[1] == 0))
        return std::nullopt;
    return unit[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
}

QByteArray asUtf8(QStringDecoder decoder, const QByteArray& bytes) {
    const QString text = decoder(bytes);
    return QStringEncoder(QStringConverter::Utf8)(text);
}

} // namespace

FileContent::FileContent(QByteArray stored) : bytes(std::move(stored)) {
    const auto marked = markedEncoding(bytes);
    const bool isUtf16 = marked && marked != QStringConverter::Utf8;
    if (!isUtf16 && bytes.isValidUtf8()) {
        text = normalisedText(bytes);
    } else if (marked) {
        encoding = isUtf16 ? Encoding::Utf16 : Encoding::Utf8;
        text = normalisedText(asUtf8(QStringDecoder(*marked, QStringConverter::Flag::Stateless), bytes));
    } else {
        encoding = Encoding::Windows1252;
        text = normalisedText(asUtf8(QStringDecoder("windows-1252"), bytes));
    }
}

std::string decodeText(std::string_view bytes) {
    return FileContent(QByteArray(bytes.data(), std::ssize(bytes))).text;
}

int firstLineNotUtf8(const QByteArray& bytes) {
    const std::string text = normalisedText(bytes);
    const auto lines = split(text, '\n');
    const auto isValid = [](std::string_view line) { return QByteArrayView(line).isValidUtf8(); };
    return static_cast<int>(std::ranges::find_if_not(lines, isValid) - lines.begin()) + 1;
}

std::string normalisedText(QByteArray utf8) {
    // Replacing copies the text even if it finds nothing, and a word list may be huge.
    if (constexpr const char* mark = "\uFEFF"; viewOf(utf8).find(mark) != std::string_view::npos)
        utf8.replace(mark, "");
    if (utf8.contains('\r'))
        utf8.replace("\r\n", "\n").replace('\r', '\n');
    return utf8.toStdString();
}

} // namespace cwh
