#include "formats/text_stream.h"

#include "base/error.h"
#include "formats/file_content.h"
#include "formats/files.h"

namespace cwh {

TextStream::TextStream(QIODevice& device) : device_(device) {
    constexpr qint64 sampleSize = 1024;
    const QByteArray start = device.peek(sampleSize);
    if (FileContent(start).encoding == Encoding::Utf16) {
        const bool isBigEndian = start.startsWith('\xFE') || start.startsWith('\0');
        utf16_.emplace(isBigEndian ? QStringConverter::Utf16BE : QStringConverter::Utf16LE);
    }
}

bool TextStream::readInto(std::string& text) {
    QByteArray block(blockSize, Qt::Uninitialized);
    const qint64 size = device_.read(block.data(), blockSize);
    if (size < 0)
        fail("it cannot be read: {}", device_.errorString().toStdString());
    block.truncate(size);
    pending_ += utf16_ ? QByteArray(utf8_.encode(QString(utf16_->decode(block)))) : block;
    if (pending_.isEmpty())
        return size > 0;

    qsizetype end = pending_.size();
    if (size > 0) {
        // A carriage return at the very end may be half of a line ending.
        const std::string_view sure = viewOf(pending_).substr(0, end - (pending_.endsWith('\r') ? 1 : 0));
        const std::size_t last = sure.find_last_of("\r\n");
        if (last == std::string_view::npos && end < blockSize)
            return true;
        end = last == std::string_view::npos ? std::ssize(sure) : static_cast<qsizetype>(last + 1);
    }
    const QByteArray lines = pending_.first(end);
    pending_.remove(0, end);
    if (lines.isValidUtf8()) {
        text += normalisedText(lines);
        return true;
    }
    for (std::string_view rest = viewOf(lines); !rest.empty();) {
        const std::size_t length = std::min(rest.find('\n'), rest.size() - 1) + 1;
        text += decodeText(rest.substr(0, length));
        rest.remove_prefix(length);
    }
    return true;
}

} // namespace cwh
