@cython.final
cdef class Repairer:
    cdef Draft draft
    cdef Moves moves
    cdef Solves solves
    cdef readonly int kept
    cdef int doubt
    cdef Cells free
    cdef Units open_regions

    cpdef bint repair(self, int tries, int half_life) noexcept
    cdef int measure(self) noexcept
    cdef void note_stall(self, int doubt) noexcept
    @cython.locals(regions=Units)
    cdef int doubtful_cell(self) noexcept
    @cython.locals(slack=int)
    cdef void keep_if_better(self, int weight_of_looks) noexcept
