@cython.final
cdef class Tells:
    cdef Draft draft
    cdef Grid grid
    cdef Cells board_corners, giveaways
    cdef vector[int] shares

    @cython.locals(size=int, left=Cells, above=Cells, across=Cells, down=Cells, sideways=Cells, upright=Cells, excess=int)
    cdef int excess(self) noexcept
    @cython.locals(tigers=Cells, allowed=int, excess=int)
    cdef int excess_on(self, Cells cells) noexcept
