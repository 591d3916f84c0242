cimport cython
from .cells cimport *
from .layout cimport Layout
from .target cimport Target

cdef int CORNER, SPECK, SPRAWL, SEA, WHIM, OUT_OF_BOUNDS

@cython.final
cdef class Looks:
    cdef Layout layout
    cdef Target target
    cdef int strictness, whim
    cdef vector[int] by_area

    cdef int area_cost(self, int area) noexcept
    cdef bint finds_improvement(self) noexcept
    cdef int cost_of_push(self) noexcept
    cdef int cost_of_change(self, int region) noexcept
