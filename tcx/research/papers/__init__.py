"""Describe each paper by its problem and its methods, for the gap matrix."""
