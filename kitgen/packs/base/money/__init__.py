"""Running costs, loans and the GM's own ledger entries."""
