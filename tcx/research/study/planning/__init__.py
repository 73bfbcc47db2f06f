"""Stages 1 and 2: what is asked, what the data hold, and which tasks to run."""
