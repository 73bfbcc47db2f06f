"""A matrix of problems by methods, and its ranked gaps."""
