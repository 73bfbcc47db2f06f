"""The state machine that takes a study through its stages."""
