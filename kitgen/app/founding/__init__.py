"""Beginning a campaign or a further company, and the demo."""
