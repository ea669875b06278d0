cwh_add_folders(support model app logic print screenshots)
