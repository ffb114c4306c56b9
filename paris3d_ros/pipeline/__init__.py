"""From a cloud and a query to a result."""

import os

# Read when torch loads. By default its threads spin for milliseconds while they wait for each
# other, so one busy process beside them can make an answer twenty times slower.
if "OMP_WAIT_POLICY" not in os.environ:
    os.environ.setdefault("GOMP_SPINCOUNT", "1000")
