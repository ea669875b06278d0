cwh_add_folders(support services model app games print screenshots)
