add_subdirectory(support)
cwh_add_folders(base words board logic fill clues formats storage cli ui fuzz dictionaries)
