"""Queens: one tiger in each row, column and region, no two touching."""
