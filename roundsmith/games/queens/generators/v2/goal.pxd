@cython.final
cdef class Goal:
    cdef Solves solves
    cdef Position position
    cdef Player player
    cdef int min_tier, fewest, most, smallest, largest, shortest, longest, aim, reach, bias
    cdef readonly int seconds

    cdef int estimate(self) noexcept
    cdef bint is_untimed(self) noexcept
    cdef int distance(self, int estimate) noexcept
    @cython.locals(deductions=int)
    cdef int grade_distance(self) noexcept
    cdef bint wants_harder(self, int estimate) noexcept
    cdef bint regions_fit(self) noexcept
    cdef bint is_met(self, int estimate) noexcept
    @cython.locals(margin=int)
    cdef bint is_far_off(self) noexcept
