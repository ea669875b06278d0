#pragma once

#include <QByteArray>

namespace cwh {

struct ZipMember {
    QByteArray name;
    QByteArray bytes;
};

bool isZip(const QByteArray& bytes);
/// The first member that is neither a folder nor macOS metadata. Throws if there is none, or it is damaged or
/// unpacks to more than 64 MB.
ZipMember firstZipMember(const QByteArray& archive);
/// An archive of one member.
QByteArray zipped(const ZipMember& member);

} // namespace cwh
