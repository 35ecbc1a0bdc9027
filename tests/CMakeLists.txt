asterion_add_folders(tests desktop tools packaging heap)
