"""An optional OpenAI-compatible model, and the checks on what it says."""
