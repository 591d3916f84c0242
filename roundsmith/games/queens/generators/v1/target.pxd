
@cython.final
cdef class Target:
    cdef int min_tier, max_tier, fewest, most, min_region, max_region

    cdef int area_gap(self, int area) noexcept
    cdef int grade_gap(self, int tier, int deductions) noexcept
