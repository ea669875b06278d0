#pragma once

#include "scan/scanner.h"

#include <QDataStream>

#include <variant>

// What passes through cwh-scan's pipes. Both ends come from one build, so the layout may change freely.
namespace cwh {

/// Goes to its standard input.
struct ScanOrder {
    QByteArray file;
    ScanRequest request;
    bool operator==(const ScanOrder&) const = default;
};

/// Comes from its standard output: fractions of the work done, and then a reading or an error's message.
using ScanReply = std::variant<double, PageReading, std::string>;

QByteArray encoded(const ScanOrder& order);
QByteArray encoded(const ScanReply& reply);

/// Both are empty, and consume nothing, until the whole message has arrived.
std::optional<ScanOrder> takeOrder(QDataStream& stream);
std::optional<ScanReply> takeReply(QDataStream& stream);

} // namespace cwh
