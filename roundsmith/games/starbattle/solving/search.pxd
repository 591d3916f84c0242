@cython.locals(best=int, fewest=int, cells=int)
cdef Cells tightest_unit(Position position) noexcept

@cython.final
cdef class Search:
    cdef Ladder ladder
    cdef int guesses, found
    cdef vector[Cells] solutions

    cdef void explore(self) noexcept
