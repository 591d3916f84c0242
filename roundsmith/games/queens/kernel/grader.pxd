cimport cython
from .cells cimport *
from .position cimport Position
from .techniques cimport find_step

cpdef int next_tier(Position position, int max_tier) noexcept

@cython.final
cdef class Grader:
    cdef Position position
    cdef readonly int tier, deductions

    cpdef bint settle(self, int max_tier) noexcept
