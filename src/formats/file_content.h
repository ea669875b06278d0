#pragma once

#include <QByteArray>

#include <cstdint>
#include <string>
#include <string_view>

// Where bytes become text. Everything past here is UTF-8 with LF line ends.
namespace cwh {

enum class Encoding : std::uint8_t { Utf8, Utf16, Windows1252 };

/// A user's file, decoded once for all who look at it.
struct FileContent {
    /// Bytes that are neither UTF-16 nor valid UTF-8 are Windows-1252. Implicit, so that bytes can be passed
    /// to a format as they are.
    FileContent(QByteArray stored);

    QByteArray bytes;
    Encoding encoding = Encoding::Utf8;
    std::string text;
};

/// The text of a FileContent, for a string in a binary file.
std::string decodeText(std::string_view bytes);
/// Counts from 1.
int firstLineNotUtf8(const QByteArray& bytes);
/// With LF line ends, and without the byte order marks that joining files leaves in the middle.
std::string normalisedText(QByteArray utf8);

} // namespace cwh
