"""From a problem and its data to checked results and a paper."""
