"""Let a language model add to a round what code can check."""
