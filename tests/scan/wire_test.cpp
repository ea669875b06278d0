#include "scan/wire.h"
#include "support/suite.h"

#include <QBuffer>

namespace cwh::test {

class WireTest : public QObject {
    Q_OBJECT

    static GridFrame frame() { return {{{{1, 2}, {30.5, 2}, {31, 40}, {0, 41}}}, 2, 1}; }

    static PageReading reading() {
        const SeenCell marked{0.25, true, true, true, true, 'Q', true};
        return {.page = 2,
                .pageCount = 3,
                .turns = 1,
                .picture = "picture",
                .flattened = QByteArray("fl\0at", 5),
                .grid = SeenGrid{frame(), {marked, {}}, true},
                .gridBox = PageBox{1, 2, 3, 4},
                .words = {{"Señor", {5, 6, 7, 8}, 0.5}, {"(4)", {}, 1}},
                .sudoku = SeenSudoku{frame(), {9, 0, 4}, SudokuCells().set(80)}};
    }

private slots:
    void anOrderArrivesWhole() {
        const ScanOrder order{"%PDF-", {Subject::SudokuGrid, 7, 3, frame(), false, true}};
        QDataStream stream(encoded(order));
        QVERIFY(takeOrder(stream) == order);
    }

    void repliesArriveInOrderHoweverThePipeCutsThem() {
        const std::vector<ScanReply> sent{0.5, reading(), std::string("damaged"), PageReading()};
        QByteArray bytes;
        for (const ScanReply& reply : sent)
            bytes += encoded(reply);

        QBuffer pipe;
        pipe.open(QIODevice::ReadOnly);
        std::vector<ScanReply> received;
        for (const char byte : bytes) {
            pipe.buffer().append(byte);
            QDataStream stream(&pipe);
            if (std::optional<ScanReply> reply = takeReply(stream))
                received.push_back(std::move(*reply));
        }
        QVERIFY(received == sent);
    }
};

CWH_SUITE(WireTest)

} // namespace cwh::test

#include "wire_test.moc"
