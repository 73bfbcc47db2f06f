"""Turn what the user gave as --domains into a domain set."""
