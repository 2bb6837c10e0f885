"""Tests that do the same for every pack take a sample, so that the suite ends in minutes.

`KITGEN_SWEEP=whole`, which `.ci/run` sets, makes each take them all.
"""

import os

IS_WHOLE = os.environ.get("KITGEN_SWEEP") == "whole"


def swept(every, *sample):
    every = list(every)
    assert set(sample) <= set(every)
    return every if IS_WHOLE else list(sample)
