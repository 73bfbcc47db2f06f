"""The pages and the feed of a static site of all rounds. Pure."""
