"""The Data lab."""
