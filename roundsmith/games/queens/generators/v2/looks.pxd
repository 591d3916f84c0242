@cython.final
cdef class Looks:
    cdef Grid grid
    cdef int size, cut_lane, crossed_lane, bend, straight, dead_end, thin, notch, whole_rim, bar
    cdef vector[int] area_costs
    cdef Cells with_above, end_rows, end_columns, lane_left, lane_above, lane_bends

    cdef void set_lanes(self, Cells left, Cells above) noexcept
    @cython.locals(upright=Cells, level=Cells, cost=int, cuts=int)
    cdef int walls_cost(self, Cells left, Cells above) noexcept
    cdef Cells bends(self, Cells upright, Cells level) noexcept
    cdef int straight_runs(self, Cells upright, Cells level) noexcept
    @cython.locals(cost=int)
    cdef int region_cost(self, Cells cells) noexcept
    cdef bint is_bar(self, Cells cells) noexcept
    @cython.locals(both=Cells, one=Cells)
    cdef int notches(self, Cells cells) noexcept

@cython.locals(right=Cells, below=Cells)
cdef Cells dead_ends(Cells left, Cells above, int size) noexcept
