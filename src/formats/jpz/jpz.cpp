#include "formats/jpz/jpz.h"

#include "base/text.h"
#include "formats/jpz/document.h"
#include "formats/jpz/zip_archive.h"

namespace cwh {
namespace {

bool recognisesJpz(const FileContent& file) {
    if (isZip(file.bytes))
        return true;
    const std::string& text = file.text;
    const std::string_view start = trimmed(text);
    // Across Lite text also starts with a tag, and its clues may contain any text.
    constexpr std::string_view acrossTag = "<across puzzle";
    return start.starts_with('<') && lowerCase(start.substr(0, acrossTag.size())) != acrossTag &&
           text.find("rectangular-puzzle") != std::string::npos;
}

ReadResult readJpz(const FileContent& file) {
    XmlNode root = isZip(file.bytes) ? parseXml(firstZipMember(file.bytes).bytes) : parseXml(file);
    JpzDocument document = readJpzDocument(root);
    return {std::move(document.puzzle), document.warnings};
}

} // namespace

Format jpzFormat() {
    return {"jpz", "Crossword Compiler puzzle", "jpz", recognisesJpz, readJpz, writeJpz};
}

} // namespace cwh
