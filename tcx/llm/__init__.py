"""One client for a server, a command or an agent, and the checks on what they say."""
