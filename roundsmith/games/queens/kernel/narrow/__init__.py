"""setup.py compiles the kernel into this package, with sets that hold a 16x16 board."""
