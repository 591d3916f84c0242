
@cython.final
cdef class Trail:
    cdef int length
    cdef vector[Cells] free, pinned
    cdef vector[Units] open, bounded

    @cython.locals(regions=Units, pinned=Cells)
    cdef void note(self, Position position, int tier) noexcept
    cdef int first_broken(self, Cells cells, int taker) noexcept
    cdef void add(self, Cells free, Units unfilled, Units bounded, Cells pinned) noexcept
    cdef void splice(self, int start, Trail detour, Position position) noexcept
