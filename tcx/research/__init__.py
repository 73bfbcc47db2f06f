"""From a trend to questions, papers, evidence, gaps and a study. No round imports this."""
