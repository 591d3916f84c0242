"""The static review that `roundsmith report` writes."""
