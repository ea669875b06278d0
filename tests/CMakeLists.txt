add_subdirectory(support)
cwh_add_folders(base words board logic meanings fill formats clues layout cryptic recall storage solving library scan
                cli ui fuzz dictionaries floors html)
if(CWH_SCAN)
  cwh_add_folders(vision)
endif()
