@cython.final
cdef class Layout:
    cdef Ladder ladder
    cdef Position position
    cdef Walls walls
    cdef int guesses
    cdef vector[Cells] rings

    cdef bint draws_solution(self) noexcept
    cdef bint completes_solution(self) noexcept
    @cython.locals(last=int, region=int)
    cdef bint joins_stars(self) noexcept
    cdef bint cuts_out(self, int region, int centre) noexcept
    @cython.locals(best=int, longest=int, down=int, across=int)
    cdef int farthest(self, Cells stars, int centre) noexcept
    @cython.locals(distance=int)
    cdef Cells path_to_a_star(self, Cells start, Cells within) noexcept
    cdef Cells beside(self, Cells cells) noexcept
