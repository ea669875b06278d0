// cwh-scan: takes one order on standard input, and replies on standard output. See scan/wire.h.
#include "base/error.h"
#include "scan/wire.h"
#include "vision/page_reader.h"

#include <QCoreApplication>
#include <QFile>

#include <cstdio>
#include <cstdlib>

namespace {

void send(const cwh::ScanReply& reply) {
    const QByteArray bytes = cwh::encoded(reply);
    std::fwrite(bytes.constData(), 1, bytes.size(), stdout);
    std::fflush(stdout);
}

cwh::PageReading carryOutOrder() {
    QFile input;
    QDataStream orders(input.open(stdin, QIODevice::ReadOnly) ? input.readAll() : QByteArray());
    const std::optional<cwh::ScanOrder> order = cwh::takeOrder(orders);
    if (!order)
        cwh::fail("cwh-scan is a part of Crossword Helper; use cwh scan");
    return cwh::readPage(*cwh::openDocument(order->file), order->request, send);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    try {
        send(carryOutOrder());
    } catch (const std::exception& error) {
        send(std::string(error.what()));
    }
    // Nothing is left to save, and the libraries are slow to shut down.
    std::_Exit(EXIT_SUCCESS);
}
