"""Tests read English, whatever the locale of the machine that runs them."""

import os

os.environ["LC_ALL"] = "C.UTF-8"
