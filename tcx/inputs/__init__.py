"""Read what users supply into frozen, validated values."""
