"""The techniques, and the search for solutions. solver.py is the way in; the modules with a .pxd are compiled."""
