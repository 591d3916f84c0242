"""Star Battle: two or three stars in every row, column and region, and no two touching."""
