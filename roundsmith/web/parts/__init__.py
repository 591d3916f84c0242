"""What the dashboard and the report share: a stylesheet, charts and the hint stepper."""
