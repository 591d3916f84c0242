@cython.final
cdef class Grader:
    cdef Ladder ladder
    cdef int tier, deductions

    cdef bint finishes(self, int max_tier) noexcept
