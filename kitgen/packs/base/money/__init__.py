"""What things are worth, running costs, loans and the GM's own ledger entries."""
