#include "meanings/cue_words.h"

#include <algorithm>
#include <cmath>

namespace cwh {

std::vector<CueWord> cueWordsOf(std::string_view cue, const Meanings& meanings) {
    return cueWordsOf(splitClue(cue, meanings), meanings);
}

std::vector<CueWord> cueWordsOf(std::span<const ClueWord> words, const Meanings& meanings) {
    const std::vector<float> shares = sharesOfMeaning(words, meanings);
    WordVector sum{};
    for (std::size_t place = 0; place < words.size(); ++place)
        addVector(sum, meanings.vectorOrStems(words[place].term), shares[place]);
    const float length = lengthOf(sum);

    const auto isGap = [&](std::size_t place) { return place < words.size() && words[place].isBlank(); };
    const auto steps = [](float fraction) {
        return static_cast<std::uint16_t>(std::lround(std::min(fraction, 2.0F) * CueWord::stepsPerUnit));
    };
    std::vector<CueWord> kept;
    for (std::size_t place = 0; place < words.size(); ++place) {
        const std::uint32_t roles = (isGap(place + 1) ? BeforeGap : 0) | (isGap(place - 1) ? AfterGap : 0);
        if (words[place].term != noTerm && (shares[place] > 0 || roles != 0))
            kept.push_back({words[place].term, roles, steps(shares[place]),
                            steps(length > 0 ? shares[place] / length : 0)});
    }
    if (kept.empty())
        kept.emplace_back();
    kept.back().roles |= EndsCue;
    return kept;
}

} // namespace cwh
