"""The root folder: lock, rounds, latest, index, archive and history."""
