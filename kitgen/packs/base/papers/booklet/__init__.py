"""The booklet of rules and tables: prose from each pack's `text/`, numbers from its tables."""
