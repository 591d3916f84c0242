
@cython.final
cdef class Grid:
    cdef readonly int size, area
    cdef Cells cells, with_left, with_right, inner
    cdef Units regions, rows, columns
    cdef vector[Cells] lines, touching, reach
    cdef vector[int] row, column

    @cython.locals(block=Cells, r=int, c=int)
    cdef Cells ring(self, int row, int column) noexcept
    @cython.locals(lines=Units)
    cdef Units lines_through(self, Cells cells) noexcept
    cdef Cells shifted(self, Cells cells, int direction) noexcept
    @cython.locals(across=Cells, reached=Cells)
    cdef Cells flood(self, Cells start, Cells within) noexcept
    cdef int corners(self, Cells cells) noexcept

cdef Grid grid_of(int size)
cdef tuple listed_units(Units units)
