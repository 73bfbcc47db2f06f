"""The method library. Every method solves a task, and rechecks its own result."""
