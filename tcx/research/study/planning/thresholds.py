"""What the score of an analysis or a plan allows."""

MOST_ROUNDS = 3
# Below this, a run warns.
GOOD = 75
# Below this, a run stops until the user accepts the stage.
TOLERABLE = 60
