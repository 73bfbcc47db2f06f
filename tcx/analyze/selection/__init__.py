"""Choose and score the items that each domain lists."""
