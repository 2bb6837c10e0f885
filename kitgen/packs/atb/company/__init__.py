"""The company's founding, shares, rating, lance roles and travel."""
