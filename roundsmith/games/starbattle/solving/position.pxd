@cython.final
cdef class Position(Regions):
    cdef int stars, worth, way_count
    cdef Cells free, placed, place, cross, rest
    cdef Units all_units, sources, within
    cdef vector[int] need
    cdef vector[Units] unseen
    cdef vector[Cells] ways, block_right, block_left

    cdef void restart(self) noexcept
    cdef void restore(self, Cells free, Cells placed) noexcept
    cdef void set_unseen(self, Units units) noexcept
    cdef bint solved(self) noexcept
    cdef Cells open_in(self, int unit) noexcept
    cdef Cells blocked_by(self, int cell) noexcept
    cdef void add_need(self, int cell, int stars) noexcept
    cdef void put(self, int cell) noexcept
    @cython.locals(changed=Units)
    cdef void close(self, Cells cells) noexcept
    cdef bint found(self, Cells place, Cells cross, Units sources, Units within) noexcept
    cdef bint take_step(self) noexcept
