cwh_library(words ENGINE USES cwh_base HIDES PkgConfig::xxhash)
