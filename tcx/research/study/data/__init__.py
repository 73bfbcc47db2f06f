"""Read tables as people save them, and say what is in them."""
