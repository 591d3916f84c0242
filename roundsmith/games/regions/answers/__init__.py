"""What `grade` and `hint` say of a board that someone wrote down."""
