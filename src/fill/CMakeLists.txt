cwh_library(fill ENGINE USES cwh_words cwh_board HIDES ${STEMMER_LIBRARY})
