"""Tasks that are solved by a script, which a person or a model wrote."""
