#pragma once

#include <algorithm>
#include <limits>
#include <vector>

namespace cwh::cryptic {

/// Keeps the few most hopeful of many items.
class Shortlist {
public:
    struct Entry {
        float hope;
        std::size_t item;

        /// The better comes first; of equals, the earlier item.
        bool operator<(const Entry& other) const {
            return hope != other.hope ? hope > other.hope : item < other.item;
        }
    };

    explicit Shortlist(std::size_t capacity) : capacity_(capacity) {}

    /// What an item must exceed to get in.
    float threshold() const {
        return heap_.size() < capacity_ ? std::numeric_limits<float>::lowest() : heap_.front().hope;
    }

    void offer(std::size_t item, float hope) {
        if (hope <= threshold())
            return;
        heap_.push_back({hope, item});
        std::push_heap(heap_.begin(), heap_.end());
        if (heap_.size() > capacity_) {
            std::pop_heap(heap_.begin(), heap_.end());
            heap_.pop_back();
        }
    }

    /// In no order.
    const std::vector<Entry>& entries() const { return heap_; }

private:
    std::size_t capacity_;
    /// The worst is in front.
    std::vector<Entry> heap_;
};

} // namespace cwh::cryptic
