#include "scan/wire.h"

#include <QIODevice>

#include <tuple>

namespace cwh {
namespace {

// clang-format off
auto fieldsOf(PagePoint& it) { return std::tie(it.x, it.y); }
auto fieldsOf(PageBox& it) { return std::tie(it.left, it.top, it.right, it.bottom); }
auto fieldsOf(GridFrame& it) { return std::tie(it.corners, it.width, it.height); }
auto fieldsOf(SeenGrid& it) { return std::tie(it.frame, it.cells, it.frameInDoubt); }
auto fieldsOf(SeenSudoku& it) { return std::tie(it.frame, it.digits, it.doubtful); }
auto fieldsOf(SeenWord& it) { return std::tie(it.text, it.box, it.confidence); }
auto fieldsOf(ScanOrder& it) { return std::tie(it.file, it.request); }
// clang-format on

auto fieldsOf(SeenCell& it) {
    return std::tie(it.closed, it.isVoid, it.circled, it.barRight, it.barBelow, it.letter, it.marksInDoubt);
}

auto fieldsOf(PageReading& it) {
    return std::tie(it.page, it.pageCount, it.turns, it.picture, it.flattened, it.grid, it.gridBox, it.words,
                    it.sudoku);
}

auto fieldsOf(ScanRequest& it) {
    return std::tie(it.subject, it.page, it.turns, it.frame, it.wantsWords, it.wantsPictures);
}

/// Writes a value or reads into it. One description serves both ways, so the two cannot disagree.
class Wire {
public:
    enum class Way : std::uint8_t { In, Out };

    Wire(QDataStream& stream, Way way) : stream_(stream), way_(way) {}

    template <typename Value>
    void pass(Value& value) {
        if constexpr (requires { fieldsOf(value); })
            std::apply([this](auto&... field) { (this->pass(field), ...); }, fieldsOf(value));
        else if (way_ == Way::In)
            stream_ >> value;
        else
            stream_ << value;
    }

    void pass(std::string& text) {
        QByteArray bytes = QByteArray::fromStdString(text);
        pass(bytes);
        text = bytes.toStdString();
    }

    void pass(SudokuCells& cells) {
        for (std::size_t at = 0; at < cells.size(); ++at)
            cells[at] = passed(cells.test(at));
    }

    template <typename Item, std::size_t count>
    void pass(std::array<Item, count>& items) {
        for (Item& item : items)
            pass(item);
    }

    template <typename Item>
    void pass(std::vector<Item>& items) {
        const quint32 count = passed(static_cast<quint32>(items.size()));
        for (quint32 at = 0; at < count && stream_.status() == QDataStream::Ok; ++at)
            pass(at < items.size() ? items[at] : items.emplace_back());
    }

    template <typename Value>
    void pass(std::optional<Value>& value) {
        if (passed(value.has_value()))
            pass(value ? *value : value.emplace());
    }

    void pass(ScanReply& reply) {
        const std::array<ScanReply, 3> blanks{0.0, PageReading(), std::string()};
        const quint8 kind = passed(static_cast<quint8>(reply.index()));
        if (kind != reply.index())
            reply = blanks[kind % blanks.size()];
        std::visit([this](auto& content) { this->pass(content); }, reply);
    }

private:
    template <typename Value>
    Value passed(Value value) {
        pass(value);
        return value;
    }

    QDataStream& stream_;
    Way way_;
};

template <typename Message>
QByteArray bytesOfMessage(Message message) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    Wire(stream, Wire::Way::Out).pass(message);
    return bytes;
}

template <typename Message>
std::optional<Message> takeMessage(QDataStream& stream) {
    Message message;
    stream.startTransaction();
    Wire(stream, Wire::Way::In).pass(message);
    if (!stream.commitTransaction())
        return std::nullopt;
    return message;
}

} // namespace

QByteArray encoded(const ScanOrder& order) {
    return bytesOfMessage(order);
}

QByteArray encoded(const ScanReply& reply) {
    return bytesOfMessage(reply);
}

std::optional<ScanOrder> takeOrder(QDataStream& stream) {
    return takeMessage<ScanOrder>(stream);
}

std::optional<ScanReply> takeReply(QDataStream& stream) {
    return takeMessage<ScanReply>(stream);
}

} // namespace cwh
