#!/usr/bin/env python3
"""check.py [-k WORD]: runs the checks in this folder on build/adjutant.exe, under Wine."""

import sys
import unittest
from pathlib import Path

import wine

if __name__ == "__main__":
    with wine.running():
        unittest.main(None, argv=["check.py", "discover", "-s", str(Path(__file__).parent), "-p", "*_test.py", *sys.argv[1:]])
