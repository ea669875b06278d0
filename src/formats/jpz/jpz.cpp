#include "formats/jpz/jpz.h"

#include "base/text.h"
#include "formats/files.h"
#include "formats/jpz/document.h"
#include "formats/jpz/zip_archive.h"

namespace cwh {
namespace {

bool recognisesJpz(const QByteArray& bytes) {
    if (isZip(bytes))
        return true;
    const std::string text = decodeText(viewOf(bytes));
    const std::string_view start = trimmed(text);
    // Across Lite text starts with a tag too, and its clues may mention anything.
    constexpr std::string_view acrossTag = "<across puzzle";
    return start.starts_with('<') && lowerCase(start.substr(0, acrossTag.size())) != acrossTag &&
           text.find("rectangular-puzzle") != std::string::npos;
}

ReadResult readJpz(const QByteArray& bytes) {
    XmlNode root = parseXml(isZip(bytes) ? firstZipMember(bytes).bytes : bytes);
    JpzDocument document = readJpzDocument(root);
    return {std::move(document.puzzle), document.warnings};
}

} // namespace

Format jpzFormat() {
    return {"jpz", "Crossword Compiler puzzle", "jpz", recognisesJpz, readJpz, writeJpz};
}

} // namespace cwh
