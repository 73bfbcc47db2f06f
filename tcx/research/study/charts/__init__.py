"""Draw a task's charts."""
