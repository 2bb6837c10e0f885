"""Correcting a result that was entered wrongly, however much has been played since."""
