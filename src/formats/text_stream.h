#pragma once

#include <QIODevice>
#include <QStringDecoder>
#include <QStringEncoder>

#include <optional>
#include <string>

namespace cwh {

/// Decodes a file that is too large for a FileContent, a block at a time. Unless it is UTF-16, each line is
/// decoded by itself, since such files are often joined from several.
class TextStream {
public:
    static constexpr qint64 blockSize = qint64{64} * 1024;

    explicit TextStream(QIODevice& device);
    /// Appends whole lines, unless one is longer than a block. False at the end; throws if reading fails.
    bool readInto(std::string& text);

private:
    QIODevice& device_;
    std::optional<QStringDecoder> utf16_;
    /// It keeps half of a surrogate pair for the next block.
    QStringEncoder utf8_{QStringConverter::Utf8};
    /// The start of a line.
    QByteArray pending_;
};

} // namespace cwh
