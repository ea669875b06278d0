cwh_add_folders(support services model app games review print screenshots)
