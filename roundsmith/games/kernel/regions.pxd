# Only `inline` keeps the calls of a base class out of the virtual table.
cdef class Regions:
    cdef Grid grid
    cdef int size, unit_count
    cdef vector[Cells] units
    cdef vector[int] owner

    cdef inline void assign(self, int cell, int region) noexcept
    @cython.locals(cells=Cells)
    cdef inline Cells cells_of(self, Units units) noexcept
    cdef inline void load(self, bytes letters)
