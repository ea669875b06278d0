cwh_library(formats USES cwh_board cwh_words Qt6::Core HIDES ${MINIZIP_LIBRARY} ZLIB::ZLIB)
