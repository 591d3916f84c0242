"""setup.py compiles the solving half of the kernel into this package, with sets that hold a 26x26 board."""
