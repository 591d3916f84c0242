cimport cython
from .cells cimport *

@cython.final
cdef class Grid:
    cdef readonly int size, area
    cdef Cells cells
    cdef Units regions, rows, columns
    cdef vector[Cells] lines, touching, reach
    cdef vector[int] row, column

    @cython.locals(block=Cells, r=int, c=int)
    cdef Cells ring(self, int row, int column) noexcept
