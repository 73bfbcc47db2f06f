"""One module per use case. This is where the independent layers are joined."""
