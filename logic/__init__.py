"""Typed terms and formulas."""
