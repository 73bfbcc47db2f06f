"""Values shared by every layer. Dataclasses live in memory; pydantic models are stored."""
