@cython.final
cdef class Steerer:
    cdef Grader grader
    cdef ShapeCost shape_cost
    cdef Walls walls
    cdef int min_tier, max_tier, fewest, most, gap
    cdef readonly int gradings, moves, nearest_tier, nearest_deductions
    cdef int nearest_gap

    @cython.locals(gap=int)
    cdef int measure(self) noexcept
    cpdef bint on_target(self) noexcept
    @cython.locals(idle=int)
    cpdef bint steers(self, int patience) noexcept
    cpdef void tidy(self, int tries) noexcept
    @cython.locals(allowance=int)
    cdef bint tries_a_move(self, int luck) noexcept
