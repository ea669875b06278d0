add_subdirectory(support)
cwh_add_folders(base words board logic meanings fill formats clues layout cryptic storage solving
                cli ui fuzz dictionaries floors html)
