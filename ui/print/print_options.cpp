#include "print/print_options.h"

#include <QLocale>

#include <algorithm>
#include <array>

namespace cwh {

Paper localPaper() {
    constexpr std::array letterLands{QLocale::UnitedStates, QLocale::Canada,    QLocale::Mexico,
                                     QLocale::Chile,        QLocale::Colombia,  QLocale::Venezuela,
                                     QLocale::Philippines,  QLocale::PuertoRico};
    return std::ranges::count(letterLands, QLocale().territory()) > 0 ? Paper::Letter : Paper::A4;
}

QPageSize pageSizeOf(Paper paper) {
    return QPageSize(paper == Paper::Letter ? QPageSize::Letter : QPageSize::A4);
}

} // namespace cwh
