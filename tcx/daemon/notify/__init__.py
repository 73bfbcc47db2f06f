"""The digest, alerts and the heartbeat."""
