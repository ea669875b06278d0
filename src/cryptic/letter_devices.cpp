#include "cryptic/letter_devices.h"

#include "cryptic/grammar.h"

#include <algorithm>

namespace cwh::cryptic {
namespace {

using Spellings = std::vector<std::string>;

struct UnaryDevice {
    Signal signal;
    Device device;
    Merit rule;
};

/// Gathers the results of devices. `change` gives the spellings that a device makes of a piece.
class DeviceRun {
public:
    DeviceRun(const Steps& pieces, const ClueText& text, StepStore& store)
        : pieces_(pieces), text_(text), store_(store) {}

    template <typename Change>
    void apply(const UnaryDevice& device, Change change) {
        for (const Indicator& indicator : text_.indicators(device.signal))
            for (const Step* piece : pieces_)
                if (touches(piece->span, indicator.span))
                    for (std::string& letters : change(*piece))
                        add(device, *piece, indicator, std::move(letters));
    }

    Steps results() && { return std::move(results_); }

private:
    void add(const UnaryDevice& device, const Step& piece, const Indicator& indicator, std::string letters) {
        if (letters.empty() || (letters == piece.letters && device.device != Device::Reversal))
            return;
        if (const Step* step = store_.keep({device.device,
                                            device.rule,
                                            std::move(letters),
                                            piece.span.with(indicator.span),
                                            {&piece},
                                            indicator}))
            results_.push_back(step);
    }

    const Steps& pieces_;
    const ClueText& text_;
    StepStore& store_;
    Steps results_;
};

/// The words of a literal piece, or else its letters as one word.
Spellings wordsOf(const Step& piece, const ClueText& text) {
    if (piece.device != Device::Literal)
        return {piece.letters};
    Spellings words;
    for (const Token& token : text.tokens(piece.source))
        (token.isSuffix && !words.empty() ? words.back() : words.emplace_back()) += token.letters;
    return words;
}

std::string middleOf(const std::string& word, std::size_t extra = 0) {
    const std::size_t count = 2 - word.size() % 2 + 2 * extra;
    return word.size() > count ? word.substr((word.size() - count) / 2, count) : "";
}

std::string everyOther(const std::string& letters, std::size_t first) {
    constexpr std::size_t shortest = 3;
    std::string picked;
    for (std::size_t at = first; at < letters.size() && letters.size() >= shortest; at += 2)
        picked += letters[at];
    return picked;
}

std::string cut(const std::string& letters, std::size_t front, std::size_t back) {
    return letters.size() > front + back ? letters.substr(front, letters.size() - front - back) : "";
}

} // namespace

Steps pickLetters(const Steps& pieces, const ClueText& text, StepStore& store) {
    const auto fromEach = [&](auto pick) {
        return [&text, pick](const Step& piece) {
            std::string picked;
            for (const std::string& word : wordsOf(piece, text))
                picked += pick(word);
            return Spellings{picked};
        };
    };
    const auto ends = [](const std::string& word) {
        return word.size() > 1 ? std::string{word.front(), word.back()} : word;
    };
    const auto alternate = [](std::size_t first) {
        return [first](const Step& piece) { return Spellings{everyOther(piece.letters, first)}; };
    };
    DeviceRun run(pieces, text, store);
    run.apply({Signal::First, Device::FirstLetters, Merit::FirstLetters},
              fromEach([](const std::string& word) { return word.front(); }));
    run.apply({Signal::Last, Device::LastLetters, Merit::LastLetters},
              fromEach([](const std::string& word) { return word.back(); }));
    run.apply({Signal::Ends, Device::OuterLetters, Merit::OuterLetters}, fromEach(ends));
    run.apply({Signal::Middle, Device::MiddleLetters, Merit::MiddleLetters},
              fromEach([](const std::string& word) { return word.size() > 2 ? middleOf(word) : word; }));
    run.apply({Signal::Middle, Device::MiddleLetters, Merit::RareTrimming}, [](const Step& piece) {
        return Spellings{middleOf(piece.letters, 1), middleOf(piece.letters, 2)};
    });
    for (const Signal signal : {Signal::Odd, Signal::Alternate})
        run.apply({signal, Device::AlternateLetters, Merit::AlternateLetters}, alternate(0));
    for (const Signal signal : {Signal::Even, Signal::Alternate})
        run.apply({signal, Device::AlternateLetters, Merit::AlternateLetters}, alternate(1));
    return std::move(run).results();
}

Steps trimLetters(const Steps& pieces, const ClueText& text, StepStore& store) {
    const auto without = [](std::size_t front, std::size_t back) {
        return [=](const Step& piece) { return Spellings{cut(piece.letters, front, back)}; };
    };
    DeviceRun run(pieces, text, store);
    run.apply({Signal::Behead, Device::Trimming, Merit::Beheading}, without(1, 0));
    run.apply({Signal::Curtail, Device::Trimming, Merit::Curtailing}, without(0, 1));
    run.apply({Signal::Peel, Device::Trimming, Merit::Beheading}, [&](const Step& piece) {
        std::string each;
        for (const std::string& word : wordsOf(piece, text))
            each += cut(word, 1, 1);
        return Spellings{cut(piece.letters, 1, 1), each};
    });
    run.apply({Signal::Gut, Device::Trimming, Merit::Beheading}, [](const Step& piece) {
        const std::size_t side = (piece.letters.size() - 1) / 2;
        return Spellings{piece.letters.substr(0, side) + piece.letters.substr(piece.letters.size() - side)};
    });
    run.apply({Signal::Half, Device::Trimming, Merit::Beheading}, [](const Step& piece) {
        const std::size_t half = piece.letters.size() / 2;
        return piece.letters.size() % 2 == 0
                   ? Spellings{cut(piece.letters, 0, half), cut(piece.letters, half, 0)}
                   : Spellings{};
    });
    run.apply({Signal::Cycle, Device::Cycling, Merit::Cycling}, [](const Step& piece) {
        Spellings cycled;
        for (std::size_t first = 1; first < piece.letters.size(); ++first)
            cycled.push_back(piece.letters.substr(first) + piece.letters.substr(0, first));
        return cycled;
    });
    return std::move(run).results();
}

Steps reverseLetters(const Steps& pieces, const ClueText& text, StepStore& store) {
    DeviceRun run(pieces, text, store);
    run.apply({Signal::Reversal, Device::Reversal, Merit::Reversal}, [](const Step& piece) {
        return Spellings{{piece.letters.rbegin(), piece.letters.rend()}};
    });
    return std::move(run).results();
}

Steps hiddenWords(const Steps& pieces, const ClueText& text, StepStore& store) {
    constexpr std::size_t shortest = 3;
    constexpr std::size_t longest = 16;
    DeviceRun run(pieces, text, store);
    run.apply({Signal::Hidden, Device::Hidden, Merit::Hidden}, [&](const Step& piece) {
        const bool isReversed = piece.device == Device::Reversal;
        Spellings words = wordsOf(isReversed ? *piece.parts[0] : piece, text);
        if (isReversed)
            std::ranges::reverse(words);
        // It starts inside the first word and ends inside the last.
        Spellings hidden;
        const std::size_t size = piece.letters.size();
        for (std::size_t front = 0; front < words.front().size(); ++front)
            for (std::size_t back = 0; back < words.back().size(); ++back)
                if (size >= front + back + shortest && size <= front + back + longest)
                    hidden.push_back(cut(piece.letters, front, back));
        return hidden;
    });
    return std::move(run).results();
}

Steps homophones(const Steps& pieces, const ClueText& text, const Meanings& meanings, StepStore& store) {
    DeviceRun run(pieces, text, store);
    run.apply({Signal::Homophone, Device::Homophone, Merit::Homophone}, [&](const Step& piece) {
        const std::vector<std::string_view> alike = soundsLike(piece.letters, meanings);
        return Spellings(alike.begin(), alike.end());
    });
    return std::move(run).results();
}

} // namespace cwh::cryptic
