cimport cython
from .cells cimport *
from .position cimport Position

@cython.final
cdef class Leeway:
    cdef vector[Cells] closed
    cdef Cells pinned

    cdef void clear(self, int size) noexcept
    cdef void note(self, Position position, int tier) noexcept
    cdef bint allows(self, Cells cells, int taker) noexcept
