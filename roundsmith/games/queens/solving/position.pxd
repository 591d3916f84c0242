
@cython.final
cdef class Position(Regions):
    cdef Cells free, tigers, marks
    cdef Units open, scarce, empty, sources, within, tried, needed
    cdef vector[Cells] chain_blocks
    cdef vector[Units] unseen, links
    cdef vector[int] left, partner, chain_units, chain_cells

    cdef void restart(self) noexcept
    cdef void restore(self, Cells free, Cells tigers, Units unfilled) noexcept
    @cython.locals(changed=Units, scarce=Units, empty=Units, units=Units, bit=Units)
    cdef void narrow_to(self, Cells free) noexcept
    cdef Cells blocked_by(self, int cell) noexcept
    cdef Units units_of(self, int cell) noexcept
    cdef void place(self, int cell) noexcept
    @cython.locals(changed=Units)
    cdef void cross_off(self, Cells cells) noexcept
    cdef inline Units lose_cell(self, int unit) noexcept
    cdef void take_step(self, int tier) noexcept
