
cdef int next_tier(Position position, int max_tier) noexcept

@cython.final
cdef class Grader:
    cdef Position position
    cdef readonly int tier, deductions

    cdef bint settle(self, int max_tier) noexcept
