"""A table of sources by questions, in which code has checked every quote."""
