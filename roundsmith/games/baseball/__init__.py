"""Number baseball: find four different digits from strikes and balls."""
