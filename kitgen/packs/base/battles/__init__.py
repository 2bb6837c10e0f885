"""A battle's forces, its result and what follows from it."""
