"""Read what a store holds, without the lock: rounds, explanations, search and trends."""
