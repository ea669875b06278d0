#pragma once

#include <QByteArray>

#include <cstdint>
#include <string>
#include <string_view>

// Decodes bytes to text. All text downstream is UTF-8 with LF line endings.
namespace cwh {

enum class Encoding : std::uint8_t { Utf8, Utf16, Windows1252 };

/// A user's file, decoded once and shared by all readers.
struct FileContent {
    /// Bytes that are neither UTF-16 nor valid UTF-8 are Windows-1252. Implicit, so that bytes can be passed
    /// to a format as they are.
    FileContent(QByteArray stored);

    QByteArray bytes;
    Encoding encoding = Encoding::Utf8;
    std::string text;
};

/// Decodes a string from a binary file in the same way as FileContent.
std::string decodeText(std::string_view bytes);
/// Counts from 1.
int firstLineNotUtf8(const QByteArray& bytes);
/// Converts line endings to LF and removes byte order marks, which concatenated files have in the middle.
std::string normalisedText(QByteArray utf8);

} // namespace cwh
