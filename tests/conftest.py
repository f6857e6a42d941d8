"""Tests read English, whatever the locale of the machine that runs them, and seldom stop to look for garbage."""

import gc
import os

os.environ["LC_ALL"] = "C.UTF-8"
gc.set_threshold(50_000)  # as the command does; at the usual 700, collecting takes a fifth of the time


def pytest_collection_finish():
    """What has been imported lives to the end, so the collector need not walk it again and again."""
    gc.collect()
    gc.freeze()
