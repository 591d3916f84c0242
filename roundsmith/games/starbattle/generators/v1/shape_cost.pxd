cdef bint gives_a_star_away(Position position, Cells region) noexcept

@cython.final
cdef class ShapeCost:
    cdef Position position
    cdef Walls walls
    cdef bint may_give_away

    cdef bint is_faulty(self, Cells region) noexcept
    @cython.locals(excess=int, squared=int, cost=int)
    cdef int of_region(self, Cells region) noexcept
    @cython.locals(before=int)
    cdef int of_push(self) noexcept
    cdef bint chooses_move(self, bint whole) noexcept
