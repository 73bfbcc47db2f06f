"""The four axes of an entry, from evidence, and the personas' scores."""
