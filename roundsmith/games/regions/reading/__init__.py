"""Reading boards and marks as people write them down."""
