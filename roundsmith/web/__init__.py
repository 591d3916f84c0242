"""The dashboard, the review report and the offline player."""
