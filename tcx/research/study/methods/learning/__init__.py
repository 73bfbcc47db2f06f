"""Regression and classification, cross-validated."""
