"""The drawings. Each doodle is about 100 units across its longer side, with y downwards."""
