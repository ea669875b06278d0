// Run by the build: turns the compressed tables into the files that the programs map into memory.
#include "base/error.h"
#include "base/mapped_file.h"
#include "base/spelling.h"
#include "meanings/definitions.h"
#include "meanings/meaning_compiler.h"
#include "words/compile.h"
#include "words/list_reader.h"

#include <zstd.h>

#include <fstream>

namespace cwh {
namespace {

using Path = std::filesystem::path;

std::string decompressed(const Path& path) {
    const MappedFile file(path);
    const std::string_view packed = file.bytes();
    const auto size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (size == ZSTD_CONTENTSIZE_UNKNOWN || size == ZSTD_CONTENTSIZE_ERROR)
        fail("{} is not a Zstandard file that records its size", path.string());
    std::string text(size, '\0');
    const std::size_t result = ZSTD_decompress(text.data(), text.size(), packed.data(), packed.size());
    if (ZSTD_isError(result))
        fail("{}: {}", path.string(), ZSTD_getErrorName(result));
    return text;
}

std::vector<CrypticSource> crypticSources(const Path& folder) {
    std::vector<CrypticSource> sources;
    for (const Path& path : std::filesystem::recursive_directory_iterator(folder))
        if (path.extension() == ".tsv")
            sources.push_back(
                {path.lexically_relative(folder).string(), std::string(MappedFile(path).bytes())});
    return sources;
}

/// Replaces the file by renaming, since a running program may have the old one mapped.
void replace(const Path& path, std::string_view bytes) {
    const Path partial = Path(path) += ".partial";
    std::ofstream file(partial, std::ios::binary);
    // Write in small pieces. Linux caches a large write in 2 MB pieces and maps each one whole, so a few
    // scattered reads would make the entire file resident.
    constexpr std::size_t pieceBytes = std::size_t{64} << 10;
    for (std::size_t start = 0; start < bytes.size(); start += pieceBytes)
        file << bytes.substr(start, pieceBytes);
    file.close();
    if (!file)
        fail("cannot write {}", partial.string());
    std::filesystem::rename(partial, path);
}

void compile(const Path& tables, const Path& wordsFile, const Path& definitionsFile,
             const Path& meaningsFile) {
    replace(wordsFile, compileToBytes(readShippedList(decompressed(tables / "words.tsv.zst"))));
    const WordList words = WordList::fromFile(wordsFile);
    const auto isOffensive = [&](std::string_view spelling) {
        const auto id = words.find(gridForm(spelling));
        return id && words.flags(*id).offensive;
    };
    const MeaningSources sources{.senses = decompressed(tables / "senses.tsv.zst"),
                                 .lemmas = decompressed(tables / "lemmas.tsv.zst"),
                                 .cues = decompressed(tables / "cues.tsv.zst"),
                                 .vocabulary = decompressed(tables / "meanings/vocabulary.tsv.zst"),
                                 .vectors = decompressed(tables / "meanings/vectors.bin.zst"),
                                 .thesaurus = decompressed(tables / "meanings/thesaurus.tsv.zst"),
                                 .relations = decompressed(tables / "meanings/relations.tsv.zst"),
                                 .pairs = decompressed(tables / "meanings/pairs.tsv.zst"),
                                 .triples = decompressed(tables / "meanings/triples.tsv.zst"),
                                 .cryptic = crypticSources(tables / "cryptic")};
    replace(definitionsFile, compileDefinitions(sources.senses, sources.lemmas, sources.cues, isOffensive));
    replace(meaningsFile, compileMeanings(sources, words));
}

} // namespace
} // namespace cwh

int main(int argc, char** argv) {
    try {
        if (argc != 5)
            cwh::fail("usage: compile_dictionary TABLES_FOLDER WORDS_OUT DEFINITIONS_OUT MEANINGS_OUT");
        cwh::compile(argv[1], argv[2], argv[3], argv[4]);
        return 0;
    } catch (const std::exception& error) {
        fmt::print(stderr, "compile_dictionary: {}\n", error.what());
        return 1;
    }
}
