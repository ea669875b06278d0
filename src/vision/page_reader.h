#pragma once

#include "scan/scanner.h"
#include "vision/document.h"

namespace cwh {

/// Does what the request asks. `progress` goes from 0 to 1.
PageReading readPage(Document& document, const ScanRequest& request,
                     const std::function<void(double)>& progress);

} // namespace cwh
