#include "cli/knowledge.h"

#include "base/error.h"
#include "cli/console.h"
#include "storage/word_sources.h"

namespace cwh::cli {
namespace {

template <typename Data>
Data openOrGoWithout(Data (*open)()) {
    try {
        return open();
    } catch (const Error& error) {
        warn(error.what());
        return {};
    }
}

} // namespace

Knowledge openKnowledge(const Dictionary& dictionary) {
    return {dictionary.list, dictionary.filter, openOrGoWithout(openDefinitions),
            openOrGoWithout(openMeanings)};
}

} // namespace cwh::cli
