"""The only HTTP client: deadlines, retries, host limits and size caps. Start at client.py."""
