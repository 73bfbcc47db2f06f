"""Forecasts, backtested against baselines."""
