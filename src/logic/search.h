#pragma once

#include <cstdint>
#include <memory>
#include <optional>

namespace cwh {

enum class StepKind : std::uint8_t { Place, Reject, TakeBack, Solved };

struct Tally {
    std::uint64_t steps = 0;
    std::uint64_t placements = 0;
    std::uint64_t rejections = 0;
    std::uint64_t solutions = 0;
    bool operator==(const Tally&) const = default;
};

/// A search that runs one step at a time. Its whole state is a small value, so a copy serves as a bookmark.
class Search {
public:
    virtual ~Search() = default;
    virtual std::unique_ptr<Search> clone() const = 0;

    /// False, with nothing changed, when no step is left.
    bool advance() {
        const std::optional<StepKind> kind = step();
        if (!kind)
            return false;
        last_ = kind;
        ++tally_.steps;
        tally_.placements += *kind == StepKind::Place;
        tally_.rejections += *kind == StepKind::Reject;
        tally_.solutions += *kind == StepKind::Solved;
        return true;
    }

    /// Absent before the first step.
    std::optional<StepKind> lastStep() const { return last_; }
    const Tally& tally() const { return tally_; }

protected:
    /// Absent, with no observable change, when the search is over.
    virtual std::optional<StepKind> step() = 0;

private:
    Tally tally_;
    std::optional<StepKind> last_;
};

/// Gives a search its clone().
template <typename Derived>
class CopyableSearch : public Search {
public:
    std::unique_ptr<Search> clone() const final {
        return std::make_unique<Derived>(static_cast<const Derived&>(*this));
    }
};

} // namespace cwh
