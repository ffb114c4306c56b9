"""From a cloud and a query to a result."""
