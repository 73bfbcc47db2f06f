"""Summary statistics and correlations."""
