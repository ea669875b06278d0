cwh_library(library ENGINE USES cwh_formats cwh_recall cwh_storage HIDES ${SQLITE_LIBRARY} ${CMAKE_DL_LIBS} PkgConfig::xxhash)
