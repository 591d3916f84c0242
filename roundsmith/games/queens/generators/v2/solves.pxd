@cython.final
cdef class Solves:
    cdef Position position
    cdef int max_tier, path
    cdef readonly int made, tier, deductions
    cdef vector[int] logs

    cdef bint solve(self) noexcept
    @cython.locals(choices=int, units=Units)
    cdef int choices(self) noexcept
