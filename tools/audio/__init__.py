"""Every sound and every piece of music in the game, as code. `make_sounds.py` renders them."""
