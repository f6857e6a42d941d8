"""Findings, and every word that is meant for people."""
