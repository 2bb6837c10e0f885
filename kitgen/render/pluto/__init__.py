"""Flowing pages through PlutoPrint, which is quick and needs nothing from the system.

It lacks parts of CSS that our templates use. `blocks` gives ids to the elements concerned, a trial
layout shows where each falls, and `corrections` turns that into rules that PlutoPrint does know.
`finishing` adds what it cannot write into the file.
"""
