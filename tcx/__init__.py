"""A nightly trend radar that shows its evidence."""
