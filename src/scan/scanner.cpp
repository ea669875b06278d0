#include "scan/scanner.h"
