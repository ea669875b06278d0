#include "cli/search_options.h"

#include "base/error.h"
#include "base/parallel.h"
#include "base/text.h"

#include <QRandomGenerator>

namespace cwh::cli {

std::uint64_t chosenSeed(const Arguments& arguments) {
    if (!arguments.has("seed"))
        return QRandomGenerator::system()->generate64();
    bool isNumber = false;
    const std::uint64_t seed = arguments.value("seed").toULongLong(&isNumber);
    if (!isNumber)
        fail("--seed takes a whole number from 0 to {}, not '{}'", UINT64_MAX,
             arguments.value("seed").toStdString());
    return seed;
}

int chosenThreads(const Arguments& arguments) {
    // Each thread runs its own search, so many more threads than cores would only waste memory.
    constexpr int mostThreadsPerCore = 4;
    const int cores = availableThreads();
    return std::min(arguments.integer(threadsOption.name, 1).value_or(cores), mostThreadsPerCore * cores);
}

Grid gridOfSize(const QString& size) {
    const std::string text = size.toLower().replace(u'×', u'x').toStdString();
    const auto sides = split(text, 'x');
    const std::optional<int> width = parseInt(sides.front());
    const std::optional<int> height = parseInt(sides.back());
    if (sides.size() != 2 || !width || !height)
        fail("--size takes a width and a height, as in 15x15, not '{}'", size.toStdString());
    return Grid(*width, *height);
}

} // namespace cwh::cli
