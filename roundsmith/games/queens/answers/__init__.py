"""What `grade`, `hint` and `repair` say of a board that someone wrote down."""
