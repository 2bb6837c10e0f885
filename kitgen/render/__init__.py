"""View models to HTML, PDF and CSV."""

import os

# fontTools would stamp fonts with the time. ReportLab reads this too, so it is set before any
# library loads: a file's bytes must not depend on what was printed before it.
os.environ.setdefault("SOURCE_DATE_EPOCH", "0")
