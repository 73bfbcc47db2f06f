"""Running unattended: the schedule, notifications and the heartbeat."""
