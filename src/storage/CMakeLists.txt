cwh_library(storage USES cwh_words cwh_meanings cwh_fill cwh_formats)
target_compile_definitions(cwh_storage PRIVATE CWH_VERSION="${PROJECT_VERSION}")
