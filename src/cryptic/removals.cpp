#include "cryptic/removals.h"

#include "cryptic/grammar.h"

#include <algorithm>

namespace cwh::cryptic {
namespace {

/// The whole with `gained` in each place where it has `lost`.
std::vector<std::string> replacements(const std::string& whole, const std::string& lost,
                                      const std::string& gained) {
    std::vector<std::string> results;
    for (std::size_t at = 0; lost.size() < whole.size() && (at = whole.find(lost, at)) != std::string::npos;
         ++at)
        results.push_back(std::string(whole).replace(at, lost.size(), gained));
    return results;
}

std::vector<std::string> withoutScattered(std::string whole, const std::string& lost) {
    for (const char letter : lost) {
        const std::size_t at = whole.find(letter);
        if (at == std::string::npos || whole.size() == 1)
            return {};
        whole.erase(at, 1);
    }
    return {whole};
}

Steps besideIndicator(const Steps& parts, const BinaryDevice& device, const ClueText& text) {
    Steps beside;
    std::ranges::copy_if(parts, std::back_inserter(beside), [&](const Step* part) {
        return std::ranges::any_of(device.orders, [&](const WordOrder& order) {
            return std::ranges::any_of(text.indicators(order.signal), [&](const Indicator& indicator) {
                return touches(indicator.span, part->span);
            });
        });
    });
    return beside;
}

} // namespace

Steps deletions(const Steps& wholes, const Steps& parts, Removal removal, const ClueText& text,
                StepStore& store) {
    Steps found;
    for (const Step* part : besideIndicator(parts, deletion, text))
        for (const Step* whole : wholes)
            if (!whole->span.overlaps(part->span))
                for (const std::string& rest : removal == Removal::InOrder
                                                   ? replacements(whole->letters, part->letters, "")
                                                   : withoutScattered(whole->letters, part->letters))
                    combine(deletion, *whole, *part, rest, text, store, found);
    return found;
}

Steps substitutions(const Steps& wholes, const Steps& parts, const ClueText& text, StepStore& store) {
    constexpr std::size_t mostSwaps = 40;
    const Steps beside = besideIndicator(parts, exchange, text);
    Steps swaps;
    for (const Step* lost : beside)
        for (const Step* gained : beside)
            if (lost->letters != gained->letters)
                combine(exchange, *lost, *gained, gained->letters, text, store, swaps);
    keepBest(swaps, mostSwaps);

    Steps found;
    for (const Step* swap : swaps) {
        for (const Step* whole : wholes) {
            const auto [lost, gained, none] = swap->parts;
            if (whole->span.overlaps(swap->span))
                continue;
            const Span gap = gapBetween(whole->span, swap->span);
            const Indicator joiner = joinerAt(gap, text);
            if (!gap.empty() && !joiner && !text.lists(Signal::Inside, gap))
                continue;
            for (std::string& letters : replacements(whole->letters, lost->letters, gained->letters))
                if (const Step* step = store.keep({Device::Substitution,
                                                   Merit::Substitution,
                                                   std::move(letters),
                                                   whole->span.with(swap->span),
                                                   {whole, lost, gained},
                                                   swap->indicator,
                                                   joiner}))
                    found.push_back(step);
        }
    }
    return found;
}

} // namespace cwh::cryptic
