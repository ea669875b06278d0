#include "cryptic/grammar.h"

namespace cwh::cryptic {
namespace {

using enum WordOrder::Place;

constexpr std::array charadeOrders{
    WordOrder{Signal::Before, Between, false, Merit::JoinedCharade}, // A and B
    WordOrder{Signal::Filler, Between, false, Merit::JoinedCharade}, // A's B
    WordOrder{Signal::Link, Between, false, Merit::LinkedCharade},   // A for B
    WordOrder{Signal::After, Leading, false, Merit::TurnedCharade},  // after A, B
    WordOrder{Signal::Front, Between, false, Merit::TurnedCharade},  // A first, B
    WordOrder{Signal::Back, Trailing, false, Merit::TurnedCharade},  // A, B last
    WordOrder{Signal::After, Trailing, false, Merit::TurnedCharade}, // A with B following
    WordOrder{Signal::After, Between, true, Merit::TurnedCharade},   // B after A
    WordOrder{Signal::Back, Between, true, Merit::TurnedCharade},    // B last, A
    WordOrder{Signal::Front, Trailing, true, Merit::TurnedCharade},  // B, A first
    WordOrder{Signal::Front, Between, true, Merit::TurnedCharade},   // B, first A
    WordOrder{Signal::Before, Leading, true, Merit::LinkedCharade},  // before B, A
};

constexpr std::array containerOrders{
    WordOrder{Signal::Around, Between, false, Merit::Container},  // A holding B
    WordOrder{Signal::Inside, Between, true, Merit::Container},   // B entering A
    WordOrder{Signal::Around, Leading, true, Merit::Container},   // holding B, A
    WordOrder{Signal::Inside, Leading, false, Merit::Container},  // entering A, B
    WordOrder{Signal::Around, Trailing, true, Merit::Container},  // B that A holds
    WordOrder{Signal::Inside, Trailing, false, Merit::Container}, // A with B inside
};

constexpr std::array deletionOrders{
    WordOrder{Signal::Without, Between, false, Merit::Deletion},  // A losing B
    WordOrder{Signal::Leaving, Between, true, Merit::Deletion},   // B leaving A
    WordOrder{Signal::Gone, Between, true, Merit::Deletion},      // B gone, A
    WordOrder{Signal::Without, Leading, true, Merit::Deletion},   // losing B, A
    WordOrder{Signal::Gone, Trailing, false, Merit::Deletion},    // A with B gone
    WordOrder{Signal::Leaving, Trailing, false, Merit::Deletion}, // A, B leaving
};

constexpr std::array exchangeOrders{
    WordOrder{Signal::Replaced, Between, false, Merit::Substitution}, // A becoming B
    WordOrder{Signal::Replacing, Between, true, Merit::Substitution}, // B for A
};

} // namespace

const BinaryDevice charade{Device::Charade, charadeOrders};
const BinaryDevice container{Device::Container, containerOrders};
const BinaryDevice deletion{Device::Deletion, deletionOrders};
const BinaryDevice exchange{Device::Substitution, exchangeOrders};

Indicator joinerAt(Span gap, const ClueText& text) {
    const Indicator before = text.indicator(Signal::Before, gap);
    return before.certainty >= Certainty::Rare ? before : text.indicator(Signal::Filler, gap);
}

void combine(const BinaryDevice& device, const Step& first, const Step& second, std::string_view letters,
             const ClueText& text, StepStore& store, Steps& found) {
    if (first.span.overlaps(second.span))
        return;
    const bool isTurned = second.span.begin < first.span.begin;
    const Span gap = gapBetween(first.span, second.span);
    const Span both = first.span.with(second.span);
    const auto add = [&](Merit rule, const Indicator& indicator, const Indicator& joiner) {
        const Span span = indicator ? both.with(indicator.span) : both;
        if (const Step* step = store.keep(
                {device.device, rule, std::string(letters), span, {&first, &second}, indicator, joiner}))
            found.push_back(step);
    };
    if (device.device == Device::Charade && !isTurned && gap.empty())
        add(Merit::Charade, {}, {});
    const Indicator joiner = joinerAt(gap, text);
    for (const WordOrder& order : device.orders) {
        if (order.isTurned != isTurned)
            continue;
        if (order.place == Between) {
            if (const Indicator indicator = text.indicator(order.signal, gap))
                add(order.rule, indicator, {});
        } else if (gap.empty() || joiner) {
            for (const Indicator& indicator : text.indicators(order.signal))
                if (indicator.certainty != Certainty::Unknown &&
                    (order.place == Leading ? indicator.span.end == both.begin
                                            : indicator.span.begin == both.end))
                    add(order.rule, indicator, joiner);
        }
    }
}

} // namespace cwh::cryptic
