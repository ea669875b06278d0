#include "vision/lattice.h"
