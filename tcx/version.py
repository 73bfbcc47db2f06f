"""The versions of the program and of what it stores."""

__version__ = "0.1.0"

# Of rounds and index.yaml. Raise it only for a change that an older tcx would misread.
FORMAT_VERSION = 1
