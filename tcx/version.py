"""The versions of the program and of what it stores."""

# An unrelated tcx 0.1.2 is on PyPI. Below that, `pip install -U` would replace this one with it.
__version__ = "0.2.0"

# Of rounds and index.yaml. Raise it only for a change that an older tcx would misread.
FORMAT_VERSION = 1
